// The studio's page. The painter beside it holds the seat and shows the game, which runs on the server.
//
//   editor -> runner -> server -> line -> runner
//   editor -> work -> server

import * as desk from "../desk.js";
import { Editor } from "../editor.js";
import { Keeping } from "../keeping.js";
import { Line } from "../line.js";
import { ask, dropQuestion } from "../notes.js";
import { remove, stored } from "../storage.js";
import { isStep } from "../work.js";
import { Course, isCourse } from "./course.js";
import { exampleButtons, examples, gamesOf, newGameId, showGames, titleOf, withOwnTitle } from "./games.js";
import { complete } from "./names.js";
import { Runner } from "./runner.js";
import { codeToRemix, Sharing } from "./share.js";
import { offerSheet } from "./sheet.js";

/** @import { Work } from "../work.js" */

/** The first example has this id until it is saved, so that a reload finds it running. */
const FIRST_GAME = "game-0";
/** Where the browser keeps the address of its own room for making games. */
const OWN_ROOM = "studio";

const { nonce = "", name = "" } = desk.find("#desk").dataset;
/** Alone, the first pupil at a browser is asked for no name. */
const introduction = new URLSearchParams(location.search).has("alone") ? { name } : {};

/** The id of the one that is open. Empty while the editor is closed. */
let game = "";
/** What it was when it was opened. */
let starter = "";
/** @type {{work: Work, runner: Runner, sharing: Sharing, course: Course}} Those of this page's first pupil. */
let pupil;
let isFetched = false;
/** The pupil may have worked elsewhere since, so what this page knows is out of date. */
let hasClosed = false;

const editor = new Editor(desk.find("#editor"), nonce, complete, typed);
const line = new Line(introduction, see, close);

offerSheet(editor);
desk.onPress("#run", run);
desk.onPress("#stop", () => pupil.runner.stop());
desk.onPress("#hand", () => pupil.work.press(desk.isHandUp() ? "lower_hand" : "raise_hand"));
desk.onPress('[aria-controls="games"]', listGames);
desk.onPress("#to-course", goToCourse);
desk.onPress("#catch-up", catchUp);
exampleButtons.forEach((button, index) => button.addEventListener("click", () => begin(examples[index])));
// Back must not show the last pupil's code from the browser's cache of pages.
addEventListener("pagehide", close);

/** @param {any} sight */
function see(sight) {
  if (sight.is_guest) {
    goToOwnRoom();
    return;
  }
  if (!pupil) fetchWork(sight.pupil);
  if (hasClosed || pupil.work.id !== sight.pupil.work) {
    leave();
    location.reload();
    return;
  }
  if (!isFetched) return;
  desk.showPupil(sight.pupil);
  pupil.sharing.showSite(sight.origin);
  // The server forgets this when it restarts.
  if (sight.pupil.task !== pupil.work.lastTask) pupil.work.report({ task: pupil.work.lastTask });
  pupil.runner.hear(sight.news);
}

/** This room is someone else's. */
function goToOwnRoom() {
  leave();
  if (location.pathname.startsWith(`${stored(OWN_ROOM)}/`)) remove(OWN_ROOM);
  location.replace(`${desk.find("#studio").dataset.base}/make${location.search}`);
}

/** @param {any} about */
async function fetchWork(about) {
  const beginning = () => (isCourse(game) ? pupil.course.start : starter);
  const keeping = new Keeping(about, { task: () => game, starter: beginning, refresh, close, leave });
  const { work } = keeping;
  const course = new Course(work, reportTask);
  const runner = new Runner(work, { showFault, showVerdict: (verdict) => course.showVerdict(verdict), focusGame });
  pupil = { work, runner, course, sharing: new Sharing(work, { game: () => game, codeToShare }) };
  const [remixed] = await Promise.all([codeToRemix(), keeping.begin()]);
  if (remixed) begin(remixed);
  else openLatest();
  if (remixed === null) ask("no-remix");
  isFetched = true;
}

