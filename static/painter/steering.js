// Shows at once what keys and thumbs will do to the shapes of src/engine/draw/shape/steering.rs.
//
// Each change of direction is a turn, with a number. The server says which one it had last. The steered shape shows
// where the server has it, plus the way that it will go until the server has caught up with the present.

import { TURN } from "./pen.js";
import { fading, pose, reckon, STEERED, STEPS_PER_SECOND, TRIGGERED } from "./scene.js";

/** @import { Scene, Shape } from "./scene.js" */

/** @typedef {[x: number, y: number, isDown: boolean, origin?: number[]]} Pointer Only a finger has an origin. */

/**
 * @typedef {object} Turn
 * @property {number} [number]
 * @property {number} step When it was made.
 * @property {number} [angle] In radians. With none, the shape stands.
 */

// In steps.
/** With no answer for this long, the shape waits. */
const MAX_LEAD = 24;
/** Others' courses cannot be guessed for longer. */
const MAX_AHEAD = 8;
/** A longer lead makes larger errors. At this one they fade half as fast, so that a slowed shape never backs. */
const SLOWING_LEAD = 7;
/** This near to a shot, the server needs to know the aim. */
const AIMING_TIME = 9;

/** The share of a new lead that others take on in each frame, so that they do not jump. */
const EASING = 0.03;
/** So many fit in one byte. */
const TURN_NUMBERS = 128;

export class Steering {
  /** A shot is about to leave. */
  isAiming = false;

  #scene;
  /** @type {Turn[]} The last that the server has had, and all since. */
  #turns = [];
  #turnCount = 0;
  /** In steps: how long the first of them took to come back. */
  #lead = 0;
  /** The step that was painted last. What is pressed counts from then, and so shows in the very next frame. */
  #painted = 0;
  #fired = 0;
  /** By how much the steered shape was off at the last frame from the server, and when that came. */
  #error = [0, 0];
  #corrected = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * @param {Set<string>} keys Those that are held.
   * @param {Pointer[]} pointers
   * @returns {number | undefined} The number of the turn, if they make one.
   */
  follow(keys, pointers) {
    const steered = this.#shapeThatIs(STEERED);
    const flash = this.#shapeThatIs(TRIGGERED);
    this.isAiming = false;
    if (steered && flash && angleOf(flash, keys, pointers) !== undefined) this.#pullTrigger(flash);
    if (flash) flash.born = this.#fired;

    const angle = steered && angleOf(steered, keys, pointers);
    // What is held when a shape comes to be steered is no news to the server. The shape gains its lead bit by bit.
    if (!steered) this.#turns = [];
    else this.#turns[0] ??= { step: this.#painted, angle };
    if (angle === this.#turns[this.#turns.length - 1]?.angle) return;
    const number = ++this.#turnCount % TURN_NUMBERS;
    this.#turns.push({ number, step: this.#painted, angle });
    return number;
  }

  /**
   * Call it before each painting.
   * @param {number} now In steps.
   */
  show(now) {
    this.#painted = now;
    this.#scene.ahead += (Math.min(this.#lead, MAX_AHEAD) - this.#scene.ahead) * EASING;
    this.#place(now);
  }

  /**
   * Applies a frame to the scene, so that the steered shape glides on from where it shows.
   * @param {any[]} frame
   * @param {number} now
   */
  apply(frame, now) {
    const scene = this.#scene;
    const shape = this.#place(now);
    const shown = shape && pose(shape, now);
    scene.apply(frame, now);
    const answered = this.#turns.findIndex(({ number }) => number === scene.root.id);
    if (answered > 0) {
      this.#turns.splice(0, answered);
      // The server answers at the end of the first step that has the turn.
      this.#lead = Math.max(0, Math.min(scene.step - 1 - this.#turns[0].step, MAX_LEAD));
    }
    const glides = shown && shape === this.#shapeThatIs(STEERED);
    this.#error = glides ? this.#predict(shape, now).map((length, axis) => shown[axis] - length) : [0, 0];
    this.#corrected = now;
  }

  /** @param {number} flag */
  #shapeThatIs(flag) {
    const shape = this.#scene.answering[flag];
    return shape?.flags & flag ? shape : undefined;
  }

  /** @param {Shape} flash */
  #pullTrigger(flash) {
    const wait = this.#fired + flash.reload - this.#painted;
    this.isAiming = wait < AIMING_TIME;
    if (wait > 0) return;
    // A trigger that is held keeps the gun's own beat, though frames fall between steps.
    this.#fired = this.#painted + Math.max(wait, -1);
    flash.heard = false;
  }

  /**
   * Gives the steered shape the error that puts it where it is to show.
   * @param {number} now
   */
  #place(now) {
    const shape = this.#shapeThatIs(STEERED);
    if (!shape) return;
    const [x, y] = this.#predict(shape, now);
    const [knownX, knownY] = reckon(shape, now);
    const fade = fading((now - this.#corrected) / (1 + this.#lead / SLOWING_LEAD));
    shape.error = [x - knownX + this.#error[0] * fade, y - knownY + this.#error[1] * fade, 0];
    shape.corrected = now;
    return shape;
  }

  /**
   * @param {Shape} shape
   * @param {number} now
   */
  #predict(shape, now) {
    const turns = this.#turns;
    const { speed, bounds: [centerX, centerY, radius] } = shape;
    const start = Math.min(now - this.#lead, turns[1]?.step ?? now);
    let [x, y] = reckon(shape, start + this.#lead);
    turns.forEach(({ step, angle }, index) => {
      const end = Math.min(turns[index + 1]?.step ?? now, now, start + MAX_LEAD);
      for (let time = Math.max(step, start); time < end && angle !== undefined; time++) {
        const stride = (speed * Math.min(end - time, 1)) / STEPS_PER_SECOND;
        x += stride * Math.cos(angle) - centerX;
        y += stride * Math.sin(angle) - centerY;
        const share = Math.min(1, radius / Math.hypot(x, y));
        x = centerX + share * x;
        y = centerY + share * y;
      }
    });
    return [x, y];
  }
}

/**
 * The way that a shape's keys and fingers push it.
 * @param {Shape} shape
 * @param {Set<string>} keys
 * @param {Pointer[]} pointers
 */
function angleOf(shape, keys, pointers) {
  const [from, to, deadZone, directions, pivot] = shape.touch;
  const isClicking = pointers.some(([, , isDown, origin]) => isDown && !origin);
  /** @param {string} code */
  const isHeld = (code) => (code === "Mouse" ? isClicking : keys.has(code));
  const pushes = shape.keys.split(",").map((codes) => Number(codes.split(" ").some(isHeld)));
  const [right, down = 0, left = 0, up = 0] = pushes;
  let x = right - left;
  let y = down - up;
  for (const [fingerX, fingerY, , origin] of pointers) {
    if (!origin) continue;
    const across = pivot ? fingerX : origin[0];
    const slideX = fingerX - (pivot ?? origin[0]);
    const slideY = pivot ? 0 : fingerY - origin[1];
    if (across > from && across <= to && Math.hypot(slideX, slideY) > deadZone) {
      const angle = (Math.round((Math.atan2(slideY, slideX) / TURN) * directions) / directions) * TURN;
      x += Math.cos(angle);
      y += Math.sin(angle);
    }
  }
  // Pushes that cancel leave a rounding error.
  return Math.round(Math.hypot(x, y)) ? Math.atan2(y, x) : undefined;
}
