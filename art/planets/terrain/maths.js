// The small functions that all shapes and colours are made of.

/** @typedef {[number, number]} Point In world units from the planet's centre, y down. */
/** @typedef {[number, number, number]} Colour Linear light, so that it can be added and multiplied. */

export const TAU = 2 * Math.PI;

/** @param {number} value */
export const clamp = (value, low = 0, high = 1) => (value < low ? low : value > high ? high : value);

/** @param {number} from @param {number} to @param {number} amount */
export const mix = (from, to, amount) => from + (to - from) * amount;

/** @param {number} value */
export const fraction = (value) => value - Math.floor(value);

/** Several times as fast as `Math.hypot`. @param {number} x @param {number} y */
export const length = (x, y) => Math.sqrt(x * x + y * y);

/** Eases from 0 at `from` to 1 at `to`; either may be the larger. @param {number} from @param {number} to
 * @param {number} value */
export function fade(from, to, value) {
  const part = clamp((value - from) / (to - from));
  return part * part * (3 - 2 * part);
}

/** 1 at 0, and nearly gone at twice the `width`. @param {number} value @param {number} width */
export const bell = (value, width) => Math.exp(-(value * value) / (width * width));

/** The height of a half circle of radius 1. @param {number} across */
export const arch = (across) => Math.sqrt(Math.max(0, 1 - across * across));

/** How far `value` is from the nearest multiple of `period`. @param {number} value @param {number} period */
export const offGrid = (value, period) => Math.abs(value - Math.round(value / period) * period);

/** Turns a slope into stairs, of which the risers take the share `riser`. @param {number} value @param {number} step */
export const terrace = (value, step, riser = 0.3) =>
  step * (Math.floor(value / step) + fade(1 - riser, 1, fraction(value / step)));

/** A number from 0 up to 1 for each pair of whole numbers. @param {number} column @param {number} row */
export function hash(column, row, salt = 0) {
  const once = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  const thrice = Math.imul(twice ^ (twice >>> 13), 0xc2b2ae35);
  return ((thrice ^ (thrice >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {Point} from @param {number} angle @param {number} distance @returns {Point} */
export const toward = ([x, y], angle, distance) => [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];

/** The distance to the nearest of `points`. @param {Point[]} points @param {number} x @param {number} y */
export function nearest(points, x, y) {
  let least = Infinity;
  for (const point of points) least = Math.min(least, (x - point[0]) ** 2 + (y - point[1]) ** 2);
  return Math.sqrt(least);
}

/** @param {string} hex As in CSS. @returns {Colour} */
export function rgb(hex, strength = 1) {
  const channel = (/** @type {number} */ at) => strength * (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2;
  return [channel(1), channel(3), channel(5)];
}

/** Moves `colour` toward `other`, in place. @param {Colour} colour @param {Colour} other @param {number} amount */
export function blend(colour, other, amount) {
  for (let channel = 0; channel < 3; channel++) colour[channel] += (other[channel] - colour[channel]) * amount;
  return colour;
}

/** Adds the light `other` to `colour`, in place. @param {Colour} colour @param {Colour} other @param {number} amount */
export function add(colour, other, amount) {
  for (let channel = 0; channel < 3; channel++) colour[channel] += other[channel] * amount;
  return colour;
}

/** A gradient from 0 to 1. Its colours are shared: copy before changing one. @param {string[]} hexes */
export function ramp(...hexes) {
  const table = Array.from({ length: 256 }, (_, index) => {
    const place = (index / 255) * (hexes.length - 1);
    return blend(rgb(hexes[Math.floor(place)]), rgb(hexes[Math.ceil(place)]), fraction(place));
  });
  return (/** @type {number} */ place) => table[Math.round(clamp(place) * 255)];
}
