// The changes that the server has not confirmed yet. They are stored under their owner's work, so they outlast the tab,
// and only that pupil's editor ever takes them up.

import { remove, store, storedUnder } from "./storage.js";

/**
 * @typedef {object} Change As in src/engine/work/mod.rs.
 * @property {string} task
 * @property {string} text
 * @property {"typed" | "replaced" | "earlier"} kind
 * @property {number} writer
 * @property {number} [date] Of an earlier version, in seconds since 1970.
 * @property {number} [seen] The writer of the saved text that this one was made from.
 */

/** In ms. As long as the server keeps what is unused. */
const LIFE = 180 * 24 * 60 * 60 * 1000;

export class Outbox {
  /** @type {Change[]} Oldest first. */
  changes = [];
  #key;

  /**
   * Takes over what earlier pages have left of this work.
   * @param {number} work
   * @param {number} writer
   */
  constructor(work, writer) {
    this.#key = `unsaved ${work} ${writer}`;
    const all = storedUnder("unsaved ").map(([key, text]) => ({ key, ...JSON.parse(text) }));
    const own = all.filter(({ key }) => key.startsWith(`unsaved ${work} `));
    own.sort((first, second) => first.time - second.time);
    this.set(own.flatMap(({ changes }) => changes));
    [...own, ...all.filter(({ time }) => Date.now() - time > LIFE)].forEach(({ key }) => remove(key));
  }

  /** @param {Change[]} changes */
  set(changes) {
    this.changes = changes;
    if (changes.length > 0) store(this.#key, JSON.stringify({ time: Date.now(), changes }));
    else remove(this.#key);
  }

  /**
   * Slight typing takes the place of the typing just before it.
   * @param {Change} change
   * @param {boolean} isSlight It destroys nothing of the text before it.
   */
  add(change, isSlight) {
    const last = this.changes[this.changes.length - 1];
    const continues = isSlight && last?.kind === "typed" && last.task === change.task && last.writer === change.writer;
    this.set([...(continues ? this.changes.slice(0, -1) : this.changes), change]);
  }
}
