// Turns a pupil's code into a worker's, after looking for the mistakes that show without running it.

import { walk } from "./libraries.js";
import { lineOf, Mistake, parseOrExplain } from "./syntax.js";

/** @import * as Tree from "acorn" */

const ORDERS = /^(flyTo|flyAwayFrom|shoot|beats|distanceTo)$/;

/**
 * The pupil's lines come first, so that they keep their numbers. It throws a `Mistake`.
 * @param {string} code
 * @returns {(runtime: string[]) => string} Takes the scripts of `worker/`.
 */
export function workerSource(code) {
  const tree = parseOrExplain(code);
  lookForSlips(tree, code);
  const program = `self.program = function (log, console, $guard) {${guardLoops(tree, code)}\n;return act;};`;
  const lines = `self.lastLine = ${tree.loc?.end.line};`;
  return (runtime) => `${program}\n${lines}\n(() => {\n${runtime.join("\n")}\n})();`;
}

/**
 * What JavaScript allows, and a beginner never means.
 * @param {Tree.Program} tree
 * @param {string} code
 */
function lookForSlips(tree, code) {
  /** @type {(kind: string, node: Tree.Node) => never} */
  const slip = (kind, node) => {
    throw new Mistake({ kind, line: lineOf(node), names: [code.slice(node.start, node.end)] });
  };
  const lookAtBody = (/** @type {Tree.Node} */ body) => body.type === "EmptyStatement" && slip("semicolon", body);
  walk(tree, {
    ExpressionStatement: ({ expression }) => expression.type === "MemberExpression" && slip("not-called", expression),
    MemberExpression: (it) => isUncalledOrder(it, code) && slip("not-called", it),
    IfStatement: (it) => (it.test.type === "AssignmentExpression" ? slip("one-equals", it) : lookAtBody(it.consequent)),
    ForOfStatement: ({ body }) => lookAtBody(body),
    ForInStatement: (it) => /^world\./.test(code.slice(it.right.start)) && slip("for-in", it),
  });
  const acts = tree.body.filter((it) => /^(function|const|let|var)\s+act\b/.test(code.slice(it.start)));
  if (acts.length !== 1) throw new Mistake({ kind: "no-act", line: acts[1] && lineOf(acts[1]) });
}

/**
 * @param {Tree.MemberExpression} member
 * @param {string} code
 */
function isUncalledOrder({ object, property, end }, code) {
  const isOfMe = object.type === "Identifier" && object.name === "me";
  return isOfMe && ORDERS.test(code.slice(property.start, property.end)) && !/^\s*\(/.test(code.slice(end));
}

/**
 * Each turn of a loop first asks whether the time is up.
 * @param {Tree.Program} tree
 * @param {string} code
 */
function guardLoops(tree, code) {
  /** @type {[number, string][]} */
  const insertions = [];
  const guard = (/** @type {Tree.Node & {body: Tree.Node}} */ loop) => {
    insertions.push([loop.body.start, `{$guard(${lineOf(loop)});`], [loop.body.end, "}"]);
  };
  walk(tree, { WhileStatement: guard, DoWhileStatement: guard, ForStatement: guard, ForOfStatement: guard });
  insertions.sort(([first], [second]) => second - first);
  return insertions.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}
