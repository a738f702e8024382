// What p5.js calls a key, given where it is on the keyboard and what it types.

// A sketch may have a class of its own by this name.
const { Set } = globalThis;

/** @type {Record<string, number>} */
const KEY_CODES = {
  Backspace: 8, Enter: 13, Shift: 16, CapsLock: 20, Escape: 27, Space: 32, PageUp: 33, PageDown: 34, End: 35, Home: 36,
  ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Insert: 45, Delete: 46, NumpadMultiply: 106,
  NumpadAdd: 107, NumpadSubtract: 109, NumpadDecimal: 110, NumpadDivide: 111, Semicolon: 186, Equal: 187, Comma: 188,
  Minus: 189, Period: 190, Slash: 191, Backquote: 192, BracketLeft: 219, Backslash: 220, BracketRight: 221, Quote: 222,
};
const FIRST_ON_NUMPAD = 96;

/** @typedef {{code: string, key: string, keyCode: number}} Key */

/**
 * @param {string} code
 * @param {string | null} typed
 * @returns {Key}
 */
export function keyOf(code, typed) {
  const name = code.replace(/^(Shift)(Left|Right)$|^Numpad(Enter)$/, "$1$3");
  const [, place, printed] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  const key = typed ?? printed?.toLowerCase() ?? (code === "Space" ? " " : name);
  if (/^[a-z]$/i.test(key)) return { code, key, keyCode: key.toUpperCase().charCodeAt(0) };
  if (place === "Numpad") return { code, key, keyCode: FIRST_ON_NUMPAD + Number(printed) };
  return { code, key, keyCode: printed?.charCodeAt(0) ?? KEY_CODES[name] ?? 0 };
}

/**
 * All that `keyIsDown` takes for one of these keys.
 * @param {Key[]} keys
 */
export function namesOf(keys) {
  // Beginners write "left" and "space".
  const words = keys.flatMap(({ code, key }) => [code, key, code.replace("Arrow", "")]);
  const spellings = words.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()]);
  return new Set([...spellings, ...keys.map(({ keyCode }) => keyCode)]);
}
