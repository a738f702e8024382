// A black hole, found by following each ray of light as gravity bends it through the accretion disc.

import { noise } from "../../lib/random.js";
import { CLEAR, glow, paint, ramp, rgb, stack } from "../paint/color.js";
import { aroundNoise, falloff } from "../paint/lights.js";
import { bell, ease, length, mix, polar, rotate } from "../paint/maths.js";
import { painted } from "../sprite.js";

/** Units per horizon radius. The shadow is 2.6 horizons in radius. */
const HORIZON = 23;
const SHADOW = 2.6 * HORIZON;
const [INNER_EDGE, OUTER_EDGE] = [2.2, 7.5];
const [TILT_COS, TILT_SIN] = polar(1, 0.2);
const ROLL = 0.14;

const gas = noise("accretion", 1, 3, 0.6);
const temperature = ramp("#4a1048", "#b8301c", "#ff8020", "#ffcc70", "#fffaf0");

/** Where a ray crosses the disc, the farthest crossing first. @param {number} x @param {number} y In horizons. */
function crossings(x, y) {
  const spin = x * x + y * y;
  const found = [];
  let [z, speedX, speedY, speedZ] = [14, 0, 0, -1];
  for (let radius = length(x, y, z), step = 0; radius > 1 && radius < 18 && step < 400; step++) {
    const [stride, before] = [0.045 * radius, z * TILT_SIN - y * TILT_COS];
    const pull = (-1.5 * spin * stride) / radius ** 5;
    speedX += pull * x;
    speedY += pull * y;
    speedZ += pull * z;
    x += speedX * stride;
    y += speedY * stride;
    z += speedZ * stride;
    radius = length(x, y, z);
    const after = z * TILT_SIN - y * TILT_COS;
    if (before * after < 0) {
      const back = (stride * after) / (after - before);
      found.unshift([x - speedX * back, (z - speedZ * back) * TILT_COS + (y - speedY * back) * TILT_SIN]);
    }
  }
  return found;
}

/** @param {number[]} place @param {number} time */
function disc([x, y], time) {
  const [radius, angle] = [length(x, y), Math.atan2(y, x)];
  if (radius > OUTER_EDGE) return CLEAR;
  /** @param {number} moment */
  const flow = (moment) => aroundNoise(gas, angle + (moment * 3) / radius, 0.9, radius * 1.5);
  // Fading into the flow of one loop earlier hides the seam.
  const streaks = mix(flow(time), flow(time - 1), time) / length(time, 1 - time);
  const approaching = -x / radius;
  const warmth = 0.95 * ease(OUTER_EDGE + 0.6, INNER_EDGE - 0.8, radius) + 0.14 * approaching + 0.24 * streaks;
  const thickness = ease(INNER_EDGE, INNER_EDGE + 0.4, radius) * ease(OUTER_EDGE, OUTER_EDGE - 2.8, radius);
  return paint(temperature(warmth), thickness);
}

export const blackHole = painted({ size: [360, 220], density: 0.7, frames: 6 }, (raster, time) =>
  raster.over((x, y) => {
    const radius = length(x, y);
    const haze = 1.3 * falloff(length(x / 1.65, y), 106, 1.6) * ease(SHADOW - 8, SHADOW, radius);
    const [behind, inFront] = [glow(rgb("#ff7848"), haze), glow(rgb("#ffc890"), 5 * bell(radius - SHADOW, 1.3))];
    const passes = crossings(...rotate(x / HORIZON, y / HORIZON, ROLL)).slice(-2).map((place) => disc(place, time));
    return stack(paint([0, 0, 0], ease(SHADOW + 5, SHADOW, radius)), behind, inFront, ...passes);
  }),
);
