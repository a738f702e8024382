// Turns a relief into a picture: a high sun, a mirrored sky, shadows, occlusion, an outline and bloom.

import { noise } from "../../lib/random.js";
import { NIGHT, paint } from "./color.js";
import { bell, clamp, ease, length, mix } from "./maths.js";
import { Raster } from "./raster.js";

/** @import { Relief } from "./relief.js" */

/** High in the sky, so that a sprite looks right however the game turns it. */
const SUN = [0.26, -0.46, 0.85];
const SUN_COLOR = [1.02, 0.97, 0.88];
const SKY_COLOR = [0.2, 0.23, 0.34];
const HALFWAY = [SUN[0], SUN[1], SUN[2] + 1].map((part) => part / length(SUN[0], SUN[1], SUN[2] + 1));

const grime = noise("grime", 9, 3, 0.7);

/** How much of the sun reaches a point. @param {Relief} relief @param {number} index */
function sunshine({ heights, width, density }, index) {
  let blocked = 0;
  for (let way = 0.6; way < 10; way *= 1.35) {
    const other = index + Math.round(SUN[0] * way * density) + Math.round(SUN[1] * way * density) * width;
    blocked = Math.max(blocked, ((heights[other] ?? 0) - heights[index] - SUN[2] * way * 0.7) / (0.3 * way + 0.3));
  }
  return 1 - 0.8 * clamp(blocked);
}

/** Keeps highlights from clipping, and encodes for the screen. @param {number} light */
const expose = (light) => (light < 0.7 ? light : 1 - 0.3 * Math.exp((0.7 - light) / 0.3)) ** (1 / 2.2);

/** @param {Relief} relief @returns {{surface: Raster, emitted: Float32Array[]}} */
function shade(relief) {
  const { heights, materials, tones, width, density } = relief;
  const [fine, near, far] = [0.35, 1.2, 3.5].map((radius) => relief.blur(heights, radius));
  const surface = new Raster(relief.size, density);
  const emitted = SUN.map(() => relief.map());
  relief.each((index, x, y) => {
    const material = materials[index];
    if (!material) return;
    const { color, gloss, metal, emission } = material;
    const strongest = Math.max(color[0], color[1], color[2]);
    const height = heights[index];
    const slopeX = (((heights[index - 1] ?? 0) - (heights[index + 1] ?? 0)) * density) / 2;
    const slopeY = (((heights[index - width] ?? 0) - (heights[index + width] ?? 0)) * density) / 2;
    const up = 1 / length(slopeX, slopeY, 1);
    /** @param {number[]} direction */
    const facing = (direction) => Math.max(0, (slopeX * direction[0] + slopeY * direction[1] + direction[2]) * up);

    const open = Math.exp(-0.45 * Math.max(0, near[index] - height) - 0.2 * Math.max(0, far[index] - height));
    const sun = sunshine(relief, index);
    const wornEdge = clamp((height - fine[index]) * 4) * ease(0.3, 0.7, up);
    const tone = tones[index] * (1 + 0.16 * grime(x, y)) * (1 + 0.35 * wornEdge);
    const glance = facing(HALFWAY);
    const mirrored = 0.2 + 1.4 * glance ** 10 * sun + 0.5 * bell(up - 0.55, 0.13);
    const highlight = gloss * gloss * (1.7 * glance ** (60 + 90 * gloss) + 0.03 * glance ** 14) * sun;
    const diffuse = facing(SUN) ** 2 * sun * 1.3;
    const radiance = emission * tones[index] * (0.35 + 0.65 * up ** 3);
    for (let part = 0; part < 3; part++) {
      const received = mix(SKY_COLOR[part] * up + SUN_COLOR[part] * diffuse, mirrored, metal) * tone;
      // Shade is deeper in colour, as a painter would have it, where plain dimming would look grey.
      const lit = received * color[part] * mix(color[part] / strongest, 1, clamp(0.25 + 0.75 * received * open));
      const sheen = (highlight + 0.16 * wornEdge * gloss) * tones[index];
      const own = radiance * (color[part] + 0.055 * radiance);
      surface.channels[part][index] = expose((lit * (emission > 0.5 ? 0.25 : 1) + sheen) * open + own);
      emitted[part][index] = emission > 0.5 ? radiance * color[part] : 0;
    }
    surface.channels[3][index] = 1;
  });
  return { surface, emitted };
}

/** @param {Relief} relief @param {number} halo The width of the soft shadow that sets it off from any ground. */
export function light(relief, halo = 2.6) {
  const { surface, emitted } = shade(relief);
  const [outline, shadow] = [0.5, halo].map((radius) => relief.blur(surface.channels[3], radius));
  const bloom = emitted.map((channel) => relief.blur(channel, 1.7));
  const picture = new Raster(relief.size, relief.density);
  picture.each((index) => {
    if (shadow[index] < 0.001) return;
    picture.lay(index, paint(NIGHT, Math.max(0.92 * ease(0.02, 0.16, outline[index]), 1.1 * shadow[index])));
    picture.lay(index, surface.at(index));
    const spill = bloom.map((channel) => 1 - Math.exp(-0.85 * channel[index]));
    picture.screen(index, [spill[0], spill[1], spill[2], Math.max(spill[0], spill[1], spill[2])]);
  });
  return picture;
}
