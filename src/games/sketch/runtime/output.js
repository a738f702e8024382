// The buffer that a frame's commands are written to. ../drawing/read.rs reads it.
//
//   [numbers in use, whether there is news, width, height, command, its numbers..., command, ...]
//
// A sketch spends much of its time here, so there is one function for each count of numbers.

import { LimitError, limits } from "./limits.js";
import { hasNews, tell, warn } from "./news.js";

const HEADER = 4;
const LONGEST_COMMAND = 9;
const FIRST_CAPACITY = 256;
/** Past either of these, the texts are numbered anew. */
const MOST_TEXTS = 1000;
const MOST_CHARACTERS = 100_000;

let capacity = FIRST_CAPACITY;
let buffer = new Float64Array(HEADER + capacity * LONGEST_COMMAND);
let at = HEADER;
let room = capacity;
/** @type {Map<string, number>} */
const texts = new Map();
let characters = 0;

export function beginOutput() {
  at = HEADER;
  room = capacity;
  if (texts.size < MOST_TEXTS && characters < MOST_CHARACTERS) return;
  texts.clear();
  characters = 0;
  tell().forgetsTexts = true;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function endOutput(width, height) {
  buffer[0] = at;
  buffer[1] = hasNews() ? 1 : 0;
  buffer[2] = width;
  buffer[3] = height;
  return buffer.buffer;
}

/** How far the output has come. */
export function written() {
  return at;
}

/** @param {string} text */
export function numberOf(text) {
  const known = texts.get(text);
  if (known !== undefined) return known;
  if (text.length > limits.textLength) throw new LimitError("text");
  characters += text.length;
  tell().texts.push(text.toWellFormed());
  return texts.set(text, texts.size).size - 1;
}

/** @param {number} command */
export function write0(command) {
  if (--room < 0) grow();
  buffer[at++] = command;
}

/** @type {(command: number, a: number) => void} */
export function write1(command, a) {
  if (--room < 0) grow();
  buffer[at++] = command;
  buffer[at++] = a;
  if (a * 0 !== 0) warn("not-a-number");
}

/** @type {(command: number, a: number, b: number) => void} */
export function write2(command, a, b) {
  if (--room < 0) grow();
  buffer[at++] = command;
  buffer[at++] = a;
  buffer[at++] = b;
  if (a * b * 0 !== 0) warn("not-a-number");
}

/** @type {(command: number, a: number, b: number, c: number, d: number) => void} */
export function write4(command, a, b, c, d) {
  if (--room < 0) grow();
  const numbers = buffer;
  const first = at;
  at = first + 5;
  numbers[first] = command;
  numbers[first + 1] = a;
  numbers[first + 2] = b;
  numbers[first + 3] = c;
  numbers[first + 4] = d;
  if (a * b * c * d * 0 !== 0) warn("not-a-number");
}

/**
 * Adds a further number to the last command.
 * @param {number} number
 */
export function add(number) {
  buffer[at++] = number;
}

function grow() {
  if (capacity >= limits.commands) throw new LimitError("shapes");
  const larger = Math.min(2 * capacity, limits.commands);
  const old = buffer;
  buffer = new Float64Array(HEADER + larger * LONGEST_COMMAND);
  buffer.set(old);
  room += larger - capacity;
  capacity = larger;
}
