// The small curves that all the painting is made of.

/** @typedef {[number, number]} Point */

export const TURN = 2 * Math.PI;

/** @param {number} value */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** Rises smoothly from 0 at `from` to 1 at `to`, whichever is larger. @type {typeof mix} */
export function ease(from, to, value) {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** 1 at no offset, and next to nothing beyond two widths. @param {number} offset @param {number} width */
export const bell = (offset, width) => Math.exp(-((offset / width) ** 2));

/** The way to the nearest multiple of `period`. @param {number} value @param {number} period */
export const wrap = (value, period) => value - period * Math.round(value / period);

/** Several times faster than `Math.hypot`. @param {number} x @param {number} y */
export const length = (x, y, z = 0) => Math.sqrt(x * x + y * y + z * z);

/** @param {number} radius @param {number} angle @returns {Point} */
export const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];

/** @param {number} x @param {number} y @param {number} angle @returns {Point} */
export function rotate(x, y, angle) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A number from 0 up to 1 that belongs to three whole numbers. @param {number} x @param {number} y */
export function hash(x, y, z = 0) {
  let bits = Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 113, 0x165667b1) ^ Math.imul(z + 29, 0x1b873593);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
