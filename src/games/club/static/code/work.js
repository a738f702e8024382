// One pupil's work, kept in step with the server's copy. src/engine/web/work.rs describes the requests.

import { Outbox } from "./outbox.js";
import { BATCH_BYTES, bytesOf, post } from "./post.js";

/** @import { Change } from "./outbox.js" */
/** @import { Answer, EarlierText, Games, SavedWork } from "./post.js" */

/**
 * @typedef {{texts: Record<string, string>, passed: string[], earlier: EarlierText[]}} Contents
 * @typedef {Answer | "saving" | "not_fetched" | "too_long"} State
 */

// In ms.
const TYPING_DELAY = 700;
const RETRY_DELAY = 1500;
const REFUSED_DELAY = 5000;

/** As on the server. */
const MAX_TEXT_BYTES = 100_000;
/** As much as the host's screen shows. */
const SHOWN_CHARACTERS = 10_000;

/** @param {string} text */
export const isTooLong = (text) => bytesOf(text) > MAX_TEXT_BYTES;
/** @param {string} task */
export const isGame = (task) => /^game-[a-z\d]{1,19}$/.test(task);
/** @param {string} task */
export const isStep = (task) => /^step-\d\d?$/.test(task);

export class Work {
  /** @type {Record<string, string>} */
  texts = {};
  /** @type {Record<string, number>} The higher, the later the text was changed. */
  dates = {};
  /** @type {Set<string>} */
  passed = new Set();
  /** The task that was open last, on any device. */
  lastTask = "";
  /** Some text that was never saved had been overtaken, and is among the earlier versions. */
  hasOvertakenText = false;
  /** @type {Games} */
  games = { links: {}, deleted: [] };

  #writer = crypto.getRandomValues(new Uint32Array(1))[0];
  #outbox;
  #onState;
  #isFetched = false;
  /** @type {EarlierText[]} */
  #earlier = [];
  /** @type {Record<string, number>} By task, the writer of the text that this page began from. */
  #seen = {};
  /** What the host's board is told. */
  #status = {};
  /** @type {object[]} Each goes with one request, and only once. */
  #presses = [];
  /** @type {string | undefined} Kept for the last requests, once the page has given its seat up. */
  #lastToken;
  #timer = 0;
  /** Requests go one at a time, so that changes arrive in order. */
  #queue = Promise.resolve();

  /**
   * @param {number} id
   * @param {(state: State, reason?: string) => void} onState
   */
  constructor(id, onState) {
    this.id = id;
    this.#outbox = new Outbox(id, this.#writer);
    this.#onState = onState;
    this.#showUnsaved();
  }

