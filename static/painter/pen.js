// Places on a canvas, and the pen that is moved to them. The painter works places out itself, as saving and restoring
// the pen's state is slow.

/** In radians. */
export const TURN = 2 * Math.PI;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * How a shape lies on the canvas.
 * @typedef {object} Place
 * @property {number} x In canvas pixels.
 * @property {number} y
 * @property {number} angle In radians, clockwise.
 * @property {number} scale Canvas pixels to a unit.
 * @property {number} opacity
 */

/**
 * @param {number} scale
 * @returns {Place}
 */
export function placeAt(scale, x = 0, y = 0, angle = 0) {
  return { x, y, angle, scale, opacity: 1 };
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.lineCap = "round";
  pen.lineJoin = "round";
  return pen;
}

/**
 * From here on the pen works in a shape's own units, about its origin.
 * @param {Pen} pen
 * @param {Place} place
 */
export function movePen(pen, { x, y, angle, scale, opacity }) {
  const cosine = scale * Math.cos(angle);
  const sine = scale * Math.sin(angle);
  pen.setTransform(cosine, sine, -sine, cosine, x, y);
  pen.globalAlpha = opacity;
}

/**
 * Keeps the pen within a box. Save its state first.
 * @param {Pen} pen
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
export function clip(pen, left, top, width, height) {
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
}
