// Text. Each player's browser paints it, and wraps it, in that device's own fonts.

import { ALIGNS, BASELINES, FONT_STYLES, TEXT, TEXT_BOX } from "../static/canvas/commands.js";
import { BOLD, CENTER, CHAR, WORD } from "./constants.js";
import { add, numberOf, write2, write4 } from "./output.js";
import { pen, setFont, setLayout } from "./pen.js";

// In font sizes.
const LEADING = 1.25;
const ASCENT = 0.92;
const DESCENT = 0.22;
const FIXED_WIDTH = 0.6;
const EMOJI_WIDTH = 1.25;
const BOLD_FACTOR = 1.07;

/** In thousandths of the font size: the widths in Arial and its look-alikes, of the characters from space on. */
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];

/** @type {(words: unknown, x: number, y: number, width?: number, height?: number) => void} */
export function text(words, x, y, width, height) {
  if (words === undefined) return;
  const number = numberOf(`${words}`);
  if (width === undefined) write2(TEXT, x, y);
  else if (pen.rectMode === CENTER) write4(TEXT_BOX, x - width / 2, y - (height ?? 0) / 2, width, height ?? -1);
  else write4(TEXT_BOX, x, y, width, height ?? -1);
  add(number);
}

/** @param {number} [size] */
export function textSize(size) {
  const { font } = pen;
  if (size !== font.size && Number.isFinite(size)) setFont({ name: font.name, size: Number(size), style: font.style });
  return pen.font.size;
}

/** @param {string} [style] */
export function textStyle(style = "") {
  if (FONT_STYLES.includes(style)) setFont({ ...pen.font, style: FONT_STYLES.indexOf(style) });
  return FONT_STYLES[pen.font.style];
}

/** @type {(font?: unknown, size?: number) => string} */
export function textFont(font, size) {
  if (font && font !== pen.font.name) setFont({ ...pen.font, name: `${font}` });
  textSize(size);
  return pen.font.name;
}

/** @type {(horizontal?: any, vertical?: any) => object | undefined} */
export function textAlign(horizontal, vertical) {
  const { align, baseline, leading, breaksWords } = pen.layout;
  if (horizontal === undefined) return { horizontal: ALIGNS[align], vertical: BASELINES[baseline] };
  const across = ALIGNS.includes(horizontal) ? ALIGNS.indexOf(horizontal) : align;
  const down = BASELINES.includes(vertical) ? BASELINES.indexOf(vertical) : baseline;
  if (across !== align || down !== baseline) setLayout({ align: across, baseline: down, leading, breaksWords });
  return undefined;
}

/** @param {number} [leading] */
export function textLeading(leading) {
  if (Number.isFinite(leading)) setLayout({ ...pen.layout, leading: Number(leading) });
  return pen.layout.leading || LEADING * pen.font.size;
}

/** @param {string} [wrap] */
export function textWrap(wrap) {
  if (wrap === WORD || wrap === CHAR) setLayout({ ...pen.layout, breaksWords: wrap === CHAR ? 1 : 0 });
  return pen.layout.breaksWords ? CHAR : WORD;
}

export function textAscent() {
  return Math.round(ASCENT * pen.font.size);
}

export function textDescent() {
  return Math.round(DESCENT * pen.font.size);
}

/**
 * The server has no fonts, so this is near but not exact.
 * @param {unknown} words
 */
export function textWidth(words) {
  const isFixed = /mono|courier|consolas/i.test(pen.font.name);
  const factor = textStyle().includes(BOLD) ? BOLD_FACTOR : 1;
  /** @type {(width: number, letter: string) => number} */
  const sum = (width, letter) => {
    if (letter.length > 1) return width + EMOJI_WIDTH;
    return width + (isFixed ? FIXED_WIDTH : (factor * WIDTHS[letter.charCodeAt(0) - 32]) / 1000 || FIXED_WIDTH);
  };
  return pen.font.size * Math.max(...`${words}`.split("\n").map((line) => [...line].reduce(sum, 0)));
}
