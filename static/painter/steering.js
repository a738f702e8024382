// Shows at once what keys and thumbs will do to the shapes of src/engine/draw/shape/steering.rs.
//
// This is client-side prediction. Each change of direction gets a sequence number, and the server acknowledges the
// latest that it has applied. The steered shape shows where the server has it, plus the way that it will go until the
// server has caught up with the present.

import { TURN } from "./pen.js";
import { fading, pose, reckon, STEPS_PER_SECOND, X, Y } from "./motion.js";
import { STEERED, TRIGGERED } from "./scene.js";

/** @import { Scene, Shape } from "./scene.js" */

/**
 * Only a finger has an origin.
 * @typedef {[x: number, y: number, isDown: boolean, origin?: number[] | null, button?: number]} Pointer
 */

/**
 * @typedef {object} DirectionChange
 * @property {number} [sequence] The direction that is held when steering begins has none.
 * @property {number} step When it was made.
 * @property {number} [angle] In radians. Undefined if the shape is to stand still.
 * @property {boolean} [isBursting]
 */

// In steps.
/** With no answer or no frame for this long the shape waits, as it does on a server that hears nothing. */
const MAX_LEAD = 24;
/** Other shapes are shown at most this far ahead, as their courses cannot be guessed for longer. */
const MAX_AHEAD = 8;
/** Errors grow with the lead. At this lead they fade half as fast, so that a slowed shape never moves backward. */
const SLOWING_LEAD = 7;
/** This near to a shot, the server needs to know the aim. */
const AIMING_TIME = 9;
/** Before any reload that could still be running in the first step. */
const LONG_AGO = -1000;

/** The share of a change in the lead that other shapes take on in each frame, so that they do not jump. */
const EASING = 0.03;
/** Sequence numbers wrap around here, so that MessagePack needs only one byte for each. */
const SEQUENCE_NUMBERS = 128;
/** Pushes that cancel leave a rounding error, so a sum under this counts as no push. */
const MIN_PUSH = 0.5;

export class Steering {
  /** A shot is about to leave. */
  isAiming = false;

  #scene;
  /** @type {DirectionChange[]} The last change that the server has acknowledged, and all later ones. */
  #changes = [];
  #changeCount = 0;
  /** In steps: how long the last acknowledged change took to come back from the server. */
  #lead = 0;
  /** The step that was painted last. What is pressed counts from then, and so shows in the very next frame. */
  #painted = 0;
  /** The step of the last predicted shot. */
  #fired = LONG_AGO;
  /** The step at which the last predicted burst ends. */
  #burstEnds = 0;
  /** By how much the steered shape's x and y were off at the last frame from the server. */
  #error = [0, 0];
  /** The step at which that frame came. */
  #corrected = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * @param {Set<string>} keys Those that are held.
   * @param {Pointer[]} pointers
   * @returns {number | undefined} A new sequence number, if the direction has changed or a burst begins or ends.
   */
  follow(keys, pointers) {
    const steered = this.#shapeThatIs(STEERED);
    const flash = this.#shapeThatIs(TRIGGERED);
    this.isAiming = false;
    const angle = steered && angleOf(steered, keys, pointers);
    // A shape that stands still keeps its burst.
    const mayFire = steered && (angle !== undefined || !steered.burst[1]);
    if (mayFire && flash && angleOf(flash, keys, pointers) !== undefined) this.#pullTrigger(flash, steered);
    if (flash) flash.born = this.#fired;

    // The server already knows what is held when steering begins, so that direction gets no sequence number.
    if (!steered) this.#changes = [];
    else this.#changes[0] ??= { step: this.#painted, angle };
    // A burst's start and end are changes like turns: they are replayed until the server has had them.
    const isBursting = this.#painted < this.#burstEnds;
    const last = this.#changes[this.#changes.length - 1];
    if (!last || (angle === last.angle && isBursting === Boolean(last.isBursting))) return;
    this.#changeCount++;
    const sequence = this.#changeCount % SEQUENCE_NUMBERS;
    this.#changes.push({ sequence, step: this.#painted, angle, isBursting });
    return sequence;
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
    const acknowledged = this.#changes.findIndex(({ sequence }) => sequence === scene.root.id);
    if (acknowledged > 0) {
      this.#changes.splice(0, acknowledged);
      // The server acknowledges a change at the end of the first step that applies it.
      this.#lead = Math.max(0, Math.min(scene.step - 1 - this.#changes[0].step, MAX_LEAD));
    }
    if (shown && shape === this.#shapeThatIs(STEERED)) {
      const [x, y] = this.#predict(shape, now);
      this.#error = [shown[X] - x, shown[Y] - y];
    } else {
      this.#error = [0, 0];
    }
    this.#corrected = now;
  }

