// The tree of shapes that frames build. src/engine/draw/node.rs describes the shapes, and src/engine/draw/changes.rs
// the frames.

import { pose } from "./motion.js";
import { readColor, readLength, readScale, readShare } from "./units.js";

// Kinds.
const GROUP = 0;
export const RECT = 1;
export const CIRCLE = 2;
export const PATH = 3;
export const TEXT = 4;
export const IMAGE = 5;
export const SOUND = 6;
export const STENCIL = 7;
export const STAMP = 8;
// The kinds from here on are controls.
export const BUTTON = 9;
export const FIELD = 10;
export const STATUS = 11;
export const LINK = 12;

// Flags.
export const CLIPPED = 1 << 0;
export const CACHED = 1 << 1;
export const FACES_POINTER = 1 << 2;
export const PANE = 1 << 3;
export const BOLD = 1 << 4;
export const CENTERED = 1 << 5;
export const RIGHT_ALIGNED = 1 << 6;
export const TOP_ALIGNED = 1 << 7;
export const DISABLED = 1 << 8;
export const BARE = 1 << 9;
export const MUTED = 1 << 10;
export const AMBIENT = 1 << 11;
export const CHOSEN = 1 << 12;
export const UNCHOSEN = 1 << 13;
export const AHEAD = 1 << 14;
export const TAKES_SPACE = 1 << 15;
export const LIVELY = 1 << 16;
export const KEEPS_AWAKE = 1 << 17;
export const STEERED = 1 << 18;
export const TRIGGERED = 1 << 19;
export const SCRIPTED = 1 << 20;

/** The `id` or `hover` of a shape that has none. */
export const NO_ID = -1;

// The operations of a patch. A lower number sets that field.
const REMOVE = 29;
const INSERT = 30;
const MOVE = 31;
const FIRST_CHILD = 32;

/** The index of the motion's age in a shape's `position`. */
const AGE = 4;

/** Every field with its default, in their order on the wire. */
const DEFAULTS = {
  kind: GROUP,
  /** In turns, clockwise. */
  angle: 0,
  scale: 1,
  opacity: 1,
  width: 0,
  height: 0,
  radius: 0,
  fill: "",
  stroke: "",
  lineWidth: 0,
  fontSize: 0,
  flags: 0,
  /**
   * The id of a control or a stencil, or of the stencil that a stamp shows. In the root it is the last sequence number
   * that the server has acknowledged: see steering.js. In a scripted image it changes with each batch of bytes.
   */
  id: NO_ID,
  /** The control that must be hovered or focused for this shape to show. */
  hover: NO_ID,
  /** In quarters, as on the wire: x and y, and for a moving shape their speeds and the motion's age. */
  position: [0, 0],
  points: /** @type {number[]} */ ([]),
  text: "",
  animations: /** @type {number[]} */ ([]),
  /** A link's URL, an image's file name, or the text of a read-only field. */
  address: "",
  /** An image's part of its file, a sound's notes, or a scripted image's latest bytes. */
  data: /** @type {number[]} */ ([]),
  /** The codes of the keys that steer or trigger the shape. Commas separate directions, and spaces separate keys. */
  keys: "",
  /** How fingers steer or trigger the shape: see `angleOf` in steering.js. */
  touch: /** @type {number[]} */ ([]),
  /** A steered shape's speed, in units a second. */
  speed: 0,
  /** The circle that a steered shape stays within: x, y and radius. */
  bounds: /** @type {number[]} */ ([]),
  /** The steps between a triggered shape's shots. */
  reload: 0,
  /** The speed that a steered shape has after each shot, and for how many steps. */
  burst: /** @type {number[]} */ ([]),
};
const FIELDS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));

/** @type {Record<string, (value: any) => unknown>} Converts the fields that have other units on the wire. */
const READERS = {
  angle: readShare,
  scale: readScale,
  opacity: readShare,
  width: readLength,
  height: readLength,
  radius: readLength,
  fill: readColor,
  stroke: readColor,
  lineWidth: readLength,
  fontSize: readLength,
  points: (lengths) => lengths.map(readLength),
  speed: readLength,
  bounds: (lengths) => lengths.map(readLength),
  burst: ([speed = 0, steps = 0]) => [readLength(speed), steps],
};

/** @typedef {typeof DEFAULTS & ShapeState} Shape */

/**
 * @typedef {object} ShapeState
 * @property {Shape[]} children
 * @property {number} born The step in which it appeared.
 * @property {number} since The step that its position is for.
 * @property {number[]} error By how much x, y and angle were off at the last correction.
 * @property {number} corrected The step of the last correction.
 * @property {boolean} heard Whether its sound has been played, or skipped as muted.
 * @property {any} prepared Whatever the code that paints its kind keeps until the shape changes.
 */

