// Lights that many effects are made of.

import { chance } from "../../lib/random.js";
import { glow } from "./color.js";
import { bell, ease, length, polar, rotate, TURN } from "./maths.js";
import { honeycomb } from "./shapes.js";

/** @import { Color } from "./color.js" */
/** @import { Raster, Shader } from "./raster.js" */

/** Falls from 1 in the middle to exactly nothing at `reach`. @param {number} distance @param {number} reach */
export const falloff = (distance, reach, sharpness = 3) =>
  Math.exp((-sharpness * distance) / reach) * ease(reach, reach * 0.35, distance);

/** @param {Color} color @param {number} reach @param {number} strength @returns {Shader} */
export const orb = (color, reach, strength, sharpness = 3) => (x, y) =>
  glow(color, strength * falloff(length(x, y), reach, sharpness));

/** A cross of diffraction spikes. @param {number} x @param {number} y @param {number} reach @param {number} width */
export function spikes(x, y, reach, width) {
  /** @param {number} along @param {number} across */
  const spike = (along, across) => falloff(along, reach) * bell(across, width * Math.max(0.3, 1 - along / reach));
  return spike(Math.abs(x), y) + spike(Math.abs(y), x);
}

/**
 * Noise that closes seamlessly around the origin, stretched along its rays.
 * @param {import("../../lib/random.js").Noise} field @param {number} angle @param {number} girth
 */
export function aroundNoise(field, angle, girth, shift = 0) {
  const [x, y] = polar(girth, angle);
  return field(x + shift, y - shift * 0.7);
}

/**
 * Streaks that fly outwards, each at its own speed.
 * @param {Raster} raster @param {string} seed
 * @param {{count: number, color: Color, reach: number, long: number, width: number, strength: number}} burst
 */
export function sparks(raster, seed, { count, color, reach, long, width, strength }) {
  const random = chance(seed);
  for (let spark = 0; spark < count; spark++) {
    const [angle, speed] = [((spark + random()) / count) * TURN, 0.55 + 0.45 * random()];
    /** @type {Shader} */
    const streak = (x, y) => {
      const [along, across] = rotate(x, y, -angle);
      const tail = along > 0 ? bell(along, width * 1.3) : falloff(-along, 3 * long * speed);
      return glow(color, strength * tail * (bell(across, width) + 0.06 * bell(across, width * 2.6)));
    };
    raster.dab(polar(reach * speed, angle), 3 * long + 4 * width, streak, "screen");
  }
}

/**
 * The walls of a honeycomb that is wrapped over a sphere.
 * @param {number} x @param {number} y @param {number} radius @param {number} pitch
 */
export function sphereMesh(x, y, radius, pitch) {
  const out = Math.min(0.999, length(x, y) / radius + 1e-6);
  const stretch = Math.asin(out) / out;
  return bell(honeycomb(x * stretch, y * stretch, pitch), 0.6 * stretch);
}
