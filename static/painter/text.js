// Paints text so that it never leaves its box.

import { clip } from "./pen.js";
import { BOLD, CENTERED, edition, RIGHT_ALIGNED, TOP_ALIGNED } from "./scene.js";

/** @import { Pen } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

// In font sizes.
const LINE_HEIGHT = 1.25;
/** From the middle of a line down to its baseline. */
const BASELINE_DROP = 0.35;
/** Stacked accents can reach far above and below their line. Ink beyond this from its middle is clipped. */
const MAX_INK_REACH = 0.65;

const NORMAL_WEIGHT = 500;
const BOLD_WEIGHT = 700;
const ELLIPSIS = "…";

const { fontFamily } = getComputedStyle(document.body);

/**
 * @param {Pen} pen At the shape's place.
 * @param {Shape} shape
 */
export function paintText(pen, shape) {
  const { flags, fontSize, width, height } = shape;
  pen.font = `${flags & BOLD ? BOLD_WEIGHT : NORMAL_WEIGHT} ${fontSize}px ${fontFamily}`;
  if (shape.prepared?.edition !== edition) shape.prepared = { edition, lines: layOut(pen, shape) };
  const { lines } = shape.prepared;
  const lineHeight = fontSize * LINE_HEIGHT;
  const x = align(pen, shape);
  let top = flags & TOP_ALIGNED ? -height / 2 : (-lines.length * lineHeight) / 2;
  pen.fillStyle = shape.fill;
  pen.strokeStyle = shape.stroke;
  pen.lineWidth = shape.lineWidth;
  for (const { line, spills } of lines) {
    const baseline = top + lineHeight / 2 + BASELINE_DROP * fontSize;
    if (spills) clip(pen, [-width, top, 2 * width, lineHeight]);
    if (shape.stroke) pen.strokeText(line, x, baseline);
    pen.fillText(line, x, baseline);
    if (spills) pen.restore();
    top += lineHeight;
  }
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
  return wrap(text, maxLines, fits).map((line) => {
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(line);
    const reach = Math.max(above / fontSize - BASELINE_DROP, below / fontSize + BASELINE_DROP);
    return { line: shorten(line, fits), spills: reach > MAX_INK_REACH };
  });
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
    const longer = `${lines[lines.length - 1]} ${word}`;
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
