// Saves all of a pupil's work as one file, and reads such a file or a single program.

import { withPlainSigns } from "./signs.js";
import { isGame, isStep, isTooLong } from "./work.js";

/** @import { Contents } from "./work.js" */

const FORMAT = "space-stratego-work";
const VERSION = 1;
/** More than the largest work takes, with its line breaks. */
const MAX_FILE_BYTES = 3_000_000;

/** How each kind of file that is not code begins, by the name of its explanation. */
const OTHER_KINDS = Object.entries({
  "file-picture": /^(.PNG\r?\n|GIF8[79]a|RIFF[^]{4}WEBP|\uFFFD{3}[^]*\0)/,
  "file-rtf": /^\{\\rtf/,
  "file-document": /^(PK\p{Cc}{2}|%PDF-)/u,
  "file-not-text": /[\0\uFFFD]/,
  "file-empty": /^\s*$/,
});

/**
 * @param {Contents} contents
 * @param {string} pupil
 */
export function saveFile(contents, pupil) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `space-stratego-${pupil}.json` }).click();
}

/**
 * @param {File} file
 * @param {string[]} tasks
 * @returns {Promise<{refusal?: string, program?: string, contents?: Contents}>} One of the three.
 */
export async function readFile(file, tasks) {
  if (file.type.startsWith("image/")) return { refusal: "file-picture" };
  const text = await textOf(file.slice(0, MAX_FILE_BYTES));
  if (text.includes(`"${FORMAT}"`) && text.trimStart().startsWith("{")) return contentsOf(text, tasks);
  const [refusal] = OTHER_KINDS.find(([, beginning]) => beginning.test(text)) ?? [];
  if (refusal) return { refusal };
  return isTooLong(text) ? { refusal: "file-too-long" } : { program: withPlainSigns(text.replace(/\r\n?/g, "\n")) };
}

/**
 * @param {string} json
 * @param {string[]} tasks
 */
function contentsOf(json, tasks) {
  try {
    const { version, texts, passed, earlier } = JSON.parse(json);
    /** @type {{task: any, text: any, date?: any}[]} */
    const all = [...Object.entries(texts).map(([task, text]) => ({ task, text })), ...earlier];
    const isTask = (/** @type {string} */ task) => tasks.includes(task) || isStep(task);
    const isKnown = passed.every(isTask) && all.every(({ task }) => isTask(task) || isGame(task));
    if (version > VERSION || !isKnown) return { refusal: "file-newer" };
    const isDate = (/** @type {any} */ date) => date === undefined || (Number.isSafeInteger(date) && date >= 0);
    const isWhole = all.every(({ text, date }) => typeof text === "string" && isDate(date));
    return isWhole ? { contents: { texts, passed: [...passed], earlier } } : { refusal: "file-damaged" };
  } catch {
    return { refusal: "file-damaged" };
  }
}

/**
 * Unlike `Blob.text`, a reader follows a byte order mark, as Notepad writes for UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsText(file);
  });
}
