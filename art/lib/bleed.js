// Spreads a picture's colours into its transparent parts. A codec then has no edge to pay for there.

/** @import {Pixels} from "./output.js" */
/** @typedef {{data: Float32Array, width: number, height: number}} Level Red, green, blue, and how much they count. */

/** From this alpha on, a pixel keeps its colour. Below it, the colour shows less and less. */
const KEPT_ALPHA = 48;

/** @param {Level} level @returns {Level} */
function halved({ data, width, height }) {
  const [halfWidth, halfHeight] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const sums = new Float32Array(4 * halfWidth * halfHeight);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const to = 4 * (Math.floor(pixel / width / 2) * halfWidth + Math.floor((pixel % width) / 2));
    const weight = data[4 * pixel + 3];
    for (let channel = 0; channel < 3; channel++) sums[to + channel] += weight * data[4 * pixel + channel];
    sums[to + 3] += weight;
  }
  for (let at = 0; at < sums.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) sums[at + channel] /= sums[at + 3] || 1;
    sums[at + 3] = Math.min(1, sums[at + 3]);
  }
  return { data: sums, width: halfWidth, height: halfHeight };
}

/** Between the four nearest pixels. @param {Level} level @param {number} x @param {number} y @param {number} channel */
function sample({ data, width, height }, x, y, channel) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  let sum = 0;
  for (let row = top; row < top + 2; row++) {
    for (let column = left; column < left + 2; column++) {
      const pixel = Math.min(Math.max(row, 0), height - 1) * width + Math.min(Math.max(column, 0), width - 1);
      sum += (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * data[4 * pixel + channel];
    }
  }
  return sum;
}

/** Takes what each pixel lacks from a copy of half the size. @param {Level} level */
function fill(level) {
  const { data, width, height } = level;
  if (width * height === 1) return level;
  const coarse = fill(halved(level));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const lack = 1 - data[4 * pixel + 3];
    if (!lack) continue;
    const [x, y] = [(pixel % width) / 2 - 0.25, Math.floor(pixel / width) / 2 - 0.25];
    for (let channel = 0; channel < 3; channel++) {
      data[4 * pixel + channel] += lack * (sample(coarse, x, y, channel) - data[4 * pixel + channel]);
    }
  }
  return level;
}

/** @param {Pixels} pixels @returns {Pixels} */
export function bleed({ data, width, height }) {
  const weighted = Float32Array.from(data);
  for (let at = 3; at < data.length; at += 4) weighted[at] = Math.min(1, data[at] / KEPT_ALPHA);
  const bled = new Uint8ClampedArray(fill({ data: weighted, width, height }).data);
  for (let at = 3; at < data.length; at += 4) bled[at] = data[at];
  return { data: bled, width, height };
}
