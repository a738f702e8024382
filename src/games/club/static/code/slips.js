// Finds what JavaScript allows, and a beginner never means.

import { editDistance, walk, walkWithAncestors } from "./libraries.js";
import { lackingBrace, lineOf } from "./syntax.js";

/** @import { Fault } from "./mistakes.js" */

/**
 * What differs between the two editors.
 * @typedef {object} Dialect
 * @property {Map<string, string[]>} hooks The functions that we call, with their parameters.
 * @property {RegExp} functions Matches the code of one of ours, such as `me.shoot`.
 * @property {RegExp} conditions Matches the code of what is true or false.
 * @property {RegExp} lists
 */

/**
 * @typedef {object} Facts
 * @property {Dialect} dialect
 * @property {string} code
 * @property {(node: any) => string} text
 * @property {Map<string, any>} functions The pupil's own.
 * @property {Map<string, any>} variables With what each is first given.
 */

/**
 * Each is asked about every node of the syntax tree. `around` are the nodes that it is in, innermost first.
 * @typedef {(node: any, around: any[], facts: Facts) => Fault | false | undefined} Rule
 */

const LETTERS_A_TYPO = 4;
const EQUALITY = /^[=!]==?$/;
const ORDER = /^[<>]=?$/;

/** @type {Rule[]} */
const RULES = [
  uncalled, earlySemicolon, badCondition, badComparison, thrownAway, lacksReturn, forIn,
  misplacedHook, lacksParameter, misspeltHook,
];

/**
 * @param {import("acorn").Program} tree
 * @param {string} code
 * @param {Dialect} dialect
 * @returns {Fault | undefined} Of those by the rule that comes first, the topmost.
 */
export function firstSlip(tree, code, dialect) {
  const facts = { dialect, code, text: (/** @type {any} */ it) => code.slice(it.start, it.end), ...declarations(tree) };
  /** @type {Fault[][]} */
  const found = RULES.map(() => []);
  walkWithAncestors(tree, (node, _state, path) => {
    const around = path.slice(0, -1).reverse();
    RULES.forEach((rule, index) => {
      const slip = around.length > 0 && rule(node, around, facts);
      if (slip) found[index].push({ line: lineOf(node), ...slip });
    });
  });
  return found.flatMap((slips) => slips.sort((first, second) => Number(first.line) - Number(second.line)))[0];
}

/** @param {any} tree */
function declarations(tree) {
  const functions = new Map();
  const variables = new Map();
  walk(tree, { FunctionDeclaration: (it) => functions.set(it.id?.name, it) });
  const note = (/** @type {any} */ it) => functions.get(it.name)?.id !== it && variables.set(it.name, undefined);
  walk(tree, /** @type {any} */ ({ VariablePattern: note }));
  walk(tree, { VariableDeclarator: ({ id, init }) => id.type === "Identifier" && variables.set(id.name, init) });
  return { functions, variables };
}

/** @type {(node: any, around: any[]) => boolean} */
function isCondition(node, [parent, ...outer]) {
  const isPart = parent?.type === "LogicalExpression" || parent?.operator === "!";
  return isPart ? isCondition(parent, outer) : parent?.test === node && parent.type !== "SwitchCase";
}

/** @type {Rule} */
function uncalled(node, around, { dialect, text, functions, variables }) {
  if (!/^(Identifier|MemberExpression)$/.test(node.type) || variables.has(text(node))) return false;
  const isUsed = /^(ExpressionStatement|BinaryExpression)$/.test(around[0].type) || isCondition(node, around);
  const isOurs = dialect.functions.test(text(node));
  const isMethodKept = isOurs && node.type === "MemberExpression" && around[0].callee !== node;
  const isOwnUsed = functions.has(text(node)) && around[0].operator !== "instanceof";
  return (isMethodKept || (isUsed && (isOurs || isOwnUsed))) && { kind: "not-called", names: [text(node)] };
}

