// Has the server run the game that is open, and follows how that goes. src/games/sketch/game/authors.rs has the news.

import { addToLog, clearLog, enable } from "../desk.js";
import { ask, dropQuestion, say } from "../notes.js";
import { postTo } from "../post.js";
import { adviceOn } from "./advice.js";

/** @import { Work } from "../work.js" */

/**
 * @typedef {object} News
 * @property {boolean} is_busy The whole room is playing one game.
 * @property {string} [game]
 * @property {number} [session] It changes with each Run.
 * @property {string} [state]
 * @property {{text: string, line: number | null, unknown: string | null}} [fault]
 * @property {string[]} [log]
 * @property {{step: string, seen: string | null}} [verdict]
 */

/**
 * @typedef {object} Page
 * @property {(text: string, line?: number | null, code?: string) => void} showFault
 * @property {(verdict: NonNullable<News["verdict"]> | "awaited" | null) => void} showVerdict
 * @property {() => void} focusGame
 */

/** In ms: the least time before the page runs a game again by itself. */
const RETRY_DELAY = 2500;

export class Runner {
  /** The code that last ran without a mistake. */
  workingCode = "";
  #work;
  #page;
  /** The one before `workingCode`. A link goes back to it if that fails after all. */
  #earlierCode = "";
  #awaitsVerdict = false;
  #isBusy = false;
  #game = "";
  #code = "";
  #isWanted = false;
  #nextTry = 0;
  /** @type {number | undefined} */
  #session;
  /** @type {number | undefined} News of this one may still be on its way, and is passed over. */
  #oldSession;
  #state = "";

  /**
   * @param {Work} work
   * @param {Page} page
   */
  constructor(work, page) {
    this.#work = work;
    this.#page = page;
  }

  /**
   * The game is run at the next news, unless the server has it already.
   * @type {(game: string, code: string) => void}
   */
  open(game, code) {
    this.#game = game;
    this.#code = code;
    this.#isWanted = true;
    this.#nextTry = 0;
    this.#state = "";
    this.workingCode = "";
    this.#earlierCode = "";
  }

  /**
   * @param {string} code
   * @param {string} [step] Of the course, to have it checked for.
   */
  async run(code, step = "") {
    this.#code = code;
    this.#isWanted = true;
    this.#oldSession = this.#session;
    this.#nextTry = performance.now() + RETRY_DELAY;
    this.#page.showFault("");
    this.#expectVerdict(step !== "");
    clearLog();
    const refusal = await this.#send(code, step);
    if (!refusal) return;
    this.#oldSession = undefined;
    this.#expectVerdict(false);
    this.#page.showFault(refusal);
  }

  stop() {
    this.#isWanted = false;
    this.#send(null);
  }

  /** @param {News | null} news None while the room does something else. */
  hear(news) {
    const { game, session, state = "" } = news ?? {};
    const isOurs = game === this.#game;
    enable("#stop", isOurs && ["ready", "running", "working"].includes(state));
    this.#followRoom(Boolean(news?.is_busy));
    if (news && !news.is_busy && !isOurs) this.#runAgain();
    if (session === this.#oldSession && session !== undefined) return;
    const isNew = session !== this.#session || state !== this.#state;
    this.#session = session;
    this.#state = state;
    if (isOurs && news) this.#takeIn(news, isNew);
  }

  /** @type {(news: News, isNew: boolean) => void} */
  #takeIn({ state = "", log = [], fault, verdict }, isNew) {
    addToLog(log);
    if (isNew) this.#follow(state, fault);
    if (!this.#awaitsVerdict || !(verdict || fault)) return;
    this.#awaitsVerdict = false;
    // The fault says it better.
    this.#page.showVerdict(fault ? null : (verdict ?? null));
  }

  /** @param {boolean} isExpected */
  #expectVerdict(isExpected) {
    this.#awaitsVerdict = isExpected;
    this.#page.showVerdict(isExpected ? "awaited" : null);
  }

  /** @param {boolean} isBusy Keys that are meant for everyone's game must not go into the code. */
  #followRoom(isBusy) {
    if (isBusy === this.#isBusy) return;
    this.#isBusy = isBusy;
    dropQuestion();
    if (!isBusy) return;
    ask("all-playing");
    this.#page.focusGame();
  }

  /** The server has restarted, or the class is back from playing together, or another game has been opened. */
  async #runAgain() {
    if (!this.#isWanted || performance.now() < this.#nextTry) return;
    const game = this.#game;
    this.#nextTry = performance.now() + RETRY_DELAY;
    // Or the host has deleted it, which only the saved work can tell.
    await this.#work.send();
    if (game === this.#game && this.#isWanted) this.run(this.#code);
  }

  /** @type {(state: string, fault: News["fault"]) => void} */
  #follow(state, fault) {
    const advice = state === "stopped_by_host" ? { text: say("stopped-by-host") } : adviceOn(this.#code, fault);
    this.#page.showFault(advice?.text ?? "", advice?.line, this.#code);
    if (state.startsWith("stopped")) this.#isWanted = false;
    if (fault && this.workingCode === this.#code && this.#earlierCode) this.#noteWorking(this.#earlierCode);
    // A page that has only found the game running cannot know which version that is.
    if (state === "working" && this.#nextTry > 0) this.#noteWorking(this.#code);
  }

  /** @param {string} source */
  #noteWorking(source) {
    const game = this.#game;
    if (source !== this.workingCode && source !== this.#earlierCode) this.#earlierCode = this.workingCode;
    this.workingCode = source;
    if (game in this.#work.games.links) this.#work.ask({ game_change: { type: "refresh", game, source } });
  }

  /**
   * @param {string | null} source
   * @returns {Promise<string | null>} Why it was not done.
   */
  async #send(source, step = "") {
    const sender = { token: history.state?.token, work: this.#work.id };
    const answer = await postTo("run", { ...sender, game: this.#game, source, step });
    return answer ? answer.refusal : say("no-answer");
  }
}
