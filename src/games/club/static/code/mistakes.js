// Puts what is wrong with a pupil's code into the page's words.

import { editDistance } from "./libraries.js";

/**
 * @typedef {object} Fault
 * @property {string} kind One of templates/mistakes.html.
 * @property {number} [line]
 * @property {unknown[]} [names] What its explanation is about.
 */

const MOST_TYPOS = 2;
const LONGEST_NAME = 200;
/** What beginners guess that things are called. */
const GUESSES = /** @type {[RegExp, string][]} */ ([
  [/^(fire|attack|skyd|skjut)$/i, "me.shoot"],
  [/^(move|go|fly|walk)(to|left|right)?$/i, "me.flyTo"],
  [/^(dodge|flee|flyaway|flyfrom)$/i, "me.flyAwayFrom"],
  [/^(print|alert|say)$/i, "log"],
  [/^(nearest|closest)?(bug|enemy)$/i, "world.nearestEnemy"],
  [/^(nearest)?(sting|bullet)s?$/i, "world.nearestBullet"],
  [/^gate$/i, "world.upGate"],
]);

/**
 * @param {Fault} fault
 * @param {string} code
 * @param {string[]} vocabulary Such as `me.flyTo`.
 */
export function explain({ kind, line, names = [] }, code, vocabulary) {
  const texts = Array.from(names, (name) => String(name).slice(0, LONGEST_NAME));
  const explanation = sharpen(kind, texts, code, vocabulary) ?? say(kind, ...texts);
  return line ? say("at-line", String(line), explanation) : explanation;
}

/**
 * More than its kind says, for a name that is not known.
 * @param {string} kind
 * @param {string[]} names
 * @param {string} code
 * @param {string[]} vocabulary
 */
function sharpen(kind, names, code, vocabulary) {
  if (kind !== "unknown" && kind !== "no-member") return undefined;
  const name = names[names.length - 1];
  if (kind === "unknown" && ["me", "world"].includes(name)) return say("outside-act", name);
  const bare = kind === "unknown" ? [...declaredIn(code), "me", "world", "true", "false", "null"] : ["length"];
  if (bare.includes(name)) return undefined;
  const right = nearest(name, [...bare, ...vocabulary]) ?? GUESSES.find(([guess]) => guess.test(name))?.[1];
  return right && say("unknown-like", names.join("."), right);
}

/** @param {string} code */
export function declaredIn(code) {
  return Array.from(code.matchAll(/\b(?:const|let|var|function|class)\s+([\p{L}\w]+)/gu), (match) => match[1]);
}

/**
 * @param {string} name
 * @param {string[]} known
 */
export function nearest(name, known) {
  const typos = (/** @type {string} */ it) => editDistance(it.replace(/.*\./, "").toLowerCase(), name.toLowerCase());
  const [best] = [...known].sort((first, second) => typos(first) - typos(second));
  return typos(best) <= Math.min(MOST_TYPOS, (name.length - 1) / 2) ? best : undefined;
}

/**
 * @param {string} kind
 * @param {string[]} names
 */
function say(kind, ...names) {
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#explanations p"))];
  const words = all.find(({ dataset }) => dataset.kind === kind)?.textContent ?? "";
  return words.replace(/%(\d)/g, (_blank, number) => names[number - 1]);
}
