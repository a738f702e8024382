// Parses a pupil's code, and works out what is wrong if that fails.

import { parse, tokenizer } from "./libraries.js";
import { plainSign } from "./signs.js";

/** @import * as Tree from "acorn" */
/** @import { Fault } from "./mistakes.js" */

/** @type {Tree.Options} */
const OPTIONS = { ecmaVersion: 2022, locations: true };
const KEYWORDS = ["function", "if", "else", "for", "while", "const", "let", "return"];
/** What Python and Scratch have taught. */
const FOREIGN_WORDS = new Map(
  Object.entries({ def: "function", elif: "else if", and: "&&", or: "||", not: "!", then: "{ … }", "#": "//" }),
);
/** What a line may have, the kind of mistake that this is, and what its explanation is about. */
const SLIPS = /** @type {[RegExp, string, ...string[]][]} */ ([
  [/^\s*\/(?![/*])/, "other-word", "/", "//"],
  [/\belse\s*\(/, "other-word", "else ( … )", "else if ( … )"],
  [/=</, "swapped", "=<", "<="],
  [/\b(if|while|for)\s*\([^{]*=>/, "swapped", "=>", ">="],
  [/\bfor\s*\([^;]*=[^;]*,[^;]*$|\bfor\s*\([^;]*(;[^;]*,[^;]*|,[^;]*;[^;]*)\)/, "for-commas"],
  [/<>/, "other-word", "<>", "!=="],
  [/=\s+=|[<>!]\s+=/, "split-sign"],
  [/\bfly\s+to\b/i, "unknown-like", "fly to", "flyTo"],
]);
const CLOSERS = new Map([["(", ")"], ["[", "]"], ["{", "}"], ["${", "}"]]);

export class Mistake extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** @param {string} code It throws a `Mistake`. */
export function parseOrExplain(code) {
  try {
    return parse(code, OPTIONS);
  } catch (error) {
    const { message, pos, loc } = /** @type {any} */ (error);
    const line = code.split("\n")[loc.line - 1];
    const text = /^([\p{L}\d_]+|\S)/u.exec(code.slice(pos))?.[0] ?? "";
    const inLine = wrongCharacter(text) ?? wrongToken(line, text, message) ?? wrongWord(line);
    const fault = inLine ?? wrongBracket(code, pos) ?? wrongSign(code.slice(0, pos), text);
    throw new Mistake({ line: loc.line, ...fault });
  }
}

/**
 * @param {string} text At which the parser stopped.
 * @returns {Fault | undefined}
 */
function wrongCharacter(text) {
  const plain = plainSign(text);
  if (/[“”‘’„‚´«»]/.test(text)) return { kind: "quotes" };
  if (plain === text) return undefined;
  return plain ? { kind: "look-alike", names: [text, plain] } : { kind: "invisible" };
}

/**
 * @param {string} line
 * @param {string} text At which the parser stopped.
 * @param {string} message The parser's.
 * @returns {Fault | undefined}
 */
function wrongToken(line, text, message) {
  if (/Unterminated (string|template)/.test(message)) return { kind: "quotes" };
  const [, kind, ...names] = SLIPS.find(([pattern]) => pattern.test(line)) ?? [];
  if (kind) return { kind, names };
  if (message.includes("already been declared")) return { kind: "twice", names: [text] };
  return message.includes("Assigning to rvalue") && /\b(if|while)\b|\?/.test(line) ? { kind: "one-equals" } : undefined;
}

/**
 * @param {string} line
 * @returns {Fault | undefined}
 */
function wrongWord(line) {
  const words = line.replace(/"[^"]*"|'[^']*'|\/\/.*/g, "").match(/\w+|#/g) ?? [];
  const capitalised = words.find((word) => !KEYWORDS.includes(word) && KEYWORDS.includes(word.toLowerCase()));
  const foreign = words.find((word) => FOREIGN_WORDS.has(word));
  const bare = /\b(if|for|while)\s+[^\s(]/.exec(line)?.[1];
  if (foreign) return { kind: "other-word", names: [foreign, FOREIGN_WORDS.get(foreign)] };
  if (capitalised) return { kind: "small-letters", names: [capitalised.toLowerCase()] };
  return bare ? { kind: "needs-brackets", names: [bare] } : undefined;
}

/**
 * The parser stops where it can go no further, which may be far below the bracket that is at fault.
 * @param {string} code
 * @param {number} stop
 * @returns {Fault | undefined}
 */
function wrongBracket(code, stop) {
  /** @type {Tree.Token[]} */
  const open = [];
  for (const token of readableTokens(code)) {
    const { label } = token.type;
    const last = open[open.length - 1];
    if (CLOSERS.has(label)) open.push(token);
    if (![...CLOSERS.values()].includes(label)) continue;
    if (CLOSERS.get(last?.type.label) === label) open.pop();
    else if (open.some((it) => CLOSERS.get(it.type.label) === label)) return { kind: "unclosed", line: lineOf(last) };
    else return { kind: "extra-close", names: [label], line: lineOf(token) };
  }
  const unclosed = open.pop();
  if (!unclosed || unclosed.start >= stop) return undefined;
  return (unclosed.type.label === "{" && lackingBrace(code)) || { kind: "unclosed", line: lineOf(unclosed) };
}

/**
 * By counting, it is always the outermost block that lacks its end. The indentation tells which was meant to have one.
 * @param {string} code
 * @returns {Fault | undefined}
 */
export function lackingBrace(code) {
  const lines = code.split("\n").map((text) => text.replace(/\/\/.*/, "").trimEnd());
  const written = lines.flatMap((text, index) => (text ? [{ text, number: index + 1, depth: text.search(/\S/) }] : []));
  const unclosed = written.flatMap((opener, index) => {
    const end = written.findIndex((it, later) => later > index && it.depth <= opener.depth);
    const inner = written.slice(index + 1, end < 0 ? undefined : end);
    const count = (/** @type {string} */ brace) => inner.map(({ text }) => text).join().split(brace).length;
    const isEndAligned = written[end]?.depth === opener.depth && written[end].text.trimStart().startsWith("}");
    const isOpen = opener.text.endsWith("{") && inner.length > 0 && !isEndAligned && count("}") <= count("{");
    return isOpen ? [{ opener, last: inner[inner.length - 1], reachesEnd: end < 0 }] : [];
  });
  // The editor indents a last } to fit whatever it closes, so one that lacks its end there says the least.
  const { opener, last } = unclosed.find((it) => !it.reachesEnd) ?? unclosed.pop() ?? {};
  return opener && { kind: "lacks-brace", line: opener.number, names: [/\w+/.exec(opener.text) ?? "{", last?.number] };
}

/**
 * @param {string} before All up to where the parser stopped.
 * @param {string} text At which it did.
 * @returns {Fault}
 */
function wrongSign(before, text) {
  const [, earlier, stray] = /^(.*)([.,])\s*\n\s*$/s.exec(before) ?? [];
  if (stray) return { kind: "stray", names: [stray], line: earlier.split("\n").length };
  return text === "else" ? { kind: "lone-else" } : { kind: "unexpected", names: [text] };
}

/**
 * None if some are not even tokens, as the brackets after those cannot be counted.
 * @param {string} code
 */
function readableTokens(code) {
  try {
    return [...tokenizer(code, OPTIONS)];
  } catch {
    return [];
  }
}

/** @param {Tree.Node | Tree.Token} part */
export function lineOf({ loc }) {
  return loc?.start.line;
}