/** @type {Rule} */
function earlySemicolon(node, [parent], { code }) {
  const isBody = node.type === "EmptyStatement" && [parent.consequent, parent.body].includes(node);
  return isBody && (/^(If|ForOf)/.test(parent.type) || /^\s*\{/.test(code.slice(node.end))) && { kind: "semicolon" };
}

/** @type {Rule} */
function badCondition(node, around, { text }) {
  if (!isCondition(node, around)) return false;
  const isLoopIdiom = around[0].type === "WhileStatement" && node.right?.type !== "Literal";
  if (node.type === "AssignmentExpression") return !isLoopIdiom && { kind: "one-equals" };
  if (node.type === "ArrowFunctionExpression") return { kind: "swapped", names: ["=>", ">="] };
  if (/^[A-Z]+_ARROW$/.test(text(node))) return { kind: "bare-key", names: [text(node)] };
  const isHalf = node.type === "Literal" && around[0].right === node && EQUALITY.test(around[0].left.operator);
  const left = around[0].left;
  return isHalf && { kind: "half-comparison", names: [`${text(left.left)} ${left.operator} ${text(node)}`] };
}

/** @type {Rule} */
function badComparison({ type, left, operator, right }, _around, { dialect, text, variables }) {
  if (type !== "BinaryExpression") return false;
  if (ORDER.test(operator) && ORDER.test(left.operator)) {
    return { kind: "half-comparison", names: [`${text(left)} && ${text(left.right)} ${operator} ${text(right)}`] };
  }
  const [word, other] = typeof left.value === "string" ? [left, right] : [right, left];
  const given = variables.get(other.name) ?? other;
  const isTruth = dialect.conditions.test(text(given)) || ORDER.test(given.operator) || EQUALITY.test(given.operator);
  const isMistaken = EQUALITY.test(operator) && typeof word.value === "string" && isTruth;
  return isMistaken && { kind: "true-or-false", names: [text(other)] };
}

/** @type {Rule} */
function thrownAway({ type, expression }, around, { dialect, text, variables }) {
  if (type !== "ExpressionStatement") return false;
  const isValue = /^(Member|Binary)Expression$/.test(expression.type) || variables.has(expression.name);
  const owner = around.find((it) => it.type.includes("Function"));
  const isAnswer = owner?.type === "FunctionDeclaration" && !dialect.hooks.has(owner.id.name);
  return isValue && { kind: isAnswer ? "no-return" : "no-effect", names: [text(expression)] };
}

/** @type {Rule} */
function lacksReturn(node, around, { text, functions, variables }) {
  const name = node.type === "CallExpression" && !variables.has(node.callee.name) && node.callee.name;
  const own = functions.get(name);
  if (!own || own.async || own.generator || /\breturn\b/.test(text(own))) return false;
  const [parent] = around;
  if (/^set(Timeout|Interval)$/.test(parent.callee?.name)) return { kind: "called-at-once", names: [name] };
  const isUsed = /^(Call|Binary|Member|Assignment|VariableDeclarator)/.test(parent.type) || isCondition(node, around);
  return isUsed && { kind: "no-answer", names: [name], line: lineOf(own) };
}

/** @type {Rule} */
function forIn(node, _around, { dialect, text, code }) {
  const isOfList = node.type === "ForInStatement" && dialect.lists.test(text(node.right));
  return isOfList && !code.includes(`${text(node.right)}[`) && { kind: "for-in" };
}

/** @type {Rule} */
function misplacedHook(node, around, { dialect, code, functions }) {
  const name = node.type === "FunctionDeclaration" && node.id.name;
  if (!dialect.hooks.has(name)) return false;
  if (around.length > 1) return lackingBrace(code) ?? { kind: "inside", names: [name] };
  return functions.get(name) !== node && { kind: "two-functions", names: [name], line: lineOf(functions.get(name)) };
}

/** @type {Rule} */
function lacksParameter(node, [program], { dialect, text }) {
  const isHook = node.type === "FunctionDeclaration" && dialect.hooks.has(node.id.name);
  if (!isHook || program.type !== "Program") return false;
  const wanted = dialect.hooks.get(node.id.name) ?? [];
  const given = node.params.map(text);
  // A variable that is given a value, and never declared, is known everywhere.
  const assigned = new Set();
  walk(program, { AssignmentExpression: ({ left }) => assigned.add(text(left)) });
  const outside = program.body.filter((/** @type {any} */ it) => it.type !== "FunctionDeclaration");
  const known = declarations({ ...program, body: [node, ...outside] }).variables;
  const used = new Set();
  walk(node, { Identifier: ({ name }) => used.add(name) });
  const isLacking = (/** @type {string} */ name) => used.has(name) && !known.has(name) && !assigned.has(name);
  const isWrong = wanted.some((name, at) => isLacking(name) || (given.includes(name) && given[at] !== name));
  return isWrong && { kind: "parameters", names: [`function ${node.id.name}(${wanted.join(", ")})`] };
}

/** @type {Rule} */
function misspeltHook(node, [parent], { dialect, code }) {
  const name = node.type === "FunctionDeclaration" && parent.type === "Program" && node.id.name;
  if (!name || dialect.hooks.has(name) || code.split(name).length > 2) return false;
  const typos = (/** @type {string} */ hook) => editDistance(hook.toLowerCase(), name.toLowerCase());
  const meant = [...dialect.hooks.keys()].find((hook) => typos(hook) <= hook.length / LETTERS_A_TYPO);
  return meant !== undefined && { kind: "never-run", names: [name, meant] };
}
