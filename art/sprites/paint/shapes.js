// Outlines as signed distances, from which bevels, domes and seams all follow.

import { clamp, length, mix, polar, rotate, TURN, wrap } from "./maths.js";

/** @import { Point } from "./maths.js" */
/** @typedef {{distance: (x: number, y: number) => number, bounds: import("./raster.js").Bounds}} Shape */
/** @typedef {Point[] | string} Points A string is as in SVG: `"0,0 10,5"`. */

/** @param {Points} points @returns {Point[]} */
function parse(points) {
  if (typeof points !== "string") return points;
  return points.split(" ").map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));
}

/** @param {Point[]} points @param {number} margin @returns {Shape["bounds"]} */
function boundsOf(points, margin) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

/** Cuts every corner, three times over. @param {Point[]} points @param {number} longestCut */
function roundCorners(points, longestCut) {
  for (let round = 0; round < 3 && longestCut > 0; round++) {
    points = points.flatMap(([x, y], index, all) => {
      const [nextX, nextY] = all[(index + 1) % all.length];
      const cut = Math.min(0.25, longestCut / 2 ** round / length(nextX - x, nextY - y));
      return [cut, 1 - cut].map((share) => /** @type {Point} */ ([mix(x, nextX, share), mix(y, nextY, share)]));
    });
  }
  return points;
}

/** @param {Points} outline @param {number} rounding @returns {Shape} */
export function polygon(outline, rounding = 0) {
  const points = roundCorners(parse(outline), rounding);
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
  return {
    bounds: boundsOf(points, 0),
    distance(x, y) {
      let nearest = Infinity;
      let sign = 1;
      for (let from = xs.length - 1, to = 0; to < xs.length; from = to++) {
        const edgeX = xs[to] - xs[from];
        const edgeY = ys[to] - ys[from];
        const offX = x - xs[from];
        const offY = y - ys[from];
        const share = clamp((offX * edgeX + offY * edgeY) / (edgeX * edgeX + edgeY * edgeY));
        nearest = Math.min(nearest, (offX - edgeX * share) ** 2 + (offY - edgeY * share) ** 2);
        if (ys[from] > y !== ys[to] > y && offX < (edgeX * offY) / edgeY) sign = -sign;
      }
      return sign * Math.sqrt(nearest);
    },
  };
}

/** A polygon across the x axis, from one side of it. @param {Points} side From nose to tail. */
export function symmetric(side, rounding = 0) {
  const points = parse(side);
  const otherSide = points.filter(([, y]) => y !== 0).map(([x, y]) => /** @type {Point} */ ([x, -y]));
  return polygon([...points, ...otherSide.reverse()], rounding);
}

/** @param {number} atX @param {number} atY @param {number} radiusX @returns {Shape} */
export const oval = (atX, atY, radiusX, radiusY = radiusX) => ({
  bounds: [atX - radiusX, atY - radiusY, atX + radiusX, atY + radiusY],
  distance: (x, y) => (length((x - atX) / radiusX, (y - atY) / radiusY) - 1) * Math.min(radiusX, radiusY),
});

/** @param {number} atX @param {number} atY @param {number} halfX @param {number} halfY @returns {Shape} */
export const box = (atX, atY, halfX, halfY, rounding = 0) => ({
  bounds: [atX - halfX, atY - halfY, atX + halfX, atY + halfY],
  distance(x, y) {
    const outX = Math.abs(x - atX) - halfX + rounding;
    const outY = Math.abs(y - atY) - halfY + rounding;
    return length(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0) - rounding;
  },
});

/** A line with round ends that may taper. @param {Points} path @param {number} radius @returns {Shape} */
export function line(path, radius, endRadius = radius) {
  const points = parse(path);
  return {
    bounds: boundsOf(points, Math.max(radius, endRadius)),
    distance(x, y) {
      let nearest = Infinity;
      for (let index = 1; index < points.length; index++) {
        const from = points[index - 1];
        const edgeX = points[index][0] - from[0];
        const edgeY = points[index][1] - from[1];
        const share = clamp(((x - from[0]) * edgeX + (y - from[1]) * edgeY) / (edgeX * edgeX + edgeY * edgeY));
        const thickness = mix(radius, endRadius, (index - 1 + share) / (points.length - 1));
        nearest = Math.min(nearest, length(x - from[0] - edgeX * share, y - from[1] - edgeY * share) - thickness);
      }
      return nearest;
    },
  };
}

/** A band along an outline, `inset` inside it. @param {Shape} shape @param {number} halfWidth @returns {Shape} */
export const rim = ({ distance, bounds }, halfWidth, inset = 0) => ({
  bounds: boundsOf([[bounds[0], bounds[1]], [bounds[2], bounds[3]]], halfWidth),
  distance: (x, y) => Math.abs(distance(x, y) + inset) - halfWidth,
});

/** Around the origin. @param {number} inner @param {number} outer */
export const ring = (inner, outer) => rim(oval(0, 0, (inner + outer) / 2), (outer - inner) / 2);

/** @param {Shape} shape @param {number} by @returns {Shape} */
export const inset = ({ distance, bounds }, by) => ({ bounds, distance: (x, y) => distance(x, y) + by });

/** What lies in both. @param {Shape} shape @param {Shape} other @returns {Shape} */
export const within = ({ distance, bounds }, other) => ({
  bounds,
  distance: (x, y) => Math.max(distance(x, y), other.distance(x, y)),
});

/** @param {Shape} shape @param {Shape} hole */
export const without = (shape, hole) => within(shape, { ...hole, distance: (x, y) => -hole.distance(x, y) });

/** Parallel bars across a shape. @param {Shape} shape @param {number} pitch */
export const slats = (shape, pitch, slant = 0, filled = 0.5) =>
  within(shape, { ...shape, distance: (x, y) => Math.abs(wrap(x + y * slant, pitch)) - (pitch * filled) / 2 });

/** The square that holds a shape however it turns about the origin. @param {Shape} shape */
const sweep = ({ bounds: [left, top, right, bottom] }) =>
  boundsOf([[0, 0]], length(Math.max(-left, right), Math.max(-top, bottom)));

/** @param {Shape} shape @param {number} turns Clockwise, about the origin. @returns {Shape} */
export const turned = (shape, turns) => ({
  bounds: sweep(shape),
  distance: (x, y) => shape.distance(...rotate(x, y, -turns * TURN)),
});

/** Copies around the origin of a shape on the x axis. @param {number} count @param {Shape} shape @returns {Shape} */
export const around = (count, shape, shareOfStep = 0) => ({
  bounds: sweep(shape),
  distance(x, y) {
    const radius = length(x, y);
    if (radius < shape.bounds[0] - 2) return shape.bounds[0] - radius;
    return shape.distance(...polar(radius, wrap(Math.atan2(y, x) - (shareOfStep * TURN) / count, TURN / count)));
  },
});

/** The distance to the nearest wall of a honeycomb. @param {number} x @param {number} y @param {number} pitch */
export function honeycomb(x, y, pitch) {
  const rowPitch = pitch * Math.sqrt(3);
  const cells = [0, 0.5].map((shift) => {
    const [offX, offY] = [Math.abs(wrap(x + shift * pitch, pitch)), Math.abs(wrap(y + shift * rowPitch, rowPitch))];
    return Math.max(offX, (offX + offY * Math.sqrt(3)) / 2);
  });
  return pitch / 2 - Math.min(...cells);
}
