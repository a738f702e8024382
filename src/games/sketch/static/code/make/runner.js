// Has the server run the game that is open, and follows how that goes. src/games/sketch/game/authors.rs has the news.

import { addToLog, clearLog, enable } from "../desk.js";
import { declaredIn, explain, nearest } from "../mistakes.js";
import { say } from "../notes.js";
import { postTo } from "../post.js";
import { Mistake, parseOrExplain } from "../syntax.js";
import { names } from "./names.js";

/** @import { Work } from "../work.js" */

/**
 * @typedef {object} News
 * @property {boolean} is_busy The whole room is playing one game.
 * @property {string} [game]
 * @property {number} [session] It changes with each Run.
 * @property {string} [state]
 * @property {{text: string, line: number | null, unknown: string | null}} [fault]
 * @property {string[]} [log]
 */

/** In ms: the least time before the page runs a game again by itself. */
const RETRY_DELAY = 2500;

export class Runner {
  /** The code that last ran without a mistake. */
  workingCode = "";
  #work;
  #showFault;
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
   * @param {(text: string, line?: number | null, code?: string) => void} showFault
   */
  constructor(work, showFault) {
    this.#work = work;
    this.#showFault = showFault;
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
  }

  /** @param {string} code */
  async run(code) {
    this.#code = code;
    this.#isWanted = true;
    this.#oldSession = this.#session;
    this.#nextTry = performance.now() + RETRY_DELAY;
    this.#showFault("");
    clearLog();
    const refusal = await this.#send(code);
    if (!refusal) return;
    this.#oldSession = undefined;
    this.#showFault(refusal);
  }

  stop() {
    this.#isWanted = false;
    this.#send(null);
  }

  /** @param {News | null} news None while the room does something else. */
  hear(news) {
    const { game, session, state = "", log = [] } = news ?? {};
    const isOurs = game === this.#game;
    enable("#stop", isOurs && ["ready", "running", "working"].includes(state));
    if (news && !news.is_busy && !isOurs) this.#runAgain();
    if (session === this.#oldSession && session !== undefined) return;
    const isNew = session !== this.#session || state !== this.#state;
    this.#session = session;
    this.#state = state;
    if (isOurs) addToLog(log);
    if (isOurs && isNew) this.#follow(state, news?.fault);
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
    const game = this.#game;
    if (fault) this.#showFault(...explanationOf(fault, this.#code), this.#code);
    else this.#showFault(state === "stopped_by_host" ? say("stopped-by-host") : "");
    if (state.startsWith("stopped")) this.#isWanted = false;
    // A page that has only found the game running cannot know which version that is.
    if (state !== "working" || this.#nextTry === 0) return;
    this.workingCode = this.#code;
    if (game in this.#work.games.links) this.#work.ask({ game_change: { type: "refresh", game, source: this.#code } });
  }

  /**
   * @param {string | null} source
   * @returns {Promise<string | null>} Why it was not done.
   */
  async #send(source) {
    const answer = await postTo("run", { token: history.state?.token, work: this.#work.id, game: this.#game, source });
    return answer ? answer.refusal : say("no-answer");
  }
}

/**
 * The page knows more than the server of a mistake in the syntax, and of names that are nearly right.
 * @type {(fault: NonNullable<News["fault"]>, code: string) => [text: string, line: number | null | undefined]}
 */
function explanationOf({ text, line, unknown }, code) {
  try {
    parseOrExplain(code);
  } catch (error) {
    if (error instanceof Mistake) return [explain(error.fault, code, []), error.fault.line];
  }
  const known = [...declaredIn(code), ...names, "true", "false"];
  const right = unknown && !known.includes(unknown) && nearest(unknown, known);
  if (!right) return [text, line];
  return [explain({ kind: "unknown-like", line: line ?? undefined, names: [unknown, right] }, code, []), line];
}