  /** @param {number} flag */
  #shapeThatIs(flag) {
    const shape = this.#scene.answering[flag];
    return shape?.flags & flag ? shape : undefined;
  }

  /**
   * @param {Shape} flash
   * @param {Shape} steered
   */
  #pullTrigger(flash, { burst: [, steps = 0] }) {
    const wait = this.#fired + flash.reload - this.#painted;
    this.isAiming = wait < AIMING_TIME;
    if (wait > 0) return;
    // A held trigger fires at the gun's exact rate, although frames fall between steps.
    this.#fired = this.#painted + Math.max(wait, -1);
    flash.heard = false;
    this.#burstEnds = this.#painted + steps;
  }

  /**
   * Moves the steered shape to its predicted place, by setting its `error`: its offset from the server's place.
   * @param {number} now
   */
  #place(now) {
    const shape = this.#scene.answering[STEERED];
    if (!shape?.speed) return;
    shape.corrected = now;
    // A paused shape keeps its offset, which it needs again if its keys are still held when the game goes on.
    if (!(shape.flags & STEERED)) return shape;
    const [x, y] = this.#predict(shape, now);
    const [knownX, knownY] = reckon(shape, now);
    const fade = fading((now - this.#corrected) / (1 + this.#lead / SLOWING_LEAD));
    shape.error = [x - knownX + this.#error[X] * fade, y - knownY + this.#error[Y] * fade, 0];
    return shape;
  }

  /**
   * @param {Shape} shape
   * @param {number} present
   */
  #predict(shape, present) {
    const changes = this.#changes;
    // Only while the server moves the shape does it promise frames.
    const now = changes[0]?.angle === undefined ? present : Math.min(present, this.#scene.step + MAX_LEAD);
    const { speed, burst: [burstSpeed], bounds: [centerX, centerY, radius] } = shape;
    const start = Math.min(now - this.#lead, changes[1]?.step ?? now);
    let [x, y] = reckon(shape, start + this.#lead);
    changes.forEach(({ step, angle, isBursting }, index) => {
      const end = Math.min(changes[index + 1]?.step ?? now, now, start + MAX_LEAD);
      for (let time = Math.max(step, start); time < end && angle !== undefined; time++) {
        const stride = (((isBursting && burstSpeed) || speed) * Math.min(end - time, 1)) / STEPS_PER_SECOND;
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
 * The angle in which the held keys and fingers push a shape, or undefined if they do not.
 * @param {Shape} shape
 * @param {Set<string>} keys
 * @param {Pointer[]} pointers
 */
function angleOf(shape, keys, pointers) {
  // A finger counts between the x's `from` and `to`. With a `pivot` it pushes left or right, away from that x. Without
  // one it is a stick, and pushes the way that it has slid, rounded to one of so many `directions`.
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
    const across = pivot ? fingerX : origin[X];
    const slideX = fingerX - (pivot ?? origin[X]);
    const slideY = pivot ? 0 : fingerY - origin[Y];
    if (across > from && across <= to && Math.hypot(slideX, slideY) > deadZone) {
      const angle = (Math.round((Math.atan2(slideY, slideX) / TURN) * directions) / directions) * TURN;
      x += Math.cos(angle);
      y += Math.sin(angle);
    }
  }
  return Math.hypot(x, y) >= MIN_PUSH ? Math.atan2(y, x) : undefined;
}
