// Rectangles, ellipses and the like.

import {
  ARC, ARC_MODES, ELLIPSE, END_PATH, FINE, LINE, LINE_TO, MOVE_TO, POINT, RECT, ROUNDED,
} from "../static/canvas/commands.js";
import { unit } from "./angles.js";
import { writeBox, writeOval } from "./boxes.js";
import { TWO_PI } from "./constants.js";
import { add, write1, write2, write4 } from "./output.js";
import { pen } from "./pen.js";

/** In radians. An arc whose ends are nearer than this is a whole ellipse. */
const SMALLEST_GAP = 1e-5;

/** @type {(x: number, y: number, width: number, height?: number, ...radii: number[]) => void} */
export function rect(x, y, width, height, topLeft, topRight, bottomRight, bottomLeft) {
  writeBox(topLeft === undefined ? RECT : ROUNDED, pen.rectMode, x, y, width, height ?? width);
  if (topLeft === undefined) return;
  add(topLeft);
  add(topRight ?? topLeft);
  add(bottomRight ?? topRight ?? topLeft);
  add(bottomLeft ?? bottomRight ?? topRight ?? topLeft);
}

/** @type {(x: number, y: number, side: number, ...radii: number[]) => void} */
export function square(x, y, side, ...radii) {
  rect(x, y, side, side, ...radii);
}

/** @type {(x: number, y: number, width: number, height?: number) => void} */
export function ellipse(x, y, width, height) {
  writeOval(ELLIPSE, x, y, width, height ?? width);
}

/** @type {(x: number, y: number, diameter: number) => void} */
export function circle(x, y, diameter) {
  writeOval(ELLIPSE, x, y, diameter, diameter);
}

/** @type {(x: number, y: number, width: number, height: number, start: number, stop: number, mode?: string) => void} */
export function arc(x, y, width, height, start, stop, mode) {
  if (start === stop) return;
  const turns = ((stop - start) * unit) / TWO_PI;
  const isWhole = Math.abs(turns - Math.round(turns)) * TWO_PI < SMALLEST_GAP;
  writeOval(isWhole ? ELLIPSE : ARC, x, y, width, height);
  if (isWhole) return;
  add(start * unit * FINE);
  add(stop * unit * FINE);
  add(Math.max(0, ARC_MODES.indexOf(mode)));
}

/** @type {(x1: number, y1: number, x2: number, y2: number) => void} */
export function line(x1, y1, x2, y2) {
  write4(LINE, x1, y1, x2, y2);
}

/** @type {(x: any, y: number) => void} Also takes a vector. */
export function point(x, y) {
  if (typeof x === "object") write2(POINT, x.x, x.y);
  else write2(POINT, x, y);
}

/** @type {(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number) => void} */
export function triangle(x1, y1, x2, y2, x3, y3) {
  write2(MOVE_TO, x1, y1);
  write2(LINE_TO, x2, y2);
  write2(LINE_TO, x3, y3);
  write1(END_PATH, 1);
}

/** @type {(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, x4: number, y4: number) => void} */
export function quad(x1, y1, x2, y2, x3, y3, x4, y4) {
  write2(MOVE_TO, x1, y1);
  write2(LINE_TO, x2, y2);
  write2(LINE_TO, x3, y3);
  write2(LINE_TO, x4, y4);
  write1(END_PATH, 1);
}
