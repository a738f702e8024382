// Colours, and how light and paint add up to a pixel.

import { clamp, mix } from "./maths.js";

/** @typedef {number[]} Color Red, green and blue from 0 to 1. */
/** @typedef {number[]} Paint Red, green, blue and alpha, premultiplied. */

/** @type {Paint} */
export const CLEAR = [0, 0, 0, 0];

/** @param {string} hex As in `#b983ff`. @returns {Color} */
export const rgb = (hex) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255);

/** The colour as an amount of light, which can be added and scaled. @param {string} hex @returns {Color} */
export const linear = (hex) => rgb(hex).map((channel) => channel ** 2.2);

/** @param {Color} from @param {Color} to @param {number} share @returns {Color} */
export const blend = (from, to, share) => from.map((channel, index) => mix(channel, to[index], share));

/** Evenly spaced colours, looked up from 0 to 1. @param {string[]} stops @returns {(share: number) => Color} */
export function ramp(...stops) {
  const colors = stops.map(rgb);
  return (share) => {
    const place = clamp(share, 0, 0.9999) * (colors.length - 1);
    return blend(colors[Math.floor(place)], colors[Math.floor(place) + 1], place % 1);
  };
}

/** @param {Color} color @param {number} alpha @returns {Paint} */
export function paint([red, green, blue], alpha) {
  const cover = clamp(alpha);
  return [red * cover, green * cover, blue * cover, cover];
}

/** @param {number} channel @param {number} strength */
const exposed = (channel, strength) => 1 - Math.exp(-strength * (channel * (0.25 + 0.75 * channel) + 0.02));

/**
 * Light as paint for plain source-over drawing: it keeps its hue while faint, and burns out to white when strong.
 * @param {Color} color @param {number} strength @returns {Paint}
 */
export function glow(color, strength) {
  if (strength < 0.002) return CLEAR;
  const red = exposed(color[0], strength);
  const green = exposed(color[1], strength);
  const blue = exposed(color[2], strength);
  return [red, green, blue, Math.max(red, green, blue)];
}

/** Lays paints on each other, the lowest first. @param {Paint[]} paints @returns {Paint} */
export function stack(...paints) {
  const sum = [0, 0, 0, 0];
  for (const above of paints) {
    for (let part = 0; part < 4; part++) sum[part] = above[part] + sum[part] * (1 - above[3]);
  }
  return sum;
}

export const WHITE = rgb("#ffffff");
export const NIGHT = rgb("#05060f");
export const FIRE = rgb("#ff7a26");

/** From soot through embers to white heat. */
export const heat = ramp("#1c1214", "#6e160a", "#d63c0c", "#ff8a1c", "#ffd052", "#fffbe0");
