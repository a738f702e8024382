// Lights a land: sun with cast shadows, sky with ambient occlusion, highlights, and the glow of lava and lamps.

import { Grid } from "../terrain/grid.js";
import { clamp, fade, length } from "../terrain/maths.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Colour} from "../terrain/maths.js" */
/** @typedef {[number, number, number]} Direction Of length 1; the third part points up. */

/** @param {number} bearing Clockwise from the x axis. @param {number} elevation @returns {Direction} */
export const direction = (bearing, elevation) =>
  [Math.cos(bearing) * Math.cos(elevation), Math.sin(bearing) * Math.cos(elevation), Math.sin(elevation)];

/** How high the shadow reaches over each spot, found in one sweep away from the sun.
 * @param {Grid} height @param {Direction} sun */
function shadowCeiling({ data, extent, size, scale }, [sunX, sunY, sunZ]) {
  const ceiling = new Grid(extent, size);
  const byRows = Math.abs(sunY) >= Math.abs(sunX);
  const [ahead, aside] = byRows ? [sunY, sunX] : [sunX, sunY];
  const [lineStride, cellStride] = byRows ? [size, 1] : [1, size];
  const drop = sunZ / Math.abs(ahead) / scale;
  const [side, lean] = [Math.sign(aside), Math.abs(aside / ahead)];
  let [before, now] = [new Float32Array(size).fill(-999), new Float32Array(size)];
  for (let step = 0; step < size; step++) {
    const line = ahead < 0 ? step : size - 1 - step;
    for (let place = 0; place < size; place++) {
      const cell = line * lineStride + place * cellStride;
      const cast = before[place] * (1 - lean) + before[clamp(place + side, 0, size - 1)] * lean - drop;
      now[place] = Math.max(cast, data[cell]);
      ceiling.data[cell] = now[place];
    }
    [before, now] = [now, before];
  }
  return ceiling;
}

export class Lighting {
  /** @param {Land} land @param {Direction} sun @param {Colour} sunlight @param {Colour} skylight */
  constructor(land, sun, sunlight, skylight) {
    this.land = land;
    this.sun = sun;
    this.sunlight = sunlight;
    this.skylight = skylight;
    this.ceiling = shadowCeiling(land.height, sun);
    this.close = land.height.blurred(6);
    this.wide = land.height.blurred(30);
    this.spill = land.glow.map((channel) => channel.blurred(22));
    /** From the ground to whoever looks at it. @type {Direction} */
    this.eye = [0, 0, 1];
    /** How steep the spot that was last shaded is. */
    this.slope = 0;
  }

  /** Writes the light that leaves a spot to `light`.
   * @param {number} x @param {number} y @param {number} z @param {number} span The size of a pixel there.
   * @param {Colour} light */
  shade(x, y, z, span, light) {
    const { land, sun, eye } = this;
    const fallX = (land.height.at(x - span, y) - land.height.at(x + span, y)) / (2 * span);
    const fallY = (land.height.at(x, y - span) - land.height.at(x, y + span)) / (2 * span);
    this.slope = length(fallX, fallY);
    const up = 1 / length(this.slope, 1);
    const facing = (fallX * sun[0] + fallY * sun[1] + sun[2]) * up;
    const unshaded = fade(4.5 + this.slope, this.slope * 0.5, this.ceiling.at(x, y) - z);
    const sunk = clamp((this.close.at(x, y) - z) / 7, -0.15, 0.6) + clamp((this.wide.at(x, y) - z) / 45, -0.15, 0.45);
    const open = Math.exp(-1.3 * sunk);
    const direct = Math.max(0, facing) * unshaded * (0.65 + 0.35 * open);
    const ambient = open * (0.62 + 0.38 * up + 0.25 * facing);

    const [halfX, halfY, halfZ] = [sun[0] + eye[0], sun[1] + eye[1], sun[2] + eye[2]];
    const mirrored = ((fallX * halfX + fallY * halfY + halfZ) * up) / length(length(halfX, halfY), halfZ);
    const highlight = mirrored > 0.9 ? land.gloss.at(x, y) * unshaded * mirrored ** 48 * 0.3 : 0;

    for (let channel = 0; channel < 3; channel++) {
      const spill = this.spill[channel].at(x, y);
      const falling = this.sunlight[channel] * direct + this.skylight[channel] * ambient + spill * 5;
      const own = land.glow[channel].at(x, y) + spill * 0.28 + highlight * this.sunlight[channel];
      light[channel] = land.colour[channel].at(x, y) * falling + own;
    }
    return light;
  }
}

/** From light to a byte, with highlights that roll off and do not clip. @param {number} light */
export const expose = (light) =>
  255 * Math.max(0, light < 0.6 ? light : 1 - 0.4 * Math.exp((0.6 - light) / 0.4)) ** (1 / 2.2);
