// Numbers.

import { setUnit, unit } from "./angles.js";
import { DEGREES, RADIANS } from "./constants.js";

/** @typedef {(number: number) => number} Unary */

export const { abs, ceil, exp, floor, log, pow, sqrt } = Math;

/** @type {Unary} */
export const sq = (number) => number * number;
/** @type {Unary} */
export const fract = (number) => number - floor(number);
/** @type {Unary} */
export const radians = (angle) => angle * (Math.PI / 180);
/** @type {Unary} */
export const degrees = (angle) => angle * (180 / Math.PI);
/** @type {Unary} */
export const sin = (angle) => Math.sin(angle * unit);
/** @type {Unary} */
export const cos = (angle) => Math.cos(angle * unit);
/** @type {Unary} */
export const tan = (angle) => Math.tan(angle * unit);
/** @type {Unary} */
export const asin = (ratio) => Math.asin(ratio) / unit;
/** @type {Unary} */
export const acos = (ratio) => Math.acos(ratio) / unit;
/** @type {Unary} */
export const atan = (ratio) => Math.atan(ratio) / unit;
/** @type {(y: number, x: number) => number} */
export const atan2 = (y, x) => Math.atan2(y, x) / unit;
/** @type {(x: number, y: number) => number} */
export const mag = (x, y) => sqrt(x * x + y * y);
/** @type {(from: number, to: number, share: number) => number} */
export const lerp = (from, to, share) => from + share * (to - from);
/** @type {(number: number, low: number, high: number) => number} */
export const norm = (number, low, high) => (number - low) / (high - low);
/** @type {(number: number, low: number, high: number) => number} */
export const constrain = (number, low, high) => Math.max(low, Math.min(high, number));
/** @type {(...numbers: any[]) => number} */
export const min = (...numbers) => Math.min(...(Array.isArray(numbers[0]) ? numbers[0] : numbers));
/** @type {(...numbers: any[]) => number} */
export const max = (...numbers) => Math.max(...(Array.isArray(numbers[0]) ? numbers[0] : numbers));

/** @type {(number: number, decimals?: number) => number} */
export function round(number, decimals) {
  return decimals ? Math.round(number * 10 ** decimals) / 10 ** decimals : Math.round(number);
}

/**
 * Between two points in the plane, or with six numbers in space.
 * @type {(a: number, b: number, c: number, d: number, e?: number, f?: number) => number}
 */
export function dist(a, b, c, d, e, f) {
  if (f === undefined) return sqrt((c - a) * (c - a) + (d - b) * (d - b));
  return Math.hypot(d - a, Number(e) - b, f - c);
}

/** @type {(number: number, low: number, high: number, from: number, to: number, staysWithin?: boolean) => number} */
export function map(number, low, high, from, to, staysWithin) {
  const mapped = ((number - low) / (high - low)) * (to - from) + from;
  return staysWithin ? constrain(mapped, Math.min(from, to), Math.max(from, to)) : mapped;
}

/** @param {string} [mode] */
export function angleMode(mode) {
  if (mode === DEGREES || mode === RADIANS) setUnit(mode === DEGREES);
  return unit === 1 ? RADIANS : DEGREES;
}
