// Paints rectangles, circles and paths.

import { TURN } from "./pen.js";
import { CIRCLE, CLOSED, PATH, RECT } from "./scene.js";

/** @import { Pen } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

const QUARTER_TURN = TURN / 4;
const HALF_TURN = TURN / 2;

/**
 * @param {Pen} pen At the shape's place.
 * @param {Shape} shape
 */
export function paintFigure(pen, shape) {
  const { kind, width, height, radius, fill, stroke } = shape;
  shape.prepared ??= outline(shape);
  if (fill) {
    pen.fillStyle = fill;
    if (kind === RECT && !radius) pen.fillRect(-width / 2, -height / 2, width, height);
    else pen.fill(shape.prepared);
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
  if (shape.kind !== PATH || shape.flags & CLOSED) path.closePath();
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
function traceRoundedRect(path, shape) {
  const radius = Math.max(0, Math.min(shape.radius, shape.width / 2, shape.height / 2));
  // The centre of the bottom right corner's arc.
  const x = shape.width / 2 - radius;
  const y = shape.height / 2 - radius;
  path.arc(x, y, radius, 0, QUARTER_TURN);
  path.arc(-x, y, radius, QUARTER_TURN, HALF_TURN);
  path.arc(-x, -y, radius, HALF_TURN, HALF_TURN + QUARTER_TURN);
  path.arc(x, -y, radius, HALF_TURN + QUARTER_TURN, TURN);
}