function openLatest() {
  const { work } = pupil;
  const games = gamesOf(work);
  const unsaved = work.games.deleted.includes(FIRST_GAME) ? newGameId() : FIRST_GAME;
  const last = isStep(work.lastTask) ? pupil.course.game : work.lastTask;
  const latest = games.includes(last) ? last : games.pop();
  open(latest ?? unsaved, latest ? work.texts[latest] : examples[0]);
}

/** @param {string} code That of a new game. */
function begin(code) {
  const next = newGameId();
  pupil.work.replace(next, withOwnTitle(code, pupil.work));
  open(next, pupil.work.texts[next]);
}

/** @type {(next: string, code: string) => void} */
function open(next, code) {
  game = next;
  starter = code;
  pupil.course.follow(game);
  editor.open(game, code);
  pupil.runner.open(game, code);
  showFault("");
  desk.clearLog();
  desk.enable("#run", true);
  desk.find("#desk").toggleAttribute("data-open", true);
  reportTask();
  focusGame();
}

function reportTask() {
  const { work, course } = pupil;
  work.lastTask = course.step || game;
  work.report({ task: work.lastTask, text: editor.code, has_run: false });
}

function goToCourse() {
  const { work, course } = pupil;
  const next = course.game;
  course.follow(next);
  if (!(next in work.texts)) work.replace(next, course.start);
  open(next, work.texts[next]);
  desk.showPanel("lesson");
}

/** The pupil's own code is kept as a game of its own. */
function catchUp() {
  const { work, course } = pupil;
  if (editor.code === course.start) return;
  const kept = withOwnTitle(editor.code, work);
  work.replace(newGameId(), kept);
  work.replace(game, course.start);
  editor.open(game, course.start);
  reportTask();
  pupil.runner.run(editor.code);
  ask("kept", titleOf(kept));
}

function listGames() {
  const { work } = pupil;
  const texts = { ...Object.fromEntries(gamesOf(work).map((id) => [id, work.texts[id]])), [game]: editor.code };
  showGames(texts, game, { open: (id) => open(id, texts[id]), copy: (id) => begin(texts[id]), delete: deleteGame });
}

/** @param {string} id */
async function deleteGame(id) {
  if (!(await ask("delete-game", titleOf(pupil.work.texts[id] ?? editor.code)))) return;
  await pupil.work.ask({ game_change: { type: "delete", game: id } });
  dropQuestion();
  listGames();
}

/** The seat is no longer this page's, so the next person at the computer is to see nothing. */
function close() {
  if (!game) return;
  game = "";
  hasClosed = true;
  pupil.work.send();
  editor.clear();
  dropQuestion();
  desk.showPanel("");
  desk.clearLog();
  desk.find("#own-games").replaceChildren();
  desk.find("#desk").toggleAttribute("data-open", false);
}

function leave() {
  close();
  line.end();
}

function refresh() {
  const { work, sharing } = pupil;
  if (!game) return;
  if (work.games.deleted.includes(game)) {
    ask("deleted", titleOf(editor.code));
    openLatest();
  } else if (game in work.texts && work.texts[game] !== editor.code) {
    editor.replace(work.texts[game]);
    showFault("");
    work.report({ text: editor.code });
  }
  sharing.showLink();
}

/** @type {(text: string, removesMuch: boolean) => void} */
function typed(text, removesMuch) {
  if (!game) return;
  pupil.work.type(game, text, removesMuch);
  pupil.work.report({ text });
}

function run() {
  dropQuestion();
  keep();
  pupil.runner.run(editor.code, pupil.course.step);
  pupil.work.report({ has_run: true });
  focusGame();
}

function codeToShare() {
  keep();
  return pupil.runner.workingCode || editor.code;
}

/** The first example is not saved for a mere visit. */
function keep() {
  if (!(game in pupil.work.texts)) pupil.work.replace(game, editor.code);
}

/** So that the next key steers, and types nothing. */
function focusGame() {
  desk.showPanel("");
  desk.find("canvas").focus();
}

/** @type {(text: string, line?: number | null, code?: string) => void} */
function showFault(text, lineNumber, code) {
  desk.showMistake(text);
  editor.mark(code === editor.code ? (lineNumber ?? 0) : 0);
  if (game) pupil.work.report({ error: text || null });
}
