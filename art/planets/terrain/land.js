// A planet's surface before it is lit: height, colour, glow and shine, and the places that the game animates.

import { chance } from "../../lib/random.js";
import { Grid } from "./grid.js";
import { clamp, hash, length, TAU, toward } from "./maths.js";

/** @import {Colour, Point} from "./maths.js" */
/** @typedef {(cell: number, x: number, y: number) => void} Visit */
/** @typedef {[number, number, number]} Circle x, y and radius. */

/** The width of the atmosphere around the ground. */
export const RIM = 70;

export class Land {
  /** @param {number} radius @param {number} scale Cells per world unit. */
  constructor(radius, scale) {
    const grid = () => new Grid(radius + RIM, Math.round(2 * (radius + RIM) * scale));
    this.radius = radius;
    this.height = grid();
    this.colour = [grid(), grid(), grid()];
    this.glow = [grid(), grid(), grid()];
    /** How well the ground mirrors the sky. */
    this.gloss = grid();
    /** @type {Point[]} */
    this.glints = [];
    /** @type {Circle[]} */
    this.eyes = [];
    /** @type {Circle[]} */
    this.glows = [];
  }

  /** Visits every cell. @param {Visit} visit */
  everywhere(visit) {
    this.near([0, 0], 2 * this.height.extent, visit);
  }

  /** Visits the cells within `reach`, with coordinates from the centre and along axes turned by `turn`.
   * @param {Point} centre @param {number} reach @param {Visit} visit */
  near([x, y], reach, visit, turn = 0) {
    const grid = this.height;
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    const [left, right, bottom] = [x - reach, x + reach, y + reach].map((place) => Math.round(grid.index(place)));
    for (let row = Math.round(grid.index(y - reach)); row <= bottom; row++) {
      const down = grid.place(row) - y;
      for (let column = left; column <= right; column++) {
        const across = grid.place(column) - x;
        if (across * across + down * down > reach * reach) continue;
        visit(row * grid.size + column, across * cos + down * sin, down * cos - across * sin);
      }
    }
  }

  /** Covers what was there, its glow and shine included. @param {number} cell @param {Colour} colour */
  paint(cell, colour, amount = 1) {
    if (amount <= 0) return;
    for (let channel = 0; channel < 3; channel++) {
      const { data } = this.colour[channel];
      data[cell] += (colour[channel] - data[cell]) * amount;
      this.glow[channel].data[cell] *= 1 - amount;
    }
    this.gloss.data[cell] *= 1 - amount;
  }

  /** Darkens or brightens. @param {number} cell @param {number} factor */
  tone(cell, factor) {
    for (let channel = 0; channel < 3; channel++) this.colour[channel].data[cell] *= factor;
  }

  /** @param {number} cell @param {Colour} colour */
  kindle(cell, colour, amount = 1) {
    if (amount <= 0) return;
    for (let channel = 0; channel < 3; channel++) this.glow[channel].data[cell] += colour[channel] * amount;
  }

  /** Moves the ground toward a height. @param {number} cell @param {number} height */
  level(cell, height, amount = 1) {
    this.height.data[cell] += (height - this.height.data[cell]) * amount;
  }

  /** Roughens all the ground, which must wait until it has been coloured by its slope.
   * @param {(x: number, y: number, cell: number) => number} bump */
  emboss(bump) {
    this.everywhere((cell, x, y) => (this.height.data[cell] += bump(x, y, cell)));
  }

  /** Rise over run. @param {number} cell */
  slope(cell) {
    const { data, size, scale } = this.height;
    const inner = clamp(cell, size, data.length - size - 1);
    return (length(data[inner + 1] - data[inner - 1], data[inner + size] - data[inner - size]) * scale) / 2;
  }

  /**
   * Points all over the square, about `spacing` apart, each with two numbers of its own from 0 up to 1.
   * @param {number} spacing @param {number} salt
   * @returns {Generator<{at: Point, luck: number, size: number}>}
   */
  *scatter(spacing, salt) {
    const count = Math.ceil(this.height.extent / spacing);
    for (let row = -count; row < count; row++) {
      for (let column = -count; column < count; column++) {
        const [across, down, luck, size] = [0, 1, 2, 3].map((draw) => hash(column, row, salt * 4 + draw));
        yield { at: [(column + across) * spacing, (row + down) * spacing], luck, size };
      }
    }
  }

  /** Adds up to `count` glints, on ground that is at least as glossy as `gloss`. @param {number} count */
  sprinkleGlints(count, gloss = 0.9) {
    const random = chance("glints");
    for (let tries = 0, left = count; tries < 5000 && left > 0; tries++) {
      const spot = toward([0, 0], random() * TAU, Math.sqrt(random()) * (this.radius - 30));
      if (this.gloss.at(...spot) < gloss) continue;
      this.glints.push(spot);
      left--;
    }
  }
}
