// An image in floating point that is addressed in world units, with the origin in its middle.

import { clamp, ease } from "./maths.js";

/** @import { Pixels } from "../../lib/output.js" */
/** @import { Paint } from "./color.js" */
/** @import { Point } from "./maths.js" */
/** @typedef {(x: number, y: number) => Paint} Shader */
/** @typedef {[number, number, number, number]} Bounds Left, top, right and bottom. */

export class Grid {
  /** @param {Point} size In units. @param {number} density Pixels per unit. */
  constructor(size, density) {
    this.size = size;
    this.density = density;
    this.width = Math.round(size[0] * density);
    this.height = Math.round(size[1] * density);
  }

  /** @param {(index: number, x: number, y: number) => void} visit @param {Bounds} bounds */
  each(visit, [left, top, right, bottom] = [-Infinity, -Infinity, Infinity, Infinity]) {
    const { width, height, density } = this;
    /** @param {number} place @param {number} count */
    const pixel = (place, count) => clamp(Math.round(place * density + count / 2), 0, count);
    const [firstColumn, endColumn, endRow] = [pixel(left, width), pixel(right, width), pixel(bottom, height)];
    for (let row = pixel(top, height); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * width + column, (column + 0.5 - width / 2) / density, (row + 0.5 - height / 2) / density);
      }
    }
  }

  /** Three box blurs each way come close to a Gaussian. @param {Float32Array} map @param {number} radius In units. */
  blur(map, radius) {
    const reach = Math.max(1, Math.round(radius * this.density));
    let [along, across] = [this.width, this.height];
    for (let pass = 0; pass < 6; pass++) {
      const transposed = new Float32Array(map.length);
      for (let line = 0; line < across; line++) {
        for (let step = -reach, sum = 0; step < along; step++) {
          if (step + reach < along) sum += map[line * along + step + reach];
          if (step > reach) sum -= map[line * along + step - reach - 1];
          if (step >= 0) transposed[step * across + line] = sum / (2 * reach + 1);
        }
      }
      [map, along, across] = [transposed, across, along];
    }
    return map;
  }

  /** One number for each pixel. */
  map() {
    return new Float32Array(this.width * this.height);
  }
}

export class Raster extends Grid {
  channels = [this.map(), this.map(), this.map(), this.map()];

  /** @param {number} index @returns {Paint} */
  at(index) {
    const { channels } = this;
    return [channels[0][index], channels[1][index], channels[2][index], channels[3][index]];
  }

  /** @param {number} index @param {Paint} paint */
  lay(index, paint) {
    for (let part = 0; part < 4; part++) {
      this.channels[part][index] = paint[part] + this.channels[part][index] * (1 - paint[3]);
    }
  }

  /** Like `lay`, but it only ever brightens. @param {number} index @param {Paint} light */
  screen(index, light) {
    for (let part = 0; part < 4; part++) this.channels[part][index] += light[part] * (1 - this.channels[part][index]);
  }

  /** @param {Shader} shader */
  over(shader) {
    this.each((index, x, y) => this.lay(index, shader(x, y)));
    return this;
  }

  /**
   * Paints a small thing, whose shader is centred on a place.
   * @param {Point} place @param {number} reach @param {Shader} shader @param {"lay" | "screen"} blending
   */
  dab([atX, atY], reach, shader, blending = "lay") {
    /** @type {Bounds} */
    const bounds = [atX - reach, atY - reach, atX + reach, atY + reach];
    this.each((index, x, y) => this[blending](index, shader(x - atX, y - atY)), bounds);
  }

  /** Lays another raster of the same size on this one. @param {Raster} other */
  cover(other) {
    this.each((index) => this.lay(index, other.at(index)));
    return this;
  }

  /** Averages blocks of `factor` by `factor` pixels. @param {number} factor */
  shrink(factor) {
    const small = new Raster(this.size, this.density / factor);
    this.each((index) => {
      const target = Math.floor(index / this.width / factor) * small.width + Math.floor((index % this.width) / factor);
      for (let part = 0; part < 4; part++) small.channels[part][target] += this.channels[part][index] / factor ** 2;
    });
    return small;
  }

  /**
   * Straight alpha, faded out at the border so that no frame bleeds into the next.
   * @param {number} alphaLevels WebP stores alpha without loss, so few levels save much. They are closest together
   *   where the paint is faint, because that is where steps would show.
   * @returns {Pixels}
   */
  toPixels(alphaLevels = 255) {
    const { width, height, density } = this;
    const data = new Uint8ClampedArray(width * height * 4);
    this.each((index, x, y) => {
      const margin = Math.min(width / 2 - Math.abs(x) * density, height / 2 - Math.abs(y) * density);
      const [red, green, blue, alpha] = this.at(index);
      const stepped = (Math.round(clamp(alpha * ease(1.5, 4.5, margin)) ** 0.625 * alphaLevels) / alphaLevels) ** 1.6;
      if (stepped === 0) return;
      data.set([red / alpha, green / alpha, blue / alpha, stepped].map((part) => part * 255), index * 4);
    });
    return { data, width, height };
  }

  /** @returns {Pixels} */
  toOpaquePixels() {
    const data = new Uint8ClampedArray(this.width * this.height * 4);
    this.each((index) => data.set(this.at(index).map((part) => part * 255), index * 4));
    return { data, width: this.width, height: this.height };
  }
}