  /** @returns {Contents} */
  get contents() {
    const unsaved = this.#outbox.changes.filter(({ task, text }) => text !== this.texts[task]);
    const earlier = [...this.#earlier, ...unsaved].map(({ task, text, date }) => ({ task, text, date }));
    return { texts: this.texts, passed: [...this.passed], earlier };
  }

  /**
   * @param {string} task
   * @param {string} text
   * @param {boolean} removesMuch
   */
  type(task, text, removesMuch) {
    this.#add({ task, text, kind: "typed" }, !removesMuch);
  }

  /**
   * @param {string} task
   * @param {string} text
   */
  replace(task, text) {
    this.#add({ task, text, kind: "replaced" });
  }

  /**
   * Brings in work from a file or from the browser's storage. Whatever gives way becomes an earlier version.
   * @param {Contents} contents
   * @param {boolean} replaces Whether its texts go before those that are here.
   */
  merge({ texts, passed, earlier }, replaces) {
    /** @type {(task: string) => string} The server takes nothing more for a game that has been deleted. */
    const revived = (task) => (this.games.deleted.includes(task) ? revived(`${task}0`) : task);
    earlier.forEach(({ task, text, date }) => this.#add({ task: revived(task), text, kind: "earlier", date }));
    for (const [task, text] of Object.entries(texts)) {
      this.#add({ task: revived(task), text, kind: replaces || !(task in this.texts) ? "replaced" : "earlier" });
    }
    this.pass(passed);
  }

  /** @param {string[]} tasks */
  pass(tasks) {
    if (tasks.every((task) => this.passed.has(task))) return;
    tasks.forEach((task) => this.passed.add(task));
    this.send();
  }

  /** @param {{task?: string, text?: string, error?: string | null, has_run?: boolean}} news For the host's board. */
  report(news) {
    this.#status = { ...this.#status, ...news, ...(news.text && { text: news.text.slice(0, SHOWN_CHARACTERS) }) };
    this.#schedule(TYPING_DELAY);
  }

  /** @param {string} press One of `EditorPress` in src/engine/room/editing.rs. */
  press(press) {
    return this.ask({ press });
  }

  /** @param {object} fields Of `EditorReport`. */
  ask(fields) {
    if (!this.#presses.some((it) => JSON.stringify(it) === JSON.stringify(fields))) this.#presses.push(fields);
    return this.send();
  }

  /**
   * Gives the seat up. The page loses its token at once, even if the server cannot be told yet.
   * @param {"sign_out" | "delete_me"} press
   */
  leave(press) {
    this.#lastToken = history.state?.token;
    history.replaceState({ ...history.state, token: null }, "");
    this.press(press);
  }

  get hasLeft() {
    return Boolean(this.#lastToken) && this.#presses.length === 0;
  }

  /** Drops what is unsaved, for someone who deletes their work. */
  discard() {
    this.#outbox.set([]);
  }

  /**
   * Sends what is due now. It never fails: the state tells how it went.
   * @param {boolean} [fetchesAll] Also fetches the earlier versions.
   */
  send(fetchesAll = false) {
    this.#queue = this.#queue.then(() => this.#exchange(fetchesAll || !this.#isFetched));
    return this.#queue;
  }

  /**
   * @param {Omit<Change, "writer">} change
   * @param {boolean} [isSlight]
   */
  #add(change, isSlight = false) {
    const { task, text, kind } = change;
    if (kind !== "earlier") this.#show(task, text);
    this.#outbox.add({ ...change, writer: this.#writer, seen: this.#seen[task] }, isSlight);
    // One that is too long is never sent, and must not come back later as if it were the newest.
    const isOvertaken = (/** @type {Change} */ it) => it.text !== this.texts[it.task] && isTooLong(it.text);
    this.#outbox.set(this.#outbox.changes.map((it) => (isOvertaken(it) ? { ...it, kind: "earlier" } : it)));
    this.#onState("saving");
    this.#schedule(TYPING_DELAY);
  }

  /** @param {number} delay */
  #schedule(delay) {
    this.#timer ||= setTimeout(() => this.send(), delay);
  }

  /** @param {boolean} fetchesAll */
  async #exchange(fetchesAll) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    // What was left from another day is held back until it can be compared with what is saved.
    const changes = this.#isFetched ? this.#nextBatch() : [];
    const [press] = this.#presses;
    const sender = { token: this.#lastToken ?? history.state?.token, work: this.id };
    const report = { ...sender, ...this.#status, passed: [...this.passed], changes, ...press };
    const { state, reason, work, games } = await post(report, fetchesAll);
    if (state !== "unreachable" && press) this.#presses.shift();
    if (state === "saved" || state === "not_kept") {
      this.#outbox.set(this.#outbox.changes.filter((change) => !changes.includes(change)));
      this.#takeIn(work, games);
      const hasMore = this.#nextBatch().length > 0;
      if (hasMore || this.#presses.length > 0) this.#schedule(this.#outbox.changes.length > 1 ? 0 : TYPING_DELAY);
      const settled = hasMore && state === "saved" ? "saving" : state;
      this.#onState(Object.values(this.texts).some(isTooLong) ? "too_long" : settled);
    } else if (state === "refused" || state === "signed_out" || state === "room_gone") {
      if (state === "refused") this.#schedule(REFUSED_DELAY);
      this.#onState(state, reason);
    } else {
      this.#schedule(RETRY_DELAY);
      this.#onState(this.#isFetched ? "not_yet" : "not_fetched");
    }
  }

  /** A text that is too long stays in the outbox, and does not hold up the others. */
  #nextBatch() {
    let bytes = 0;
    return this.#outbox.changes.filter(({ text }) => {
      const size = bytesOf(text);
      const isTaken = size <= MAX_TEXT_BYTES && bytes < BATCH_BYTES;
      bytes += isTaken ? size : 0;
      return isTaken;
    });
  }

  /** @type {(saved?: SavedWork, games?: Games) => void} */
  #takeIn(saved, games = this.games) {
    if (saved) this.#takeInAll(saved);
    this.games = games;
    for (const game of games.deleted) delete this.texts[game];
  }

  /** @param {SavedWork} saved */
  #takeInAll(saved) {
    this.#earlier = saved.earlier;
    saved.passed.forEach((task) => this.passed.add(task));
    if (this.#isFetched) return;
    this.#isFetched = true;
    this.lastTask = saved.task ?? "";
    const leftovers = this.#outbox.changes.filter(({ kind, writer }) => kind !== "earlier" && writer !== this.#writer);
    for (const change of leftovers) {
      const current = saved.texts[change.task];
      if (current && current.writer !== change.writer && current.writer !== change.seen) {
        change.kind = "earlier";
        this.hasOvertakenText ||= current.text !== change.text;
      }
    }
    for (const [task, { text, writer, date }] of Object.entries(saved.texts)) {
      this.#show(task, text, date);
      this.#seen[task] = writer;
    }
    this.#showUnsaved();
  }

  #showUnsaved() {
    for (const { task, text, writer } of this.#outbox.changes.filter(({ kind }) => kind !== "earlier")) {
      this.#show(task, text);
      this.#seen[task] = writer;
    }
  }

  /** @type {(task: string, text: string, date?: number) => void} */
  #show(task, text, date = Math.max(0, ...Object.values(this.dates)) + 1) {
    this.texts[task] = text;
    this.dates[task] = date;
  }
}
