// Paints text, and wraps it in a box.

import { ALIGNS, BASELINES, FONT_STYLES, NO_COLOR, UNSET } from "./commands.js";
import { hasStroke } from "./style.js";

/** @import { Pen, Style } from "./style.js" */

// In font sizes.
const LEADING = 1.25;
const ASCENT = 0.92;

const LARGEST_SIZE = 2000;
const GENERIC_FONTS = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;

/** @type {Record<string, number>} How far down a block of lines each baseline's anchor is. */
const ANCHORS = { alphabetic: 0, top: 0, center: 1 / 2, bottom: 1 };

/** @type {(numbers: number[], name: string) => {font: string, size: number}} */
export function fontOf([wanted, style], name) {
  const size = Math.max(0, Math.min(wanted, LARGEST_SIZE));
  const family = name.split(",")[0].replace(/[^\p{L}\d -]/gu, "").trim();
  const families = GENERIC_FONTS.test(family) ? family : `"${family}", serif`;
  return { font: `${FONT_STYLES[style] ?? ""} ${size}px ${families}`, size };
}

/** @type {(pen: Pen, style: Style, numbers: number[], words: string) => void} */
export function text(pen, style, [x, y, width, height], words) {
  const baseline = BASELINES[style.baseline] ?? BASELINES[0];
  const leading = style.leading || LEADING * style.size;
  pen.font = style.font;
  pen.textAlign = ALIGNS[style.align] ?? ALIGNS[0];
  pen.textBaseline = /** @type {CanvasTextBaseline} */ (baseline === "center" ? "middle" : baseline);
  const paragraphs = words.replaceAll("\t", "  ").split("\n");
  const lines = width === undefined ? paragraphs : paragraphs.flatMap((it) => wrap(pen, it, width, style.breaksWords));
  const left = x + ((width ?? 0) * style.align) / 2;
  const hasBox = height >= 0;
  const first = y + ANCHORS[baseline] * ((hasBox ? height : 0) - (lines.length - 1) * leading);
  const ascent = ASCENT * style.size;
  if (width !== undefined && baseline === "alphabetic") pen.textBaseline = "top";
  for (const [index, line] of lines.entries()) {
    const down = first + index * leading;
    const top = down - ANCHORS[baseline] * ascent;
    if (!hasBox || (top >= y && top + ascent <= y + height)) paintLine(pen, style, line, left, down);
  }
}

/** @type {(pen: Pen, style: Style, line: string, x: number, y: number) => void} */
function paintLine(pen, style, line, x, y) {
  if (style.stroke !== UNSET && hasStroke(style)) pen.strokeText(line, x, y);
  if (style.fill === UNSET) pen.fillStyle = "black";
  if (style.fill !== NO_COLOR) pen.fillText(line, x, y);
  if (style.fill === UNSET) pen.fillStyle = "white";
}

/** @type {(pen: Pen, paragraph: string, width: number, breaksWords: number) => string[]} */
function wrap(pen, paragraph, width, breaksWords) {
  const lines = [""];
  for (const piece of breaksWords ? paragraph : paragraph.split(" ").map((word) => `${word} `)) {
    const last = lines[lines.length - 1];
    if (last && pen.measureText(last + piece).width > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}
