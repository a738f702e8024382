// Chance and noise. With a seed they give the numbers that p5.js gives.

// The linear congruential generator of Numerical Recipes.
const MULTIPLIER = 1664525;
const INCREMENT = 1013904223;
const MODULUS = 2 ** 32;

// Noise is read from a ring of random heights, in which a step along y or z is this many places.
const HEIGHTS = 4096;
const Y_STEP = 16;
const Z_STEP = 256;

let next = () => Math.random();
/** @type {number[] | undefined} */
let heights;
let octaves = 4;
let falloff = 0.5;

/** @param {number} seed */
export function randomSeed(seed) {
  next = seeded(seed);
}

/** @type {(first?: any, second?: number) => any} */
export function random(first, second) {
  const share = next();
  if (second !== undefined) return Math.min(first, second) + share * Math.abs(second - first);
  if (first === undefined) return share;
  return Array.isArray(first) ? first[Math.floor(share * first.length)] : share * first;
}

export function randomGaussian(mean = 0, deviation = 1) {
  return mean + deviation * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
}

/** @type {(list: unknown[], inPlace?: boolean) => unknown[]} */
export function shuffle(list, inPlace) {
  const items = inPlace ? list : list.slice();
  for (let count = items.length; count > 1; count--) {
    const picked = Math.floor(next() * count);
    const item = items[picked];
    items[picked] = items[count - 1];
    items[count - 1] = item;
  }
  return items;
}

/** @param {number} seed */
export function noiseSeed(seed) {
  heights = Array.from({ length: HEIGHTS }, seeded(seed));
}

/** @type {(count: number, share?: number) => void} */
export function noiseDetail(count, share = 0) {
  if (count > 0) octaves = count;
  if (share > 0) falloff = share;
}

/** @param {number} x */
export function noise(x, y = 0, z = 0) {
  heights ??= Array.from({ length: HEIGHTS }, Math.random);
  let sum = 0;
  for (let octave = 0, size = 1, weight = 0.5; octave < octaves; octave++, size *= 2, weight *= falloff) {
    sum += weight * heightAt(heights, Math.abs(x) * size, Math.abs(y) * size, Math.abs(z) * size);
  }
  return sum;
}

/** @type {(ring: number[], x: number, y: number, z: number) => number} */
function heightAt(ring, x, y, z) {
  const corner = Math.floor(x) + Y_STEP * Math.floor(y) + Z_STEP * Math.floor(z);
  const near = heightInPlane(ring, corner, eased(x), eased(y));
  return z ? near + eased(z) * (heightInPlane(ring, corner + Z_STEP, eased(x), eased(y)) - near) : near;
}

/** @type {(ring: number[], corner: number, across: number, down: number) => number} */
function heightInPlane(ring, corner, across, down) {
  const upper = ring[corner % HEIGHTS] * (1 - across) + ring[(corner + 1) % HEIGHTS] * across;
  const lower = ring[(corner + Y_STEP) % HEIGHTS] * (1 - across) + ring[(corner + Y_STEP + 1) % HEIGHTS] * across;
  return upper + down * (lower - upper);
}

/** @param {number} number */
function eased(number) {
  return (1 - Math.cos(Math.PI * (number - Math.floor(number)))) / 2;
}

/** @param {number} seed */
function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (MULTIPLIER * state + INCREMENT) % MODULUS;
    return state / MODULUS;
  };
}
