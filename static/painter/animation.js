// Plays the animations of src/engine/draw/animation.rs.

import { TURN } from "./pen.js";
import { pose } from "./motion.js";
import { SHARES } from "./units.js";

/** @import { Moment } from "./paint.js" */
/** @import { Shape } from "./scene.js" */

// The channels are what an animation can change: the X, Y and TURNS of a pose, and these three. An animation multiplies
// the scale and the opacity, and adds to the others.
export const FRAME = 3;
export const SCALE = 4;
export const OPACITY = 5;

// How an animation repeats.
export const ONCE = 0;
export const LOOP = 1;
export const WAVE = 2;

const NUMBERS_PER_ANIMATION = 6;
/** For a viewer who asks for less motion, whatever would flicker or pulse rests at this share of its period. */
const CALM_CYCLE = 0.4;

/** @type {number[]} All shapes share this array, so that painting makes no garbage. */
const channels = [];

/**
 * @param {Shape} shape
 * @param {Moment} moment
 * @param {number} born The step from which an animation that runs once is timed.
 * @returns {number[]} The value of each channel, until the next call.
 */
export function animate(shape, { now, calm }, born) {
  const { animations } = shape;
  pose(shape, now, channels);
  channels[FRAME] = 0;
  channels[SCALE] = shape.scale;
  channels[OPACITY] = shape.opacity;
  for (let start = 0; start < animations.length; start += NUMBERS_PER_ANIMATION) {
    const [channel, repeat, from, to, period, phase] = animations.slice(start, start + NUMBERS_PER_ANIMATION);
    const periods = (repeat === ONCE ? now - born : now) / period + phase / SHARES;
    const share = progress(repeat, periods, calm && channel >= FRAME);
    const value = (from + (to - from) * share) / SHARES;
    if (channel >= SCALE) channels[channel] *= value;
    else channels[channel] += value;
  }
  return channels;
}

/**
 * How far an animation is from its first value toward its last, from 0 to 1.
 * @param {number} repeat
 * @param {number} periods How many have gone by.
 * @param {boolean} rests Whether a repeating animation is to stand still.
 */
function progress(repeat, periods, rests) {
  if (repeat === ONCE) {
    const remaining = 1 - Math.min(Math.max(periods, 0), 1);
    return 1 - remaining ** 2;
  }
  const cycle = rests ? CALM_CYCLE : periods % 1;
  return repeat === WAVE ? (1 - Math.cos(cycle * TURN)) / 2 : cycle;
}
