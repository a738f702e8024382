// Reads the units of src/engine/draw/units.rs. The wire has whole numbers only, so it counts lengths in quarters,
// fractions in 256ths and scales in 4096ths.

const QUARTERS = 4;
export const SHARES = 256;
const SCALE_STEPS = 4096;

const HEXADECIMAL = 16;
const COLOR_DIGITS = "rrggbbaa".length;

/** @param {number} quarters */
export function readLength(quarters) {
  return quarters / QUARTERS;
}

/** @param {number} shares */
export function readShare(shares) {
  return shares / SHARES;
}

/** @param {number} steps */
export function readScale(steps) {
  return steps / SCALE_STEPS;
}

/** @param {number} rgba */
export function readColor(rgba) {
  return `#${rgba.toString(HEXADECIMAL).padStart(COLOR_DIGITS, "0")}`;
}
