// The tree of shapes that frames build. src/draw/node.rs and changes.rs describe them.

export const [GROUP, RECT, CIRCLE, PATH, TEXT, IMAGE, SOUND, STENCIL, STAMP, BUTTON, FIELD, STATUS, LINK] =
  Array(13).keys();
export const [CLIPPED, CACHED, FACES_POINTER, CLOSED, BOLD, CENTER, RIGHT, TOP, DISABLED, BARE, MUTED, AMBIENT, CHOSEN, UNCHOSEN, BACKDROP] =
  [...Array(15).keys()].map((bit) => 1 << bit);
const [REMOVE, INSERT, MOVE, FIRST_CHILD] = [29, 30, 31, 32];

/** In steps: how quickly a correction is blended in. */
const BLEND = 7;

/** In their order on the wire. */
const DEFAULTS = {
  kind: GROUP,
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
  id: -1,
  hover: -1,
  position: [0, 0],
  points: /** @type {number[]} */ ([]),
  text: "",
  animations: /** @type {number[]} */ ([]),
  address: "",
  data: /** @type {number[]} */ ([]),
};
const FIELDS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));

/** @param {number} value */
const length = (value) => value / 4;
/** @param {number} value */
const color = (value) => `#${value.toString(16).padStart(8, "0")}`;
/** @type {Record<string, (value: any) => unknown>} */
const READERS = {
  angle: (value) => value / 256,
  scale: (value) => value / 4096,
  opacity: (value) => value / 256,
  points: (values) => values.map(length),
  width: length,
  height: length,
  radius: length,
  lineWidth: length,
  fontSize: length,
  fill: color,
  stroke: color,
};

/** @typedef {typeof DEFAULTS & State} Shape */
/**
 * @typedef {object} State
 * @property {Shape[]} children
 * @property {number} born The step in which it appeared.
 * @property {number} since The step that its position is for.
 * @property {number[]} error By how much x, y and angle were off at the last correction.
 * @property {number} corrected When that was.
 * @property {boolean} heard Whether its sound has had its turn.
 * @property {any} prepared Whatever painting keeps until the shape changes.
 */

/** @param {number} step @returns {Shape} */
const blank = (step) => ({
  ...DEFAULTS,
  children: [],
  born: step,
  since: step,
  error: [0, 0, 0],
  corrected: step,
  heard: false,
  prepared: null,
});

export class Scene {
  step = 0;
  root = blank(0);
  /** @type {Map<number, Shape>} */
  stencils = new Map();
  /** Goes up whenever what was painted off screen has to be painted again. */
  edition = 0;
  backdrop = "";

  /** @param {any[]} frame @param {number} now */
  apply([elapsed, ...patch], now) {
    this.step += elapsed;
    this.#patch(this.root, patch, now, false);
  }

  /** @param {Shape} shape @param {any[]} patch @param {number} now @param {boolean} isNew */
  #patch(shape, patch, now, isNew) {
    const { children } = shape;
    const shown = pose(shape, now);
    const wasMoving = shape.position.length > 2;
    let inserted = -1;
    for (let index = 0; index < patch.length; index += 2) {
      const [operation, value] = [patch[index], patch[index + 1]];
      const field = FIELDS[operation];
      if (operation >= FIRST_CHILD) {
        const child = operation - FIRST_CHILD;
        this.#patch(children[child], value, now, child === inserted);
      } else if (operation === MOVE) children.splice(value[1], 0, ...children.splice(value[0], 1));
      else if (operation === INSERT) children.splice((inserted = value), 0, blank(this.step));
      else if (operation === REMOVE) children.splice(value, 1);
      else {
        const read = value === null ? DEFAULTS[field] : (READERS[field]?.(value) ?? value);
        Object.assign(shape, { [field]: read });
        if (field === "position") shape.since = this.step - (shape.position[4] ?? 0);
      }
      if (field !== "position" && field !== "opacity") shape.prepared = null;
    }
    if (shape.kind === STENCIL) {
      this.stencils.set(shape.id, shape);
      this.edition++;
    }
    if (isNew) return;
    shape.error = [0, 0, 0];
    const [x, y, angle] = pose(shape, now).map((truth, axis) => shown[axis] - truth);
    const glides = wasMoving && shape.position.length > 2;
    shape.error = [glides ? x : 0, glides ? y : 0, angle - Math.round(angle)];
    shape.corrected = now;
  }
}

/** A shape's x, y and angle in turns, before its animations. @param {Shape} shape @param {number} now */
export function pose({ position, since, angle, error, corrected }, now) {
  const [x, y, vx = 0, vy = 0] = position;
  const seconds = (now - since) / 60;
  const fade = now - corrected > 99 ? 0 : Math.exp(Math.min(0, corrected - now) / BLEND);
  return [
    (x + vx * seconds) / 4 + error[0] * fade,
    (y + vy * seconds) / 4 + error[1] * fade,
    angle + error[2] * fade * fade,
  ];
}
