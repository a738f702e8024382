// The editor's page. The painter beside it holds the seat and shows the game, and this flies the seat's ship.
//
//   line -> pilot -> sandbox (the pupil's code) -> pilot -> line
//   editor -> work -> server

import * as desk from "./desk.js";
import { Editor } from "./editor.js";
import { Keeping } from "./keeping.js";
import { Line } from "./line.js";
import { explain } from "./mistakes.js";
import { ask, dropQuestion } from "./notes.js";
import { Pilot } from "./pilot.js";
import { complete, vocabulary } from "./reference.js";
import { missionButtons, programsFor, showPassed, showTask, starterFor } from "./tasks.js";

/** @import { Fault } from "./mistakes.js" */
/** @import { Work } from "./work.js" */

const { nonce = "", sandbox = "", name = "" } = desk.find("#desk").dataset;
/** Alone, the first pupil at a browser is asked for no name. */
const introduction = new URLSearchParams(location.search).has("alone") ? { name } : {};

/** A mission's number, or in a match its game's name. Empty while the editor is closed. */
let task = "";
/** @type {Work} That of the first pupil whom this page has had. Another gets a new page, so that nothing is left. */
let work;
let isFetched = false;
/** The pupil may have worked elsewhere since, so what this page knows is out of date. */
let hasClosed = false;
/** @type {ReturnType<typeof programsFor>} What a match takes next, if the code from a mission fails. */
let reserves = [];

const editor = new Editor(desk.find("#editor"), nonce, complete, typed);
const line = new Line(introduction, see, close);
const send = (/** @type {object} */ orders) => line.send(orders);
const pilot = new Pilot(sandbox, { send, logged: desk.addToLog, stopped: showStop, idled: tryReserve });

desk.onPress("#run", () => {
  reserves = [];
  run();
});
desk.onPress("#stop", () => pilot.stop());
desk.onPress("#next", () => choose(Number(task) + 1));
desk.onPress("#hand", () => work.press(desk.isHandUp() ? "lower_hand" : "raise_hand"));
desk.onPress("#real-match", () => work.press("practise"));
desk.onPress("#to-missions", () => work.press("go_to_tasks"));
missionButtons.forEach((button, index) => button.addEventListener("click", () => choose(index + 1)));
// Back must not show the last pupil's code from the browser's cache of pages.
addEventListener("pagehide", close);

/** @param {any} sight */
function see(sight) {
  const { pupil } = sight;
  if (!work) fetchWork(pupil);
  if (hasClosed || work.id !== pupil.work) {
    leave();
    location.reload();
    return;
  }
  if (sight.is_making) moveOn();
  if (!isFetched || sight.is_making) return;
  if (sight.mission) followProgress(sight.mission);
  else if (task !== sight.game) enterMatch(sight.game);
  desk.showPupil(pupil);
  desk.find("#by-hand").hidden = !sight.allows_hands;
  // The server forgets this when it restarts.
  if (pupil.task !== task) work.report({ task });
  pilot.see(sight);
}

/** @param {any} pupil */
async function fetchWork(pupil) {
  const keeping = new Keeping(pupil, { task: () => task, starter: () => starterFor(task), refresh, close, leave });
  ({ work } = keeping);
  await keeping.begin();
  isFetched = true;
}

/** @param {{number: number, state: string, passed: number[]}} mission */
function followProgress(mission) {
  work.pass(mission.passed.map(String));
  showPassed(work.passed);
  const firstToDo = missionButtons.findIndex((_button, index) => !work.passed.has(`${index + 1}`)) + 1;
  if (!Number(task)) choose(Number(work.lastTask) || firstToDo || 1);
  const isShown = mission.number === Number(task);
  if (!isShown) line.send({ mission: Number(task) });
  desk.find("#next").hidden = !(isShown && mission.state === "passed" && mission.number < missionButtons.length);
}

/** @param {number} mission */
function choose(mission) {
  reserves = [];
  open(`${mission}`, work.texts[mission] ?? starterFor(`${mission}`));
  editor.focus();
}

/**
 * The round may be on already, so the code runs unasked.
 * @param {string} game
 */
function enterMatch(game, programs = programsFor(game, work)) {
  const [{ code, isInherited }, ...rest] = programs;
  reserves = isInherited ? rest : [];
  if (game in work.texts && work.texts[game] !== code) work.replace(game, code);
  open(game, code);
  run();
}

/** Half-written code from a mission must not ground the ship. */
function tryReserve() {
  if (reserves.length === 0) return;
  enterMatch(task, reserves);
  ask("not-inherited");
}

/** @type {(next: string, code: string) => void} */
function open(next, code) {
  pilot.stop();
  task = next;
  work.lastTask = task;
  desk.showPanel("");
  showTask(task);
  editor.open(task, code);
  desk.enable("#run", true);
  desk.find("#desk").toggleAttribute("data-open", true);
  work.report({ task, text: editor.code, has_run: false });
  work.send();
}

/** The seat is no longer this page's, so the next person at the computer is to see nothing. */
function close() {
  if (!task) return;
  task = "";
  hasClosed = true;
  work.send();
  pilot.stop();
  editor.clear();
  dropQuestion();
  desk.showPanel("");
  desk.clearLog();
  desk.find("#desk").toggleAttribute("data-open", false);
}

function leave() {
  close();
  line.end();
}

/** The class has gone on to making games. */
function moveOn() {
  leave();
  desk.goTo("make");
}

function refresh() {
  if (!task || !(task in work.texts) || work.texts[task] === editor.code) return;
  editor.replace(work.texts[task]);
  showFault();
  work.report({ text: editor.code });
}

/**
 * @param {string} text
 * @param {boolean} removesMuch
 */
function typed(text, removesMuch) {
  if (!task) return;
  reserves = [];
  work.type(task, text, removesMuch);
  work.report({ text });
}

function run() {
  showFault();
  desk.clearLog();
  desk.showPanel("");
  desk.enable("#stop", true);
  pilot.run(editor.code, Number(task) || null);
  work.report({ has_run: true });
  work.send();
}

/** @param {Fault} [fault] */
function showStop(fault) {
  desk.enable("#stop", false);
  showFault(fault);
  if (fault && fault.kind !== "no-sandbox") tryReserve();
}

/** @param {Fault} [fault] */
function showFault(fault) {
  const error = fault ? explain(fault, editor.code, vocabulary) : null;
  desk.showMistake(error ?? "");
  editor.mark(Number(fault?.line) || 0);
  if (task) work.report({ error });
}
