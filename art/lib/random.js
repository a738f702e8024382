// Seeded chance and noise, so that every run paints the same pictures.

import { createNoise2D } from "simplex-noise";

/** @typedef {(x: number, y: number) => number} Noise From about -1 to 1. */

/** Numbers from 0 up to 1, the same for the same seed. @param {string} seed */
export function chance(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
  };
}

/**
 * Layers of noise, each half as coarse as the one before.
 * @param {string} seed
 * @param {number} size The length of the coarsest bumps.
 * @returns {Noise}
 */
export function noise(seed, size, layers = 1, roughness = 0.5) {
  const simplex = createNoise2D(chance(seed));
  return (x, y) => {
    let [sum, total, weight, scale] = [0, 0, 1, 1 / size];
    for (let layer = 0; layer < layers; layer++) {
      sum += weight * simplex(x * scale + 31 * layer, y * scale);
      total += weight;
      weight *= roughness;
      scale *= 2.03;
    }
    return sum / total;
  };
}
