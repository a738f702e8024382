// Shapes that are made of corners and curves.

import { CURVE_TO, END_PATH, LINE_TO, MOVE_TO } from "../static/canvas/commands.js";
import { CLOSE, LINES, POINTS, QUADS, TRIANGLE_FAN, TRIANGLE_STRIP, TRIANGLES } from "./constants.js";
import { add, write1, write2, write4 } from "./output.js";
import { line, point, quad, triangle } from "./shapes.js";

/** @type {number[][]} Each has its x and y last, after the control points of a curve that leads to it. */
let corners = [];
/** @type {unknown} */
let kind;
let isSpline = false;

/** @param {[number, number, number, number]} side */
const blade = (...side) => triangle(corners[0][0], corners[0][1], ...side);

/**
 * The corners in each piece, those from one piece to the next, and its shape.
 * @type {Map<unknown, [number, number, Function]>}
 */
const PIECES = new Map(/** @type {any} */ ([
  [POINTS, [1, 1, point]],
  [LINES, [2, 2, line]],
  [TRIANGLES, [3, 3, triangle]],
  [TRIANGLE_STRIP, [3, 1, triangle]],
  [TRIANGLE_FAN, [2, 1, blade]],
  [QUADS, [4, 4, quad]],
]));

/** @param {unknown} [shapeKind] */
export function beginShape(shapeKind) {
  corners = [];
  kind = shapeKind;
  isSpline = false;
}

/** @type {(x: number, y: number) => void} */
export function vertex(x, y) {
  corners.push([x, y]);
}

/** @type {(x: number, y: number) => void} */
export function curveVertex(x, y) {
  isSpline = true;
  vertex(x, y);
}

/** @param {number[]} numbers Two control points, and the curve's end. */
export function bezierVertex(...numbers) {
  if (corners.length > 0) corners.push(numbers);
}

/** @type {(controlX: number, controlY: number, x: number, y: number) => void} */
export function quadraticVertex(controlX, controlY, x, y) {
  const [fromX, fromY] = corners.at(-1)?.slice(-2) ?? [];
  const [pullX, pullY] = [2 * controlX, 2 * controlY];
  bezierVertex((fromX + pullX) / 3, (fromY + pullY) / 3, (x + pullX) / 3, (y + pullY) / 3, x, y);
}

/** @param {string} [mode] */
export function endShape(mode) {
  const pieces = PIECES.get(kind);
  if (pieces) drawPieces(...pieces);
  else if (isSpline) trace(spline(mode === CLOSE ? [...corners, corners[0]] : corners), mode === CLOSE);
  else trace(corners, mode === CLOSE);
  beginShape();
}

/** @type {(x: number, y: number, ...rest: number[]) => void} */
export function bezier(x, y, ...rest) {
  trace([[x, y], rest], false);
}

/** @param {number[]} numbers Four points, of which the curve joins the middle two. */
export function curve(...numbers) {
  trace(spline([0, 2, 4, 6].map((first) => numbers.slice(first, first + 2))), false);
}

/** @type {(count: number, step: number, shape: Function) => void} */
function drawPieces(count, step, shape) {
  const start = kind === TRIANGLE_FAN ? 1 : 0;
  for (let first = start; first + count <= corners.length; first += step) {
    shape(...corners.slice(first, first + count).flat());
  }
}

/**
 * A Catmull-Rom spline, as Bézier curves. The first and last points only steer it.
 * @param {number[][]} points
 */
function spline(points) {
  if (points.length < 4) return points;
  const curves = points.slice(3).map((after, index) => {
    const [before, from, to] = points.slice(index, index + 3);
    const leaving = from.map((value, axis) => value + (to[axis] - before[axis]) / 6);
    const arriving = to.map((value, axis) => value - (after[axis] - from[axis]) / 6);
    return [...leaving, ...arriving, ...to];
  });
  return [points[1], ...curves];
}

/** @type {(path: number[][], isClosed: boolean) => void} */
function trace(path, isClosed) {
  if (path.length === 0) return;
  for (const [index, numbers] of path.entries()) {
    if (numbers.length === 2) {
      write2(index === 0 ? MOVE_TO : LINE_TO, numbers[0], numbers[1]);
    } else {
      write4(CURVE_TO, numbers[0], numbers[1], numbers[2], numbers[3]);
      add(numbers[4]);
      add(numbers[5]);
    }
  }
  write1(END_PATH, isClosed ? 1 : 0);
}
