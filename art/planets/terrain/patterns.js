// Patterns that plain noise cannot give: mountain ridges, cracked plates and honeycomb.

import { noise } from "../../lib/random.js";
import { clamp, hash, length } from "./maths.js";

/** @import {Noise} from "../../lib/random.js" */
/** @typedef {{edge: number, luck: number, x: number, y: number}} Tile
 * The distance to its edge, its own number from 0 up to 1, and the spot as seen from its middle. */

/** Sharp crests from 0 to about 1, rough on top and smooth in the valleys.
 * @param {string} seed @param {number} size @returns {Noise} */
export function ridges(seed, size, layers = 5) {
  const simplex = noise(seed, size);
  return (x, y) => {
    let sum = 0;
    for (let layer = 0, scale = 1, weight = 0.6; layer < layers; layer++, scale *= 2.1) {
      const crest = (1 - Math.abs(simplex(x * scale + 977 * layer, y * scale))) ** 2;
      sum += crest * weight;
      weight *= 0.47 * clamp(0.3 + crest * 1.2);
    }
    return sum;
  };
}

/** Peaks with flat faces and straight crests, from 0 to about 1. @param {number} size @returns {Noise} */
export function crags(size) {
  const layers = [1, 0.41, 0.15].map((share) => ({ share, weight: share ** 1.45, faces: plates(size * share) }));
  return warped((x, y) => {
    let sum = 0;
    for (const { share, weight, faces } of layers) {
      const tile = faces(x, y);
      sum += weight * Math.max(0, 0.9 - (1.9 * tile.edge) / (size * share));
    }
    return sum;
  }, size * 0.4, size * 0.045, 2);
}

/** Pushes a pattern about by up to `amount`, in swirls of the given size.
 * @template T @param {(x: number, y: number) => T} pattern @param {number} size @param {number} amount
 * @returns {(x: number, y: number) => T} */
export function warped(pattern, size, amount, layers = 1) {
  const across = noise(`across ${size}`, size, layers);
  const down = noise(`down ${size}`, size, layers);
  return (x, y) => pattern(x + amount * across(x, y), y + amount * down(x, y));
}

/** Irregular plates, as of dried mud or pack ice. The next call overwrites the answer.
 * @param {number} size @returns {(x: number, y: number) => Tile} */
export function plates(size) {
  const tile = { edge: 0, luck: 0, x: 0, y: 0 };
  const across = new Float64Array(9);
  const down = new Float64Array(9);
  return (x, y) => {
    let own = 0;
    for (let other = 0, least = Infinity; other < 9; other++) {
      const column = Math.floor(x / size) + (other % 3) - 1;
      const row = Math.floor(y / size) + Math.floor(other / 3) - 1;
      const luck = hash(column, row);
      across[other] = x - (column + luck) * size;
      down[other] = y - (row + hash(column, row, 1)) * size;
      const distance = across[other] ** 2 + down[other] ** 2;
      if (distance >= least) continue;
      least = distance;
      own = other;
      tile.luck = (luck * 97) % 1;
    }
    tile.x = across[own];
    tile.y = down[own];
    tile.edge = size;
    for (let other = 0; other < 9; other++) {
      if (other === own) continue;
      const lead = across[other] ** 2 + down[other] ** 2 - tile.x ** 2 - tile.y ** 2;
      tile.edge = Math.min(tile.edge, lead / (2 * length(across[other] - tile.x, down[other] - tile.y)));
    }
    return tile;
  };
}

/** Hexagons, `size` from flat to flat. The next call overwrites the answer.
 * @param {number} size @returns {(x: number, y: number) => Tile} */
export function honeycomb(size) {
  const tile = { edge: 0, luck: 0, x: 0, y: 0 };
  const tall = size * Math.sqrt(3);
  return (x, y) => {
    tile.edge = -1;
    // The middles lie on two rectangular lattices, one shifted by half a step.
    for (let shift = 0; shift < 1; shift += 0.5) {
      const column = Math.round(x / size - shift) + shift;
      const row = Math.round(y / tall - shift) + shift;
      const across = x - column * size;
      const down = y - row * tall;
      const edge = size / 2 - Math.max(Math.abs(across), Math.abs(across) / 2 + Math.abs(down) * 0.866);
      if (edge < tile.edge) continue;
      tile.edge = edge;
      tile.luck = hash(2 * column, 2 * row);
      tile.x = across;
      tile.y = down;
    }
    return tile;
  };
}
