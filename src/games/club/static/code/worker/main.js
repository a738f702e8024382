// Runs in the worker, after the pupil's code and vocabulary.js: a sight in, orders out. See compile.js.

/* global vocabularyFor */

/** In ms, for one call of `act`. */
const LOOP_PATIENCE = 400;
const MOST_LINES = 20;
const LONGEST_LINE = 300;

/** What browsers say, each in its own way. A group is the name that it is about. */
const KNOWN_ERRORS = /** @type {[RegExp, string][]} */ ([
  [/(\S+) is not defined|find variable: (\S+)/, "unknown"],
  [/before initialization|uninitialized variable/, "too-early"],
  [/(\S+) is not a function/, "not-a-function"],
  [/to const|readonly property/, "constant"],
  [/call stack|too much recursion/, "too-deep"],
  [/null|undefined/, "nothing-there"],
]);

const { program, lastLine } = /** @type {any} */ (self);
/** @type {Function | undefined} */
let pupilsAct;
/** @type {string[]} */
let printed = [];
let deadline = 0;

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => port.postMessage(answerTo(data));
  port.postMessage("ready");
};

/** @param {object} sight */
function answerTo(sight) {
  const { me, world, orders } = vocabularyFor(sight);
  printed = [];
  deadline = Date.now() + LOOP_PATIENCE;
  try {
    pupilsAct ??= /** @type {Function} */ (program(printLine, { log: printLine }, guardLoop));
    pupilsAct(me, world);
    return { orders, lines: printed };
  } catch (error) {
    return { fault: faultOf(error), lines: printed };
  }
}

/** @param {unknown[]} values */
function printLine(...values) {
  const text = (/** @type {unknown} */ value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  if (printed.length < MOST_LINES) printed.push(values.map(text).join(" ").slice(0, LONGEST_LINE));
}

/** @param {number} line */
function guardLoop(line) {
  if (Date.now() > deadline) throw Object.assign(new Error(), { fault: { kind: "endless", line } });
}

/** @param {any} error */
function faultOf(error) {
  const text = String(error?.message ?? error);
  const lines = Array.from(String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm), (match) => Number(match[1]));
  const line = lines.find((number) => number <= lastLine);
  const [pattern, kind] = KNOWN_ERRORS.find(([known]) => known.test(text)) ?? [/(.*)/, "other"];
  return { line, ...(error?.fault ?? { kind, names: pattern.exec(text)?.slice(1).filter(Boolean) }) };
}