/** Goes up whenever what was measured or painted off screen has to be done again. */
export let edition = 0;

export function outdate() {
  edition++;
}

export class Scene {
  /** The server's step at the last frame. */
  step = 0;
  root = blankShape(0);
  /** @type {Map<number, Shape>} By id. */
  stencils = new Map();
  /** The union of the flags of all shapes in the last painting. */
  flags = 0;
  /** @type {number[] | null} Where lively shapes show: left, top, width and height, in the screen's own pixels. */
  pane = null;
  /** A hash of the shapes that are not lively. They are painted again only when it changes. */
  digest = 0;
  /** @type {Record<number, Shape>} The latest steered shape and the latest triggered shape, keyed by flag. */
  answering = {};
  /** In steps: how far into the future the groups that are ahead are shown. */
  ahead = 0;
  /** @type {(shape: Shape) => void} Called whenever a scripted image has been changed. */
  onScripted = () => {};

  /**
   * @param {any[]} frame
   * @param {number} now The step that is on the screen, from which corrections are blended in.
   */
  apply([elapsed, ...patch], now) {
    this.step += elapsed;
    this.#correct(this.root, patch, now);
  }

  /**
   * Patches a shape that may be on the screen, so that it glides on from where it shows.
   * @param {Shape} shape
   * @param {any[]} patch
   * @param {number} now
   */
  #correct(shape, patch, now) {
    const [shownX, shownY, shownAngle] = pose(shape, now);
    const wasMoving = isMoving(shape);
    this.#patch(shape, patch, now);

    shape.error = [0, 0, 0];
    const [x, y, angle] = pose(shape, now);
    const turns = shownAngle - angle;
    const shortestTurn = turns - Math.round(turns);
    // A still shape that is given a new place is meant to jump.
    shape.error = wasMoving && isMoving(shape) ? [shownX - x, shownY - y, shortestTurn] : [0, 0, shortestTurn];
    shape.corrected = now;
  }

  /**
   * @param {Shape} shape
   * @param {any[]} patch Pairs of an operation and its argument.
   * @param {number} now
   */
  #patch(shape, patch, now) {
    let newChild = -1;
    for (let index = 0; index < patch.length; index += 2) {
      const operation = patch[index];
      const argument = patch[index + 1];
      const child = operation - FIRST_CHILD;
      if (operation < REMOVE) this.#setField(shape, FIELDS[operation], argument);
      else if (operation < FIRST_CHILD) this.#rearrange(shape.children, operation, argument);
      else if (child === newChild) this.#patch(shape.children[child], argument, now);
      else this.#correct(shape.children[child], argument, shape.flags & AHEAD ? now + this.ahead : now);

      if (operation === INSERT) newChild = argument;
      if (outdatesPrepared(operation)) shape.prepared = null;
    }
    this.#register(shape);
  }

  /** @param {Shape} shape */
  #register(shape) {
    const inputFlag = shape.flags & (STEERED | TRIGGERED);
    if (inputFlag) this.answering[inputFlag] = shape;
    if (shape.flags & SCRIPTED) this.onScripted(shape);
    if (shape.kind === STENCIL) {
      this.stencils.set(shape.id, shape);
      outdate();
    }
  }

  /**
   * @param {Shape} shape
   * @param {keyof typeof DEFAULTS} field
   * @param {unknown} value As on the wire, where null stands for the default.
   */
  #setField(shape, field, value) {
    const fields = /** @type {Record<string, unknown>} */ (shape);
    fields[field] = value === null ? DEFAULTS[field] : (READERS[field]?.(value) ?? value);
    if (field === "position") shape.since = this.step - (shape.position[AGE] ?? 0);
  }

  /**
   * @param {Shape[]} children
   * @param {number} operation
   * @param {any} argument
   */
  #rearrange(children, operation, argument) {
    if (operation === REMOVE) {
      children.splice(argument, 1);
    } else if (operation === INSERT) {
      children.splice(argument, 0, blankShape(this.step));
    } else if (operation === MOVE) {
      const [from, to] = argument;
      const [moved] = children.splice(from, 1);
      children.splice(to, 0, moved);
    }
  }
}

/**
 * @param {number} step
 * @returns {Shape}
 */
function blankShape(step) {
  return {
    ...DEFAULTS,
    children: [],
    born: step,
    since: step,
    error: [0, 0, 0],
    corrected: step,
    heard: false,
    prepared: null,
  };
}

/** @param {Shape} shape */
function isMoving(shape) {
  return shape.position.length > 2;
}

/**
 * A shape that only moves or fades keeps its outline, its lines of text or its copies.
 * @param {number} operation
 */
function outdatesPrepared(operation) {
  const field = FIELDS[operation];
  return field !== "position" && field !== "opacity";
}
