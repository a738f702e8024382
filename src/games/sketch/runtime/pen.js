// How a sketch draws at this moment. Each frame begins by stating that anew, so that it can be painted by itself.

import * as command from "../static/canvas/commands.js";
import { CENTER, CORNER, RGB } from "./constants.js";
import { add, numberOf, write0, write1, write2, write4 } from "./output.js";

const FIRST = {
  fill: command.UNSET,
  stroke: command.UNSET,
  weight: 1,
  tint: command.WHITE,
  smooth: 1,
  corners: { cap: 0, join: 0 },
  font: { name: "sans-serif", size: 12, style: 0 },
  /** With a leading of 0, it follows the font's size. */
  layout: { align: 0, baseline: 0, leading: 0, breaksWords: 0 },
  rectMode: CORNER,
  ellipseMode: CENTER,
  imageMode: CORNER,
  colorMode: RGB,
};

export let pen = { ...FIRST };
/** @type {(typeof FIRST)[]} */
const saved = [];

export function savePen() {
  write0(command.PUSH);
  saved.push(pen);
  pen = { ...pen };
}

export function restorePen() {
  const outer = saved.pop();
  if (!outer) return;
  write0(command.POP);
  pen = outer;
}

/** @param {typeof FIRST} style */
export function takeUp(style) {
  pen = style;
  saved.length = 0;
}

/**
 * Goes on with no transform and nothing pushed. A browser starts from the same first style.
 * @param {typeof FIRST} style
 */
export function beginWith(style) {
  takeUp(style);
  if (pen.fill !== FIRST.fill) write1(command.FILL, pen.fill);
  if (pen.stroke !== FIRST.stroke) write1(command.STROKE, pen.stroke);
  if (pen.weight !== FIRST.weight) write1(command.WEIGHT, pen.weight);
  if (pen.tint !== FIRST.tint) write1(command.TINT, pen.tint);
  if (pen.smooth !== FIRST.smooth) write1(command.SMOOTH, pen.smooth);
  if (pen.corners !== FIRST.corners) setCorners(pen.corners);
  if (pen.font !== FIRST.font) setFont(pen.font);
  if (pen.layout !== FIRST.layout) setLayout(pen.layout);
}

/** @param {typeof FIRST.corners} corners */
export function setCorners(corners) {
  pen.corners = corners;
  write2(command.CORNERS, corners.cap, corners.join);
}

/** @param {typeof FIRST.font} font */
export function setFont(font) {
  pen.font = font;
  write2(command.FONT, font.size, font.style);
  add(numberOf(font.name));
}

/** @param {typeof FIRST.layout} layout */
export function setLayout(layout) {
  pen.layout = layout;
  write4(command.LAYOUT, layout.align, layout.baseline, layout.leading, layout.breaksWords);
}
