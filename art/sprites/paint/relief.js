// A solid thing seen from above: a height and a material for each point, built up part by part.

import { clamp, ease, hash } from "./maths.js";
import { Grid } from "./raster.js";

/** @import { Material } from "./materials.js" */
/** @import { Shape } from "./shapes.js" */

/**
 * @typedef {object} Form
 * @property {number} base The height of the part's edge.
 * @property {number} rise How much higher its top is.
 * @property {number} [bevel] How far from the edge the top begins; as far as it rises, if left out.
 * @property {boolean} [round] Whether the edge curves or is cut straight.
 * @property {number} [camber] How much the top goes on to swell beyond the bevel.
 * @property {(x: number, y: number) => number} [warp] More height, for slopes and textures.
 */

const SEAM_WIDTH = 0.38;

/**
 * Splits a square cell at random, three times over, as a shipwright would cut plating.
 * @param {number} x @param {number} y Both in cells.
 * @returns {[number, number]} A number from 0 to 1 for the piece, and the distance to its edge.
 */
function piece(x, y) {
  const [place, low] = [[x, y], [Math.floor(x), Math.floor(y)]];
  const high = [low[0] + 1, low[1] + 1];
  let identity = hash(low[0], low[1]);
  for (let cut = 0; cut < 3 && (cut === 0 || identity > 0.3); cut++) {
    const axis = cut % 2;
    const middle = low[axis] + (high[axis] - low[axis]) * (0.3 + 0.4 * identity);
    (place[axis] < middle ? high : low)[axis] = middle;
    identity = hash(Math.floor(identity * 1e6), Number(place[axis] < middle));
  }
  return [identity, Math.min(x - low[0], high[0] - x, y - low[1], high[1] - y)];
}

export class Relief extends Grid {
  heights = this.map();
  /** Lightens or darkens the material. */
  tones = this.map();
  /** @type {(Material | undefined)[]} */
  materials = new Array(this.heights.length).fill(undefined);
  /** While set, whatever is built where y is positive appears on both sides. */
  mirrored = false;
  /** The points of the latest solid, which plates, coats and seams are confined to. @type {number[]} */
  #surface = [];

  /**
   * Adds a part, wherever it is higher than what is there.
   * @param {Shape} shape @param {Material} material @param {Form} form
   */
  solid(shape, material, { base, rise, bevel = rise, round = false, camber = 0, warp }) {
    const [left, top, right, bottom] = shape.bounds;
    this.#surface = [];
    this.each(
      (index, x, signedY) => {
        const y = this.mirrored ? Math.abs(signedY) : signedY;
        const depth = y < top ? 0 : -shape.distance(x, y);
        if (depth <= 0) return;
        const share = clamp(depth / bevel);
        const edge = rise * (round ? Math.sqrt(share * (2 - share)) : share);
        const height = base + edge + camber * (1 - Math.exp(-depth / 5)) + (warp?.(x, y) ?? 0);
        if (this.materials[index] && height < this.heights[index]) return;
        this.heights[index] = height;
        this.materials[index] = material;
        this.tones[index] = 1;
        this.#surface.push(index, x, y);
      },
      [left, this.mirrored ? -bottom : top, right, bottom],
    );
    return this;
  }

  /**
   * A solid that is round all over.
   * @param {Shape} shape @param {Material} material @param {number} base @param {number} radius Half its width.
   */
  dome(shape, material, base, radius, rise = radius) {
    return this.solid(shape, material, { base, rise, bevel: radius, round: true });
  }

  /** @param {(index: number, x: number, y: number) => void} visit */
  #eachOfSurface(visit) {
    const surface = this.#surface;
    for (let at = 0; at < surface.length; at += 3) visit(surface[at], surface[at + 1], surface[at + 2]);
    return this;
  }

  /** @param {Shape} shape @param {(index: number, depth: number) => void} visit Also for points just outside. */
  #eachNear({ distance, bounds: [left, top, right, bottom] }, visit) {
    return this.#eachOfSurface((index, x, y) => {
      if (x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1) visit(index, -distance(x, y));
    });
  }

  /** Paints on the latest solid. @param {Shape} shape @param {Material} material */
  coat(shape, material) {
    return this.#eachNear(shape, (index, depth) => {
      if (depth > 0) this.materials[index] = material;
    });
  }

  /**
   * Armour that follows the latest solid, or a recess if `lift` is negative.
   * @param {Shape} shape @param {Material} material
   */
  plate(shape, material, lift = 0.7) {
    return this.#eachNear(shape, (index, depth) => {
      if (depth > 0) {
        this.heights[index] += lift * clamp(depth / 0.7);
        this.materials[index] = material;
        this.tones[index] = 1;
      } else if (depth > -SEAM_WIDTH) this.tones[index] *= 0.3;
    });
  }

  /** Cuts a groove into the latest solid. @param {Shape} shape */
  groove(shape) {
    return this.#eachNear(shape, (index, depth) => {
      if (depth <= 0) return;
      this.heights[index] -= Math.min(depth, 0.4);
      this.tones[index] *= 0.3;
    });
  }

  /**
   * Breaks the latest solid into panels, swept back by `slant` and up to `step` apart in height.
   * @param {number} size
   */
  panels(size, slant = 0, step = 0) {
    return this.#eachOfSurface((index, x, y) => {
      const [identity, edge] = piece((x + y * slant) / size / 1.3, y / size + 0.2);
      const inside = ease(0.05, SEAM_WIDTH, edge * size);
      this.heights[index] += (0.1 + step * identity) * inside;
      this.tones[index] *= (0.86 + 0.24 * identity) * (0.56 + 0.44 * inside);
    });
  }

  /** Varies the lightness of the latest solid. @param {(x: number, y: number) => number} tone */
  mottle(tone) {
    return this.#eachOfSurface((index, x, y) => void (this.tones[index] *= tone(x, y)));
  }
}
