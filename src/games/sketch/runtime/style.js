// Colours, lines, modes and transforms for what is drawn next.

import {
  CAPS, FILL, FINE, JOINS, NO_COLOR, RESET_MATRIX, ROTATE, SCALE, SHEAR, SMOOTH, STROKE, TINT, TRANSLATE, WEIGHT, WHITE,
} from "../static/canvas/commands.js";
import { unit } from "./angles.js";
import { packed } from "./color.js";
import { CENTER, CORNER, CORNERS, RADIUS } from "./constants.js";
import { write0, write1, write2 } from "./output.js";
import { pen, setCorners } from "./pen.js";

export { restorePen as pop, savePen as push } from "./pen.js";

/** @typedef {(first: any, second?: any, third?: any, fourth?: any) => void} TakesColor */

const MODES = [CORNER, CORNERS, CENTER, RADIUS];

/** @type {TakesColor} */
export function fill(first, second, third, fourth) {
  pen.fill = packed(first, second, third, fourth);
  write1(FILL, pen.fill);
}

export function noFill() {
  pen.fill = NO_COLOR;
  write1(FILL, NO_COLOR);
}

/** @type {TakesColor} */
export function stroke(first, second, third, fourth) {
  pen.stroke = packed(first, second, third, fourth);
  write1(STROKE, pen.stroke);
}

export function noStroke() {
  pen.stroke = NO_COLOR;
  write1(STROKE, NO_COLOR);
}

/** @type {TakesColor} */
export function tint(first, second, third, fourth) {
  pen.tint = packed(first, second, third, fourth);
  write1(TINT, pen.tint);
}

export function noTint() {
  pen.tint = WHITE;
  write1(TINT, WHITE);
}

export function strokeWeight(weight = 0) {
  if (!(weight >= 0)) return;
  pen.weight = weight;
  write1(WEIGHT, weight);
}

/** @param {any} cap */
export function strokeCap(cap) {
  if (CAPS.includes(cap)) setCorners({ ...pen.corners, cap: CAPS.indexOf(cap) });
}

/** @param {any} join */
export function strokeJoin(join) {
  if (JOINS.includes(join)) setCorners({ ...pen.corners, join: JOINS.indexOf(join) });
}

export function smooth() {
  pen.smooth = 1;
  write1(SMOOTH, 1);
}

export function noSmooth() {
  pen.smooth = 0;
  write1(SMOOTH, 0);
}

/** @param {string} mode */
export function rectMode(mode) {
  if (MODES.includes(mode)) pen.rectMode = mode;
}

/** @param {string} mode */
export function ellipseMode(mode) {
  if (MODES.includes(mode)) pen.ellipseMode = mode;
}

/** @param {string} mode */
export function imageMode(mode) {
  if (MODES.includes(mode) && mode !== RADIUS) pen.imageMode = mode;
}

/** @type {(x: any, y: number) => void} Also takes a vector. */
export function translate(x, y) {
  if (typeof x === "object") write2(TRANSLATE, x.x, x.y);
  else write2(TRANSLATE, x, y);
}

/** @param {number} angle */
export function rotate(angle) {
  write1(ROTATE, angle * unit * FINE);
}

/** @type {(x: any, y?: number) => void} Also takes a vector or a list. */
export function scale(x, y) {
  if (typeof x === "object") scale(x.x ?? x[0], x.y ?? x[1]);
  else write2(SCALE, x * FINE, (y ?? x) * FINE);
}

/** @param {number} angle */
export function shearX(angle) {
  write2(SHEAR, Math.tan(angle * unit) * FINE, 0);
}

/** @param {number} angle */
export function shearY(angle) {
  write2(SHEAR, 0, Math.tan(angle * unit) * FINE);
}

export function resetMatrix() {
  write0(RESET_MATRIX);
}
