// What a sprite is, and the two ways to make one: painted with light, or built as a solid.

import { light } from "./paint/lighting.js";
import { Raster } from "./paint/raster.js";
import { Relief } from "./paint/relief.js";

/** @import { Point } from "./paint/maths.js" */

/**
 * @typedef {object} Sprite
 * @property {Point} size Of a frame, in units.
 * @property {number} density Pixels per unit in the atlas.
 * @property {number} frames
 * @property {(density: number, time: number) => Raster} render Time runs from 0 up to 1 over the frames.
 * @property {() => number[][]} [engines] Where the nozzles are, and their radii.
 */
/** @typedef {{size: number | Point, density: number, frames?: number}} Format */

/** Relief maps have at least this many points per unit, so that seams and edges come out smooth. */
const RELIEF_DENSITY = 6;

/** @param {Format} format @param {(raster: Raster, time: number) => unknown} draw @returns {Sprite} */
export function painted({ size, density, frames = 1 }, draw) {
  /** @type {Point} */
  const box = typeof size === "number" ? [size, size] : size;
  return {
    size: box,
    density,
    frames,
    render(density, time) {
      const raster = new Raster(box, density);
      draw(raster, time);
      return raster;
    },
  };
}

/**
 * Builds and lights a solid thing, supersampled, on top of what the raster holds.
 * @template {Relief} Model
 * @param {Raster} raster
 * @param {new (size: Point, density: number) => Model} Kind
 * @param {(model: Model) => unknown} build
 */
export function sculpt(raster, Kind, build) {
  const factor = Math.max(2, Math.ceil(RELIEF_DENSITY / raster.density));
  const model = new Kind([raster.width / raster.density, raster.height / raster.density], raster.density * factor);
  build(model);
  return raster.cover(light(model).shrink(factor));
}

/** @param {Format} format @param {(relief: Relief, time: number) => unknown} build */
export const sculpted = (format, build) =>
  painted(format, (raster, time) => sculpt(raster, Relief, (relief) => build(relief, time)));
