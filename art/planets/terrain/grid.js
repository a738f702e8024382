// One number for every spot of a square that is centred on a planet.

import { clamp } from "./maths.js";

export class Grid {
  /** @param {number} extent From the centre to a side, in world units. @param {number} size Cells along a side. */
  constructor(extent, size) {
    this.extent = extent;
    this.size = size;
    this.scale = size / (2 * extent);
    this.data = new Float32Array(size * size);
  }

  /** Where the middle of a column or row is. @param {number} index */
  place(index) {
    return (index + 0.5) / this.scale - this.extent;
  }

  /** The column or row at a coordinate, with its fraction. @param {number} place */
  index(place) {
    return clamp((place + this.extent) * this.scale - 0.5, 0, this.size - 1.001);
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    const column = this.index(x);
    const row = this.index(y);
    const across = column - (column | 0);
    const { data, size } = this;
    const cell = (row | 0) * size + (column | 0);
    const upper = data[cell] + (data[cell + 1] - data[cell]) * across;
    const lower = data[cell + size] + (data[cell + size + 1] - data[cell + size]) * across;
    return upper + (lower - upper) * (row - (row | 0));
  }

  /** @param {(x: number, y: number) => number} valueAt */
  fill(valueAt) {
    for (let row = 0, cell = 0; row < this.size; row++) {
      const y = this.place(row);
      for (let column = 0; column < this.size; column++) this.data[cell++] = valueAt(this.place(column), y);
    }
    return this;
  }

  /** A blurred copy, with no more cells than the blur leaves need for. @param {number} radius In world units. */
  blurred(radius) {
    const size = Math.min(this.size, Math.round((6 * this.extent) / radius));
    const copy = new Grid(this.extent, size).fill((x, y) => this.at(x, y));
    const spare = new Float32Array(size * size);
    const reach = Math.max(1, Math.round(radius * copy.scale * 0.7));
    for (let pass = 0; pass < 2; pass++) {
      smearAndTranspose(copy.data, spare, size, reach);
      smearAndTranspose(spare, copy.data, size, reach);
    }
    return copy;
  }
}

/**
 * Blurs along rows and writes them as columns, so that a second call blurs the other way.
 * @param {Float32Array} from @param {Float32Array} to @param {number} size @param {number} reach
 */
function smearAndTranspose(from, to, size, reach) {
  for (let row = 0; row < size; row++) {
    const read = (/** @type {number} */ column) => from[row * size + clamp(column, 0, size - 1)];
    let sum = 0;
    for (let column = -reach; column <= reach; column++) sum += read(column);
    for (let column = 0; column < size; column++) {
      to[column * size + row] = sum / (2 * reach + 1);
      sum += read(column + reach + 1) - read(column - reach);
    }
  }
}
