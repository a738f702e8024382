// What the server is told of a frame beside its drawing. ../interpreter.rs reads it.

import { limits } from "./limits.js";

/**
 * @typedef {object} News
 * @property {string[]} texts Those that commands name for the first time, in the order of their numbers.
 * @property {boolean} [forgetsTexts] The numbers of texts begin again from 0.
 * @property {({printed: string} | {warning: string, name: string, stack?: string})[]} log
 * @property {[number, number][]} scores Each player whose score has changed, and the score.
 * @property {boolean} [showsPodium]
 */

const MOST_WARNINGS = 20;

/** @type {News | null} */
let news = null;
const warned = new Set();

export function tell() {
  news ??= { texts: [], log: [], scores: [] };
  return news;
}

export function hasNews() {
  return news !== null;
}

export function takeNews() {
  const json = JSON.stringify(news ?? {});
  news = null;
  return json;
}

/** @param {() => string} line Not called past the limit. */
export function log(line) {
  const lines = tell().log;
  if (lines.length < limits.logLines) lines.push({ printed: line().slice(0, limits.lineLength).toWellFormed() });
  else warn("many-lines");
}

/**
 * Each warning is given once, as the same mistake is made in every frame.
 * @param {string} warning One of `Warning` in ../fault.rs.
 * @param {unknown} [about]
 */
export function warn(warning, about = "") {
  const name = String(about).slice(0, limits.lineLength).toWellFormed();
  if (warned.size >= MOST_WARNINGS || warned.has(warning + name)) return;
  warned.add(warning + name);
  tell().log.push({ warning, name, stack: `${new Error().stack}`.slice(0, 2 * limits.lineLength) });
}
