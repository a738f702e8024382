// Paints rectangles, ellipses, lines and paths.

import { ARC_MODES, FINE, NO_COLOR } from "./commands.js";
import { hasStroke } from "./style.js";

/** @import { Pen, Style } from "./style.js" */
/** @typedef {(pen: Pen, style: Style, numbers: number[]) => void} Figure */

const TURN = 2 * Math.PI;

/** @type {Figure} */
export function rect(pen, style, [x, y, width, height]) {
  if (style.fill !== NO_COLOR) pen.fillRect(x, y, width, height);
  if (hasStroke(style)) pen.strokeRect(x, y, width, height);
}

/** @type {Figure} Chrome 93 has no `roundRect`. */
export function rounded(pen, style, [x, y, width, height, ...radii]) {
  const largest = Math.min(Math.abs(width), Math.abs(height)) / 2;
  const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
  pen.beginPath();
  pen.moveTo(x, y + height / 2);
  for (const [place, [cornerX, cornerY]] of corners.entries()) {
    const [nextX, nextY] = corners[(place + 1) % corners.length];
    pen.arcTo(cornerX, cornerY, nextX, nextY, Math.max(0, Math.min(radii[place], largest)));
  }
  endPath(pen, style, [1]);
}

/** @type {Figure} */
export function ellipse(pen, style, [x, y, width, height]) {
  pen.beginPath();
  pen.ellipse(x, y, Math.abs(width) / 2, Math.abs(height) / 2, 0, 0, TURN);
  endPath(pen, style, [1]);
}

/** @type {Figure} */
export function arc(pen, style, [x, y, width, height, start, stop, modeNumber]) {
  const mode = ARC_MODES[modeNumber];
  const [across, down] = [width, height].map((length) => Math.abs(length) / 2);
  // A sketch gives the directions from the middle, and a canvas takes angles on the circle before it is squeezed.
  const [from, to] = [start / FINE, stop / FINE].map((it) => Math.atan2(across * Math.sin(it), down * Math.cos(it)));
  const trace = (/** @type {boolean} */ isPie) => {
    pen.beginPath();
    pen.ellipse(x, y, across, down, 0, from, to);
    if (isPie) pen.lineTo(x, y);
  };
  trace(!mode || mode === "pie");
  if (style.fill !== NO_COLOR) pen.fill();
  trace(mode === "pie");
  endPath(pen, { ...style, fill: NO_COLOR }, [Number(mode === "pie" || mode === "chord")]);
}

/** @type {Figure} */
export function line(pen, style, [fromX, fromY, toX, toY]) {
  if (!hasStroke(style)) return;
  pen.beginPath();
  pen.moveTo(fromX, fromY);
  pen.lineTo(toX, toY);
  pen.stroke();
}

/** @type {Figure} */
export function point(pen, style, [x, y]) {
  if (!hasStroke(style)) return;
  const { fillStyle } = pen;
  pen.fillStyle = pen.strokeStyle;
  pen.beginPath();
  pen.arc(x, y, style.weight / 2, 0, TURN);
  pen.fill();
  pen.fillStyle = fillStyle;
}

/** @type {Figure} */
export function moveTo(pen, _style, [x, y]) {
  pen.beginPath();
  pen.moveTo(x, y);
}

/** @type {Figure} */
export function lineTo(pen, _style, [x, y]) {
  pen.lineTo(x, y);
}

/** @type {Figure} */
export function curveTo(pen, _style, [firstX, firstY, secondX, secondY, x, y]) {
  pen.bezierCurveTo(firstX, firstY, secondX, secondY, x, y);
}

/** @type {Figure} */
export function endPath(pen, style, [isClosed]) {
  if (isClosed) pen.closePath();
  if (style.fill !== NO_COLOR) pen.fill();
  if (hasStroke(style)) pen.stroke();
  pen.beginPath();
}
