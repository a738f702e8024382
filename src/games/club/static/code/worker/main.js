// Runs in the worker, after the pupil's code and vocabulary.js: a sight in, orders out. See compile.js.

/* global show, vocabularyFor */

/** In ms. */
const LOOP_PATIENCE = 400;
const MOST_LINES = 100;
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
const printed = [];

self.onmessage = ({ ports: [port] }) => {
  const answer = (/** @type {object} */ fields) => port.postMessage({ ...fields, lines: printed.splice(0) });
  port.onmessage = ({ data }) => answer(answerTo(data));
  // A timer or an async function runs outside `act`.
  self.onerror = (message, _file, _line, _column, error) => answer({ fault: faultOf(error ?? message) });
  self.onunhandledrejection = ({ reason }) => answer({ fault: faultOf(reason) });
  port.postMessage("ready");
};

/** @param {object} sight */
function answerTo(sight) {
  const { me, world, takeOrders } = vocabularyFor(sight);
  try {
    pupilsAct ??= /** @type {Function} */ (program(printLine, consoleOf(printLine), guardLoop));
    pupilsAct(me, world);
    return { orders: takeOrders() };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

/** @param {unknown[]} values */
function printLine(...values) {
  // @ts-expect-error: compile.js puts `show` in.
  if (printed.length < MOST_LINES) printed.push(values.map((value) => show(value)).join(" ").slice(0, LONGEST_LINE));
}

/** @param {Function} log */
function consoleOf(log) {
  return { log, info: log, warn: log, error: log };
}

/**
 * Each loop has its own time, so the one that is blamed is the one that never ends, and none within or around it.
 * @param {number} line
 */
function guardLoop(line) {
  const deadline = Date.now() + LOOP_PATIENCE;
  return () => {
    if (Date.now() > deadline) throw Object.assign(new Error(), { fault: { kind: "endless", line } });
  };
}

/** @param {any} error */
function faultOf(error) {
  const text = String(error?.message ?? error);
  const lines = Array.from(String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm), (match) => Number(match[1]));
  const line = lines.find((number) => number <= lastLine);
  const [pattern, kind] = KNOWN_ERRORS.find(([known]) => known.test(text)) ?? [/(.*)/, "other"];
  return { line, ...(error?.fault ?? { kind, names: pattern.exec(text)?.slice(1).filter(Boolean) }) };
}
