// Turns a pupil's code into a worker's, after looking for the mistakes that show without running it.

import { walk } from "./libraries.js";
import { show } from "./show.js";
import { firstSlip } from "./slips.js";
import { lineOf, Mistake, parseOrExplain } from "./syntax.js";

/** @import * as Tree from "acorn" */

/** @type {import("./slips.js").Dialect} */
const SHIPS = {
  hooks: new Map([["act", ["me", "world"]]]),
  functions: /^(log|me\.(flyTo|flyAwayFrom|shoot|beats|burst|cloak|signal)|.*\.distanceTo)$/,
  conditions: /^(me\.beats\(.*\)|.*\.(is[A-Z]\w+|can[A-Z]\w+))$/,
  lists: /^world\./,
};

/**
 * The pupil's lines come first, so that they keep their numbers. It throws a `Mistake`.
 * @param {string} code
 * @returns {(runtime: string[]) => string} Takes the scripts of `worker/`.
 */
export function workerSource(code) {
  const tree = parseOrExplain(code);
  const slip = firstSlip(tree, code, SHIPS);
  const hasAct = tree.body.some((it) => /^((async\s+)?function|const|let|var)\s+act\b/.test(code.slice(it.start)));
  if (slip || !hasAct) throw new Mistake(slip ?? { kind: "no-act" });
  // In a function of its own, where a pupil's name wins over ours.
  const own = `(() => {${guardLoops(tree, code)}\n;return act;})()`;
  const program = `self.program = (log, console, $loop) => ${own};\nself.lastLine = ${tree.loc?.end.line};`;
  return (runtime) => `${program}\n(() => {\n${show}\n${runtime.join("\n")}\n})();`;
}

/**
 * Each loop notes when it begins, and in each turn asks whether it has had its time.
 * @param {Tree.Program} tree
 * @param {string} code
 */
function guardLoops(tree, code) {
  /** @type {Map<Tree.Node, number>} A label must stay right before its loop. */
  const labelled = new Map();
  walk(tree, { LabeledStatement: ({ body, start }) => labelled.set(body, start) });
  /** @type {[number, string][]} */
  const insertions = [];
  const guard = (/** @type {Tree.Node & {body: Tree.Node}} */ loop) => {
    const start = labelled.get(loop) ?? loop.start;
    insertions.push([start, `{const $turn = $loop(${lineOf(loop)});`], [loop.body.start, "{$turn();"]);
    insertions.push([loop.body.end, "}"], [loop.end, "}"]);
  };
  walk(tree, { WhileStatement: guard, DoWhileStatement: guard, ForStatement: guard, ForOfStatement: guard });
  // From the end, and at one place so that what closes comes first, and then an outer loop before an inner one.
  const order = (/** @type {[number, string]} */ [at, added]) => 2 * at + (added === "}" ? 0 : 1);
  insertions.sort((first, second) => order(second) - order(first));
  return insertions.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}
