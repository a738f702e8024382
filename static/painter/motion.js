// Where a shape is between two frames.

import { readLength } from "./units.js";

/** @import { Shape } from "./scene.js" */

export const STEPS_PER_SECOND = 60;
/** In steps: the time in which the error at a correction fades to about a third. */
const BLEND_TIME = 7;
/** In steps. This long after a correction, its error is too small to see. */
const BLEND_END = 99;

// The indexes of a pose, which is an array so that animations can address its parts by number.
export const X = 0;
export const Y = 1;
export const TURNS = 2;

/**
 * Where a shape is within its parent, before its animations.
 * @param {Shape} shape
 * @param {number} now In steps.
 * @param {number[]} [array] Receives the result, which saves allocating an array.
 * @returns {number[]} Its x, y and angle in turns.
 */
export function pose(shape, now, array) {
  const { error } = shape;
  const place = reckon(shape, now, array);
  const fade = fading(now - shape.corrected);
  place[X] += error[X] * fade;
  place[Y] += error[Y] * fade;
  // An angle catches up twice as fast.
  place[TURNS] += error[TURNS] * fade * fade;
  return place;
}

/**
 * A shape's pose by dead reckoning from the server's last update, with no correction blended in.
 * @param {Shape} shape
 * @param {number} now
 * @param {number[]} [place]
 */
export function reckon({ position, since, angle }, now, place = []) {
  const [x, y, speedX = 0, speedY = 0] = position;
  const seconds = (now - since) / STEPS_PER_SECOND;
  place[X] = readLength(x + speedX * seconds);
  place[Y] = readLength(y + speedY * seconds);
  place[TURNS] = angle;
  return place;
}

/**
 * The share of an error that still shows.
 * @param {number} steps Since the correction.
 */
export function fading(steps) {
  return steps > BLEND_END ? 0 : Math.exp(-Math.max(0, steps) / BLEND_TIME);
}
