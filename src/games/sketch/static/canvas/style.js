// What the commands before a shape have set, beyond what the canvas itself keeps.

import { NO_COLOR, UNSET, WHITE } from "./commands.js";

const HEX = 16;
const COLOR_DIGITS = 8;

export const FIRST_STYLE = {
  fill: UNSET,
  stroke: UNSET,
  weight: 1,
  tint: WHITE,
  font: "12px sans-serif",
  size: 12,
  align: 0,
  baseline: 0,
  leading: 0,
  breaksWords: 0,
};

/** @typedef {typeof FIRST_STYLE} Style */
/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {number} color As 0xRRGGBBAA. */
export function cssOf(color) {
  return `#${(color >>> 0).toString(HEX).padStart(COLOR_DIGITS, "0")}`;
}

/** @param {Style} style */
export function hasStroke({ stroke, weight }) {
  return stroke !== NO_COLOR && weight > 0;
}

/**
 * A canvas that is not on the page.
 * @type {(width?: number, height?: number) => Pen}
 */
export function newPen(width = 1, height = 1) {
  return /** @type {Pen} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
}
