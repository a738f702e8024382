// What a sketch can do with colours.

import { clamp, Color, fromMode, inMode, maxes, sharesOf } from "./color.js";
import { HSB, HSL, RGB } from "./constants.js";
import { pen } from "./pen.js";

/** @type {(first: any, second?: any, third?: any, fourth?: any) => Color} */
export function color(first, second, third, fourth) {
  return first instanceof Color ? first : new Color(sharesOf(first, second, third, fourth));
}

/** @type {(mode: string, ...most: number[]) => void} */
export function colorMode(mode, ...most) {
  if (!Object.hasOwn(maxes, mode)) return;
  pen.colorMode = mode;
  if (most.length === 1) maxes[mode] = Array(4).fill(most[0]);
  if (most.length >= 3) maxes[mode] = maxes[mode].map((old, part) => most[part] ?? old);
}

/** @type {(first: any, second: any, share: number) => Color} */
export function lerpColor(first, second, share) {
  const mode = pen.colorMode;
  const [from, to] = [first, second].map((end) => inMode(mode, sharesOf(end)));
  const ways = to.map((value, part) => value - from[part]);
  // A hue goes the shorter way round.
  if (mode !== RGB && Math.abs(ways[0]) > 0.5) ways[0] -= Math.sign(ways[0]);
  const parts = from.map((value, part) => value + clamp(share) * ways[part]);
  if (mode !== RGB) parts[0] = (parts[0] + 1) % 1;
  return new Color(fromMode(mode, parts));
}

/** @type {(mode: () => string, part: number) => (color: any) => number} */
const reading = (mode, part) => (value) => inMode(mode(), sharesOf(value))[part] * maxes[mode()][part];
const withHue = () => (pen.colorMode === HSB ? HSB : HSL);

export const red = reading(() => RGB, 0);
export const green = reading(() => RGB, 1);
export const blue = reading(() => RGB, 2);
export const alpha = reading(() => pen.colorMode, 3);
export const hue = reading(withHue, 0);
export const saturation = reading(withHue, 1);
export const brightness = reading(() => HSB, 2);
export const lightness = reading(() => HSL, 2);
