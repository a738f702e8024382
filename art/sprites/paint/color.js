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

/**
 * Light as paint for plain source-over drawing: it keeps its hue while faint, and burns out to white when strong.
 * @param {Color} color @param {number} strength @returns {Paint}
 */
export function glow(color, strength) {
  const [red, green, blue] = color.map((channel) => 1 - Math.exp(-Math.max(0, strength) * (channel ** 1.6 + 0.02)));
  return [red, green, blue, Math.max(red, green, blue)];
}

/** Lays paints on each other, the lowest first. @param {Paint[]} paints @returns {Paint} */
export const stack = (...paints) =>
  paints.reduce((below, above) => below.map((channel, index) => above[index] + channel * (1 - above[3])));

export const WHITE = rgb("#ffffff");
export const NIGHT = rgb("#05060f");
export const FIRE = rgb("#ff7a26");

/** From soot through embers to white heat. */
export const heat = ramp("#1c1214", "#6e160a", "#d63c0c", "#ff8a1c", "#ffd052", "#fffbe0");
