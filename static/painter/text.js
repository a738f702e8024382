// Paints text so that it never leaves its box.

import { BOLD, CENTER, RIGHT, TOP } from "./scene.js";

const LINE_HEIGHT = 1.25;
const family = getComputedStyle(document.body).fontFamily;

/** @param {CanvasRenderingContext2D} pen @param {import("./scene.js").Shape} shape @param {number} edition */
export function paintText(pen, shape, edition) {
  const { flags, fontSize, width, height } = shape;
  const lineHeight = fontSize * LINE_HEIGHT;
  pen.font = `${flags & BOLD ? 700 : 500} ${fontSize}px ${family}`;
  if (shape.prepared?.edition !== edition) {
    const lines = wrap(pen, shape.text, width, Math.max(1, Math.floor(height / lineHeight)));
    // Stacked accents can reach far above and below their line.
    const spills = lines.some((line) => {
      const ink = pen.measureText(line);
      return ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent > 1.4 * fontSize;
    });
    shape.prepared = { edition, lines, spills };
  }
  /** @type {{lines: string[], spills: boolean}} */
  const { lines, spills } = shape.prepared;
  if (spills) {
    pen.save();
    pen.beginPath();
    pen.rect(-width / 2, -height / 2, width, height);
    pen.clip();
  }
  pen.textAlign = flags & CENTER ? "center" : flags & RIGHT ? "right" : "left";
  const x = flags & CENTER ? 0 : flags & RIGHT ? width / 2 : -width / 2;
  const top = flags & TOP ? -height / 2 : (-lines.length * lineHeight) / 2;
  pen.fillStyle = shape.fill;
  pen.strokeStyle = shape.stroke;
  pen.lineWidth = shape.lineWidth;
  lines.forEach((line, index) => {
    const baseline = top + (index + 0.5) * lineHeight + 0.35 * fontSize;
    if (shape.stroke) pen.strokeText(line, x, baseline);
    pen.fillText(line, x, baseline);
  });
  if (spills) pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} width @param {number} maxLines */
function wrap(pen, text, width, maxLines) {
  /** @param {string} line */
  const fits = (line) => pen.measureText(line).width <= width;
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (fits(longer) || lines.length === maxLines) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => {
    if (fits(line)) return line;
    const characters = [...line];
    while (characters.length && !fits(`${characters.join("")}…`)) characters.pop();
    return `${characters.join("")}…`;
  });
}
