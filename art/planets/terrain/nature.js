// What grows and lies about on more than one planet: boulders, trees, palms and water.

import { noise } from "../../lib/random.js";
import { arch, bell, fade, hash, length, offGrid, ramp, rgb, TAU, toward } from "./maths.js";
import { plates, warped } from "./patterns.js";
import { Site } from "./site.js";

/** @import {Land} from "./land.js" */
/** @import {Colour, Point} from "./maths.js" */

/** A stone with flat faces. @param {Land} land @param {Point} at @param {number} radius @param {Colour} colour */
export function boulder(land, at, radius, colour) {
  const faces = Array.from({ length: 7 }, (_, face) => {
    const luck = hash(at[0] | 0, at[1] | 0, face);
    return toward([0, 0], ((face + luck) * TAU) / 7, 1 + ((luck * 31) % 1) * 0.5);
  });
  /** @type {(x: number, y: number) => number} */
  const inside = (x, y) => faces.reduce((least, face) => Math.min(least, radius - x * face[0] - y * face[1]), radius);
  new Site(land, at).add({ reach: radius * 1.4, inside }, (depth, x) => {
    return Math.min(depth * 1.4, radius * 0.45 + depth * 0.4, radius * 0.7 + x * 0.15);
  }, { colour });
}

const leaves = noise("leaves", 7.5);

/** A crown of many leafy clumps, lighter toward the top.
 * @param {Land} land @param {Point} at @param {number} floor @param {number} radius @param {Colour} colour */
export function tree(land, at, floor, radius, colour) {
  const { data } = land.height;
  const clumps = Math.round(5 + radius * 0.55);
  for (let clump = 0; clump < clumps; clump++) {
    const luck = hash(at[0] | 0, at[1] | 0, clump);
    const out = Math.sqrt(clump / clumps);
    const size = (2.6 + radius * 0.2) * (0.85 + luck * 0.4);
    const base = floor + radius * (0.25 + 0.65 * arch(out));
    land.near(toward(at, clump * 2.4 + radius * 9 + luck * 0.5, out * radius * 0.8), size * 1.1, (cell, x, y) => {
      const leaf = leaves(x + at[0] + clump * 7, y + at[1]);
      const swell = arch(length(x, y) / (size * (0.95 + 0.16 * leaf)));
      const height = base + size * 0.55 * swell + leaf * 0.55;
      if (swell === 0 || height < data[cell]) return;
      data[cell] = height;
      land.paint(cell, colour);
      land.tone(cell, (1.15 - 0.5 * out * out + 0.2 * luck) * (0.7 + 0.3 * swell));
    });
  }
}

const FROND = ramp("#2c4a26", "#66803a");

/** @param {Land} land @param {Point} at @param {number} radius */
export function palm(land, at, radius) {
  /** @type {(x: number, y: number) => number} */
  const inside = (x, y) => {
    const out = length(x, y);
    const aside = offGrid(Math.atan2(y, x) + out * 0.012, TAU / 7) * out;
    return Math.min(radius - out, radius * 0.17 * Math.sin((Math.PI * (out + 3)) / (radius + 3)) - aside);
  };
  const colour = FROND(hash(at[0] | 0, at[1] | 0));
  new Site(land, at, at[0]).add({ reach: radius, inside }, (depth, x, y) => {
    return 2 + radius * 0.5 * arch(length(x, y) / radius) + depth * 0.6;
  }, { colour });
}

const WATER = ramp("#5c8c7c", "#2c7074", "#1d566a", "#16445e", "#123650");
const FOAM = rgb("#b5d2cb");

/** Fills with water all that is below height 0. @param {Land} land @param {number} deep Where it is darkest. */
export function flood(land, deep) {
  const { data } = land.height;
  const surf = noise("surf", 40, 2);
  const waves = warped(plates(34), 36, 8);
  land.everywhere((cell, x, y) => {
    const depth = -data[cell];
    if (depth <= 0) return;
    const broken = surf(x, y);
    land.paint(cell, WATER(Math.sqrt(depth / deep) - 0.12), fade(-0.6, 1.6, depth));
    const breaker = bell(depth - 2 - broken, 0.3) * fade(-0.2, 0.5, broken);
    land.paint(cell, FOAM, 0.4 * bell(depth - 0.3, 0.3) + 0.22 * breaker);
    const caustic = fade(3.5, 0, waves(x, y * 1.6).edge) * fade(-0.6, 0.6, broken);
    land.tone(cell, 1 + 0.5 * caustic * fade(deep * 1.5, 0, depth));
    land.gloss.data[cell] = fade(0, 2, depth);
    data[cell] = 0;
  });
}
