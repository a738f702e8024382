// What grows and lies about on more than one planet: boulders, trees, palms and water.

import { noise } from "../../lib/random.js";
import { arch, bell, fade, hash, length, offGrid, ramp, rgb, TAU, toward } from "./maths.js";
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
    land.near(toward(at, clump * 2.4 + radius * 9 + luck * 0.5, out * radius * 0.8), size, (cell, x, y) => {
      const height = base + size * 0.6 * arch(length(x, y) / size);
      if (height < data[cell]) return;
      data[cell] = height;
      land.paint(cell, colour);
      land.tone(cell, 1.1 - 0.45 * out * out + 0.2 * luck);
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

const WATER = ramp("#5c9a8c", "#2b7f86", "#1b6078", "#154a68", "#113a5a");
const FOAM = rgb("#b5d2cb");

/** Fills with water all that is below height 0. @param {Land} land @param {number} deep Where it is darkest. */
export function flood(land, deep) {
  const { data } = land.height;
  const surf = noise("surf", 40, 2);
  const waves = noise("waves", 22, 2);
  land.everywhere((cell, x, y) => {
    const depth = -data[cell];
    if (depth <= 0) return;
    const broken = surf(x, y);
    land.paint(cell, WATER(Math.sqrt(depth / deep) - 0.12), fade(-0.6, 1.6, depth));
    land.paint(cell, FOAM, 0.4 * bell(depth - 0.3, 0.3) + 0.25 * bell(depth - 2 - broken, 0.3) * fade(-0.2, 0.5, broken));
    land.tone(cell, 1 + 0.2 * fade(0.3, 0.7, waves(x * 0.6 + y * 0.3, y * 2 - x)));
    land.gloss.data[cell] = fade(0, 2, depth);
    data[cell] = 0;
  });
}
