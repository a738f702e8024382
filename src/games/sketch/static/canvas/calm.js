// Spares a player who has asked for less motion a picture that flashes.

import { newPen } from "./style.js";

/** @import { Pen } from "./style.js" */

const LEVELS = 256;
const CHANNELS = 4;
/** The most that a background's red, green or blue changes in one frame. */
const FADING_STEP = 4;

/** The picture is judged from this many points along each side. */
const SAMPLES = 16;
/** A change in the whole picture's red, green or blue that counts as half a flash. */
const LARGE_CHANGE = 16;
/** In ms. It allows one flash a second, where WCAG allows three. */
const REST = 500;

/** Fades a background to its new colour, so that the game can still be played on one that strobes. */
export class Fader {
  /** The last background that it gave was not yet the one that was wanted. */
  isBehind = false;
  /** @type {number[] | undefined} As they were in the last frame, and as they are in this one. */
  #before;
  /** @type {number[] | undefined} */
  #shown;

  beginFrame() {
    this.#before = this.#shown;
  }

  /** @param {number} color As 0xRRGGBBAA. */
  fade(color) {
    if (color % LEVELS !== LEVELS - 1) return color;
    const wanted = [CHANNELS - 1, 2, 1].map((place) => Math.floor(color / LEVELS ** place) % LEVELS);
    const before = this.#before ?? wanted;
    const shown = before.map((was, part) => Math.max(was - FADING_STEP, Math.min(wanted[part], was + FADING_STEP)));
    this.#shown = shown;
    this.isBehind = shown.some((level, part) => level !== wanted[part]);
    return [...shown, LEVELS - 1].reduce((sum, level) => sum * LEVELS + level);
  }
}

/** Holds the last picture in place of one that would make a flash, whatever shapes that is made of. */
export class FlashGuard {
  #sample = newPen(SAMPLES, SAMPLES);
  #held = newPen();
  /** @type {number[] | undefined} */
  #levels;
  #lastChange = -Infinity;

  /** @type {(pen: Pen, box: number[], time: number) => void} */
  check(pen, [left, top, width, height], time) {
    this.#sample.drawImage(pen.canvas, left, top, width, height, 0, 0, SAMPLES, SAMPLES);
    const levels = meanLevels(this.#sample.getImageData(0, 0, SAMPLES, SAMPLES).data);
    const isLarge = this.#levels?.some((level, part) => Math.abs(level - levels[part]) > LARGE_CHANGE);
    if (isLarge && time - this.#lastChange < REST) {
      pen.drawImage(this.#held.canvas, left, top, width, height);
      return;
    }
    if (isLarge) this.#lastChange = time;
    this.#levels = levels;
    Object.assign(this.#held.canvas, { width, height });
    this.#held.drawImage(pen.canvas, -left, -top);
  }
}

/** @param {Uint8ClampedArray} pixels */
function meanLevels(pixels) {
  const means = Array(CHANNELS).fill(0);
  for (const [index, level] of pixels.entries()) means[index % CHANNELS] += level / SAMPLES ** 2;
  return means;
}
