// Word processors, chats and slides swap some of JavaScript's signs for others that look alike, or add invisible ones.

/** @type {[RegExp, string][]} */
const LOOK_ALIKES = [
  [/\p{Cf}/u, ""],
  [/[\p{Zl}\p{Zp}]/u, "\n"],
  [/\p{Zs}/u, " "],
  [/[\p{Pd}−]/u, "-"],
  [/×/, "*"],
  [/÷/, "/"],
  [/≤/, "<="],
  [/≥/, ">="],
  [/≠/, "!="],
  [/[⇒→]/, "=>"],
];

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const TEXT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/;
const CURLY_TEXT = /["“”„«»][^"“”«»\n]*["“”«»]|['‘’‚][^'‘’\n]*['‘’]/;
const PARTS = new RegExp(`(${COMMENT.source}|${TEXT.source})|(${CURLY_TEXT.source})|\\P{ASCII}`, "gu");

/**
 * Texts and comments stay as they are, as any sign is right there.
 * @param {string} code
 * @param {string} [before] What is on its first line already.
 */
export function withPlainSigns(code, before = "") {
  if (/["'`]|\/\//.test(before.replace(new RegExp(TEXT, "g"), ""))) return code;
  return code.replace(PARTS, (sign, prose, curly) => {
    if (!curly) return prose ?? plainSign(sign);
    const quote = /^['‘’‚]/.test(curly) ? "'" : '"';
    return quote + curly.slice(1, -1) + quote;
  });
}

/**
 * What was meant by it. That is the sign itself, unless it is a look-alike.
 * @param {string} sign
 */
export function plainSign(sign) {
  const narrow = /[\uFF01-\uFF5E…]/.test(sign) ? sign.normalize("NFKC") : sign;
  return LOOK_ALIKES.find(([pattern]) => pattern.test(sign))?.[1] ?? narrow;
}
