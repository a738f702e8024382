// The editor's page. The painter beside it holds the seat and shows the game, and this flies the seat's ship.
//
//   line -> pilot -> sandbox (the pupil's code) -> pilot -> line

import * as desk from "./desk.js";
import { Editor } from "./editor.js";
import { offerToOpen, saveFile } from "./files.js";
import { Line } from "./line.js";
import { explain } from "./mistakes.js";
import { Pilot } from "./pilot.js";
import { keep, keepInTab, kept } from "./shelf.js";

/** @import { Fault } from "./mistakes.js" */

const { nonce = "", sandbox = "", name = "" } = desk.find("#desk").dataset;
/** Alone, a pupil needs no name, and the browser remembers what is passed. In a class the room does. */
const isAlone = new URLSearchParams(location.search).has("alone");
const vocabulary = desk.reference.map(({ form }) => form.replace(/\(.*/, ""));

/** A mission's number, or in a match its game's name. */
let task = "";
/** @type {number[]} */
let passed = isAlone ? JSON.parse(kept("passed") ?? "[]") : [];

const editor = new Editor(desk.find("#editor"), nonce, desk.reference, { changed: (code) => keep(task, code), run });
const line = new Line(isAlone ? { name } : {}, see);
const pilot = new Pilot(sandbox, { send: (orders) => line.send(orders), logged: desk.addToLog, stopped: showStop });

onPress("#run", run);
onPress("#stop", () => pilot.stop());
onPress("#next", () => choose(Number(task) + 1));
onPress("#save", () => saveFile(editor.code, `ship-${task}.js`));
onPress("#reset", () => editor.replace(desk.starterFor(task)));
offerToOpen((code) => (code === null ? showFault({ kind: "too-long" }) : editor.replace(code)));
desk.missionButtons.forEach((button, index) => button.addEventListener("click", () => choose(index + 1)));

/** @param {any} sight */
function see(sight) {
  if (sight.mission) followProgress(sight.mission);
  else if (task !== sight.game) enterMatch(sight.game);
  desk.find("#by-hand").hidden = !sight.allows_hands;
  pilot.see(sight);
}

/** @param {{number: number, state: string, passed: number[]}} mission */
function followProgress(mission) {
  if (mission.passed.some((number) => !passed.includes(number))) {
    passed = [...new Set([...passed, ...mission.passed])];
    if (isAlone) keep("passed", JSON.stringify(passed));
  }
  desk.showPassed(passed);
  const firstToDo = desk.missionButtons.findIndex((_button, index) => !passed.includes(index + 1)) + 1;
  if (!Number(task)) choose(Number(kept("mission")) || firstToDo || 1);
  const isShown = mission.number === Number(task);
  if (!isShown) line.send({ mission: Number(task) });
  desk.find("#next").hidden = !(isShown && mission.state === "passed" && mission.number < desk.missionButtons.length);
}

/** @param {number} mission */
function choose(mission) {
  keepInTab("mission", `${mission}`);
  open(`${mission}`);
  editor.focus();
}

/**
 * The round may be on already, so the code runs unasked.
 * @param {string} game
 */
function enterMatch(game) {
  open(game);
  run();
}

/** @param {string} next */
function open(next) {
  pilot.stop();
  task = next;
  desk.showTask(task, isAlone);
  editor.open(desk.codeFor(task));
  desk.enable("#run", true);
  desk.find("#desk").toggleAttribute("data-open", true);
}

function run() {
  showFault();
  desk.clearLog();
  desk.showReference(false);
  desk.enable("#stop", true);
  pilot.run(editor.code, Number(task) || null);
}

/** @param {Fault} [fault] */
function showStop(fault) {
  desk.enable("#stop", false);
  showFault(fault);
}

/** @param {Fault} [fault] */
function showFault(fault) {
  desk.showMistake(fault ? explain(fault, editor.code, vocabulary) : "");
  editor.mark(Number(fault?.line) || 0);
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
function onPress(selector, action) {
  desk.find(selector).addEventListener("click", action);
}
