// Work that lies in this browser with no server behind it.

import { remove, store, stored, storedUnder } from "./storage.js";

/** @import { Contents } from "./work.js" */

/** Releases before the server kept work stored it under these keys, with no owner. */
const OWNERLESS = "code ";
const DECLINED = "declined";
/** Tells one owner of the browser from the next: see static/painter/secrets.js. */
const OWNER_LENGTH = 12;

/**
 * The ownerless work, unless there is none or this pupil has said that it is not theirs.
 * @param {number} work
 * @param {string[]} tasks
 * @returns {Contents | null}
 */
export function ownerlessWork(work, tasks) {
  if (stored(DECLINED)?.split(" ").includes(`${work}`)) return null;
  // Where storage was blocked, the tab had the keys without their prefix.
  const find = (/** @type {string} */ key) => stored(OWNERLESS + key) ?? stored(key);
  const texts = tasks.map((task) => [task, find(task)]).filter(([, text]) => text?.trim());
  const passed = (find("passed")?.match(/\d+/g) ?? []).filter((task) => tasks.includes(task));
  return texts.length + passed.length > 0 ? { texts: Object.fromEntries(texts), passed, earlier: [] } : null;
}

/** @param {number} work */
export function declineOwnerless(work) {
  store(DECLINED, `${stored(DECLINED) ?? ""} ${work}`);
}

/**
 * Call it only once the server keeps that work for its owner.
 * @param {string[]} tasks
 */
export function removeOwnerless(tasks) {
  [...storedUnder(OWNERLESS).map(([key]) => key), ...tasks, "passed", DECLINED].forEach(remove);
}

/** On a server that loses its rooms, the browser keeps the work of someone alone. */
export class Backup {
  /** Taken at once, as the browser has a new owner by the time that the last one's signing out is answered. */
  #key = `backup ${stored("secret")?.slice(0, OWNER_LENGTH)}`;

  /** @returns {Contents | null} */
  read() {
    return JSON.parse(stored(this.#key) ?? "null");
  }

  /** @param {Contents} contents */
  write(contents) {
    store(this.#key, JSON.stringify({ ...contents, earlier: [] }));
  }

  remove() {
    remove(this.#key);
  }
}
