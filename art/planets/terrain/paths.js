// Long things: rivers, canyons, roads, ribs and veins.

import { noise } from "../../lib/random.js";
import { clamp, length } from "./maths.js";

/** @import {Land} from "./land.js" */
/** @import {Point} from "./maths.js" */
/** @typedef {{away: number, along: number, part: number, x: number, y: number}} Beside
 * A spot's distance from a path, how far along it is in world units and from 0 to 1, and its coordinates. */

const STEP = 10;

/** A smooth line through `points` that strays by up to `wander`. @param {Point[]} points @returns {Point[]} */
export function curve(points, wander = 0) {
  const strays = [noise("stray x", 170, 2), noise("stray y", 170, 2)];
  return points.slice(1).flatMap((to, index) => {
    const [before, from, after] = [points[index - 1] ?? points[0], points[index], points[index + 2] ?? to];
    const steps = Math.ceil(length(to[0] - from[0], to[1] - from[1]) / STEP);
    return Array.from({ length: after === to ? steps + 1 : steps }, (_, step) => {
      const [x, y] = [0, 1].map((axis) => spline(before[axis], from[axis], to[axis], after[axis], step / steps));
      return /** @type {Point} */ ([x + wander * strays[0](x, y), y + wander * strays[1](x, y)]);
    });
  });
}

/** Catmull-Rom. @param {number} a @param {number} b @param {number} c @param {number} d @param {number} part */
const spline = (a, b, c, d, part) =>
  b + 0.5 * part * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)));

/** For each land, the distance of each cell from the path that is being followed; 0 between paths.
 * @type {WeakMap<Land, Float32Array>} */
const scratches = new WeakMap();

/**
 * Visits once each cell within `reach` of a path.
 * @param {Land} land @param {Point[]} path @param {number} reach
 * @param {(cell: number, beside: Beside) => void} visit
 */
export function follow(land, path, reach, visit) {
  const closeness = scratches.get(land) ?? new Float32Array(land.height.data.length);
  scratches.set(land, closeness);
  const spans = path.slice(1).map(([x, y], index) => length(x - path[index][0], y - path[index][1]));
  const total = spans.reduce((sum, span) => sum + span);

  /** @param {(cell: number, close: number, along: number) => void} measured */
  function measure(measured) {
    let start = 0;
    spans.forEach((span, index) => {
      const [[fromX, fromY], [toX, toY]] = [path[index], path[index + 1]];
      land.near([(fromX + toX) / 2, (fromY + toY) / 2], reach + span / 2, (cell, ahead, aside) => {
        const foot = clamp(ahead, -span / 2, span / 2);
        measured(cell, Math.fround(reach - length(ahead - foot, aside)), start + span / 2 + foot);
      }, Math.atan2(toY - fromY, toX - fromX));
      start += span;
    });
  }

  // The first pass finds how close each cell gets, the second visits it from the stretch where it does.
  measure((cell, close) => {
    if (close > closeness[cell]) closeness[cell] = close;
  });
  measure((cell, close, along) => {
    if (close <= 0 || close !== closeness[cell]) return;
    closeness[cell] = 0;
    const grid = land.height;
    const [x, y] = [grid.place(cell % grid.size), grid.place(Math.floor(cell / grid.size))];
    visit(cell, { away: reach - close, along, part: clamp(along / total), x, y });
  });
}
