// The pen: places on a canvas that it is moved to, and the rectangles, circles and paths that it draws there. The
// painter works places out itself, as saving and restoring the pen's state is slow.

import { CIRCLE, outdate, PATH } from "./scene.js";

/** @import { Shape } from "./scene.js" */

/** In radians. */
export const TURN = 2 * Math.PI;

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */

/**
 * How a shape lies on the canvas.
 * @typedef {object} Place
 * @property {number} x In canvas pixels.
 * @property {number} y
 * @property {number} angle In radians, clockwise.
 * @property {number} scale Canvas pixels to a unit.
 * @property {number} opacity
 * @property {Place} [inner] Reused as the place of each child, so that painting makes no garbage.
 */

/**
 * @param {number} scale
 * @returns {Place}
 */
export function placeAt(scale, x = 0, y = 0, angle = 0, opacity = 1) {
  return { x, y, angle, scale, opacity };
}

/**
 * A shape's box on the canvas, in whole pixels.
 * @param {Shape} shape
 * @param {Place} place
 */
export function boxOf(shape, { x, y, scale }) {
  const width = shape.width * scale;
  const height = shape.height * scale;
  return /** @type {Box} */ ([x - width / 2, y - height / 2, width, height].map(Math.round));
}

/**
 * The CSS that lays an element over a box.
 * @param {number[]} box In the screen's own pixels.
 */
export function styleOf(box) {
  const [left, top, width, height] = box.map((length) => length / devicePixelRatio);
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export function penOf(canvas) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  // Sleep or a reset of the graphics card wipes every canvas, and every copy.
  canvas.oncontextrestored = outdate;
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
 * Keeps the pen within a box, until its state is restored.
 * @param {Pen} pen
 * @param {Box} box
 */
export function clip(pen, box) {
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
}

/**
 * @param {Pen} pen At the shape's place.
 * @param {Shape} shape
 */
export function paintFigure(pen, shape) {
  const { fill, stroke } = shape;
  shape.prepared ??= outline(shape);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(shape.prepared);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = shape.lineWidth;
    pen.stroke(shape.prepared);
  }
}

/** @param {Shape} shape */
function outline(shape) {
  const path = new Path2D();
  if (shape.kind === CIRCLE) path.arc(0, 0, shape.radius, 0, TURN);
  else if (shape.kind === PATH) tracePoints(path, shape.points);
  else traceRoundedRect(path, shape);
  return path;
}

/**
 * @param {Path2D} path
 * @param {number[]} points The x and y of each in turn.
 */
function tracePoints(path, points) {
  for (let index = 0; index < points.length; index += 2) path.lineTo(points[index], points[index + 1]);
}

/**
 * Chrome 93 has no `roundRect`.
 * @param {Path2D} path
 * @param {Shape} shape
 */
function traceRoundedRect(path, { width, height, radius }) {
  const x = width / 2;
  const y = height / 2;
  const corner = Math.max(0, Math.min(radius, x, y));
  path.moveTo(0, -y);
  path.arcTo(x, -y, x, y, corner);
  path.arcTo(x, y, -x, y, corner);
  path.arcTo(-x, y, -x, -y, corner);
  path.arcTo(-x, -y, x, -y, corner);
  path.lineTo(0, -y);
}
