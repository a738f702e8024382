// Builds things from simple solids, on a site with its own origin, heading and floor.

import { arch, clamp, fade, hash, length, offGrid, rgb, TAU } from "./maths.js";

/** @import {Land} from "./land.js" */
/** @import {Colour, Point} from "./maths.js" */
/** @typedef {{reach: number, inside: (x: number, y: number) => number}} Shape `inside`: the distance to the outline. */
/** @template T @typedef {(inside: number, x: number, y: number) => T} Varying */
/**
 * @typedef {object} Material
 * @property {Colour} colour
 * @property {Varying<number>} [grain] Darkens and brightens the colour.
 * @property {Colour} [glow]
 * @property {number} [gloss]
 */

/** @param {number} radius @returns {Shape} */
export const disc = (radius) => ({ reach: radius, inside: (x, y) => radius - length(x, y) });

/** @param {number} radius @param {number} width @returns {Shape} */
export const ring = (radius, width) => ({
  reach: radius + width,
  inside: (x, y) => width / 2 - Math.abs(length(x, y) - radius),
});

/** @param {number} long @param {number} wide @returns {Shape} */
export const box = (long, wide = long, corner = 0) => ({
  reach: length(long, wide) / 2,
  inside(x, y) {
    const across = Math.abs(x) - long / 2 + corner;
    const down = Math.abs(y) - wide / 2 + corner;
    return corner - (across > 0 && down > 0 ? length(across, down) : Math.max(across, down));
  },
});

/** @param {number} sides @param {number} radius To the middle of a side. @returns {Shape} */
export const polygon = (sides, radius) => ({
  reach: radius / Math.cos(Math.PI / sides),
  inside: (x, y) => radius - length(x, y) * Math.cos(offGrid(Math.atan2(y, x), TAU / sides)),
});

/** A top that swells from `from` at the outline to `to` at `width` inside it.
 * @param {number} from @param {number} to @param {number} width @returns {Varying<number>} */
export const vault = (from, to, width) => (inside) => from + (to - from) * arch(1 - clamp(inside / width));

/** The same in a straight line. @param {number} from @param {number} to @param {number} width
 * @returns {Varying<number>} */
export const bevel = (from, to, width) => (inside) => from + (to - from) * clamp(inside / width);

/** Staggered blocks or panels with dark joints. @param {number} long @returns {Varying<number>} */
export const blocks = (long, wide = long) => (_, x, y) => {
  const row = Math.floor(y / wide);
  const shifted = x + (row * long) / 2;
  const joint = Math.min(offGrid(shifted, long), offGrid(y, wide));
  return (0.85 + 0.3 * hash(Math.floor(shifted / long), row)) * (0.6 + 0.4 * fade(0.2, 1.1, joint));
};

/** The same, laid in circles. @param {number} count @param {number} wide @returns {Varying<number>} */
export function wedges(count, wide) {
  const straight = blocks(24, wide);
  return (inside, x, y) => straight(inside, (Math.atan2(y, x) / TAU) * count * 24, length(x, y));
}

/** Dark bands, as on a hull or stairs. @param {number} period @returns {Varying<number>} */
export const hoops = (period) => (_, x) => 0.55 + 0.45 * fade(0.3, 1.3, offGrid(x, period));

/** @param {string} hex @param {Varying<number>} [grain] @returns {Material} */
export const matte = (hex, grain) => ({ colour: rgb(hex), grain });

/** @param {string} hex @returns {Material} */
export const lit = (hex, strength = 1.5) => ({ colour: rgb(hex, 0.2), glow: rgb(hex, strength) });

export class Site {
  /** @param {Land} land @param {Point} origin */
  constructor(land, origin, turn = 0, floor = land.height.at(...origin)) {
    this.land = land;
    this.origin = origin;
    this.turn = turn;
    this.floor = floor;
  }

  /** Where a spot of the site is on the planet. @param {Point} spot @returns {Point} */
  locate([x, y]) {
    const [cos, sin] = [Math.cos(this.turn), Math.sin(this.turn)];
    return [this.origin[0] + x * cos - y * sin, this.origin[1] + x * sin + y * cos];
  }

  /** A site within this one, on the same floor. @param {Point} spot */
  at(spot, turn = 0) {
    return new Site(this.land, this.locate(spot), this.turn + turn, this.floor);
  }

  /** Sites spaced evenly around this one, each heading outward. @param {number} count @param {number} radius */
  circle(count, radius, turn = 0) {
    return Array.from({ length: count }, (_, index) => this.at([0, 0], turn + (index * TAU) / count).at([radius, 0]));
  }

  /** Levels the ground within `radius`, with a bank beyond. @param {number} radius */
  clear(radius, bank = 70) {
    this.land.near(this.origin, radius + bank, (cell, x, y) => {
      this.land.level(cell, this.floor, fade(radius + bank, radius, length(x, y)));
    });
    return this;
  }

  /** Adds a solid, wherever it is higher than what is there.
   * @param {Shape} shape @param {number | Varying<number>} top Above the floor. @param {Material} material */
  add(shape, top, material) {
    const { land } = this;
    return this.#cover(shape, (cell, amount, inside, x, y) => {
      const height = this.floor + (typeof top === "number" ? top : top(inside, x, y));
      if (height < land.height.data[cell]) return false;
      land.level(cell, height, amount);
      return true;
    }, material);
  }

  /** Paints whatever is there. @param {Shape} shape @param {Material} material */
  mark(shape, material) {
    return this.#cover(shape, () => true, material);
  }

  /** A light that the game pulses. @param {number} top @param {string} hex */
  beacon(top, hex) {
    this.land.glows.push([...this.origin, 34]);
    return this.add(disc(6), top - 1, matte("#2a2c33")).add(disc(3.5), top, lit(hex, 5));
  }

  /**
   * @param {Shape} shape
   * @param {(cell: number, amount: number, inside: number, x: number, y: number) => boolean} raise
   * @param {Material} material
   */
  #cover(shape, raise, { colour, grain, glow, gloss = 0 }) {
    const { land } = this;
    land.near(this.origin, shape.reach + 1, (cell, x, y) => {
      const inside = shape.inside(x, y);
      const amount = clamp(0.5 + inside * land.height.scale * 0.7);
      if (amount === 0 || !raise(cell, amount, Math.max(0, inside), x, y)) return;
      const tone = grain ? grain(inside, x, y) : 1;
      land.paint(cell, colour, amount);
      land.tone(cell, 1 + (tone - 1) * amount);
      land.gloss.data[cell] += gloss * amount;
      if (glow) land.kindle(cell, glow, amount * tone);
    }, this.turn);
    return this;
  }
}
