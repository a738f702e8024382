// Paints text so that it never leaves its box.

import { clip } from "./pen.js";
import { BOLD, CENTERED, RIGHT_ALIGNED, TOP_ALIGNED } from "./scene.js";

/** @import { Pen } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

// In font sizes.
const LINE_HEIGHT = 1.25;
/** From the middle of a line down to its baseline. */
const BASELINE_DROP = 0.35;
/** Stacked accents can reach far above and below their line. A text with taller ink than this is clipped. */
const MAX_INK_HEIGHT = 1.4;

const NORMAL_WEIGHT = 500;
const BOLD_WEIGHT = 700;
const ELLIPSIS = "…";

const { fontFamily } = getComputedStyle(document.body);

/**
 * @param {Pen} pen At the shape's place.
 * @param {Shape} shape
 * @param {number} edition The scene's.
 */
export function paintText(pen, shape, edition) {
  const { flags, fontSize, width, height } = shape;
  pen.font = `${flags & BOLD ? BOLD_WEIGHT : NORMAL_WEIGHT} ${fontSize}px ${fontFamily}`;
  if (shape.prepared?.edition !== edition) shape.prepared = { edition, ...layOut(pen, shape) };
  const { lines, spills } = shape.prepared;
  if (spills) {
    pen.save();
    clip(pen, -width / 2, -height / 2, width, height);
  }
  paintLines(pen, shape, lines);
  if (spills) pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {string[]} lines
 */
function paintLines(pen, shape, lines) {
  const lineHeight = shape.fontSize * LINE_HEIGHT;
  const x = align(pen, shape);
  const top = shape.flags & TOP_ALIGNED ? -shape.height / 2 : (-lines.length * lineHeight) / 2;
  pen.fillStyle = shape.fill;
  pen.strokeStyle = shape.stroke;
  pen.lineWidth = shape.lineWidth;
  lines.forEach((line, index) => {
    const middle = top + (index + 1 / 2) * lineHeight;
    const baseline = middle + BASELINE_DROP * shape.fontSize;
    if (shape.stroke) pen.strokeText(line, x, baseline);
    pen.fillText(line, x, baseline);
  });
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @returns {number} The x that the pen now aligns lines to.
 */
function align(pen, { flags, width }) {
  if (flags & CENTERED) {
    pen.textAlign = "center";
    return 0;
  }
  pen.textAlign = flags & RIGHT_ALIGNED ? "right" : "left";
  return flags & RIGHT_ALIGNED ? width / 2 : -width / 2;
}

/**
 * @param {Pen} pen With the shape's font.
 * @param {Shape} shape
 */
function layOut(pen, { text, fontSize, width, height }) {
  /** @param {string} line */
  const fits = (line) => pen.measureText(line).width <= width;
  const maxLines = Math.max(1, Math.floor(height / (fontSize * LINE_HEIGHT)));
  const lines = wrap(text, maxLines, fits).map((line) => shorten(line, fits));
  const spills = lines.some((line) => {
    const ink = pen.measureText(line);
    return ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent > MAX_INK_HEIGHT * fontSize;
  });
  return { lines, spills };
}

/**
 * Breaks a text at spaces. The last line takes all that is left.
 * @param {string} text
 * @param {number} maxLines
 * @param {(line: string) => boolean} fits
 */
function wrap(text, maxLines, fits) {
  const [firstWord, ...words] = text.split(" ");
  const lines = [firstWord];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (fits(longer) || lines.length === maxLines) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {string} line
 * @param {(line: string) => boolean} fits
 */
function shorten(line, fits) {
  if (fits(line)) return line;
  const characters = [...line];
  while (characters.length > 0 && !fits(characters.join("") + ELLIPSIS)) characters.pop();
  return characters.join("") + ELLIPSIS;
}
