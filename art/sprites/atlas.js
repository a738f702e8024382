// Packs sprites into one image.

import { saveAvifTwin, saveImage } from "../lib/output.js";
import { times } from "./paint/maths.js";

/** @import { Raster } from "./paint/raster.js" */
/** @import { Sprite } from "./sprite.js" */
/**
 * @typedef {{sprites: Record<string, Sprite>, width: number, quality: number, alphaLevels: number,
 *   avifQuality: number}} Atlas
 */
/**
 * A sprite's line in sprites.json.
 * @typedef {{file: string, x: number, y: number, width: number, height: number, frames: number, size: number[],
 *   engines?: number[][]}} Entry
 */
/** @typedef {{rasters: Raster[], entry: Entry}} Strip A sprite's frames, and their place. */

const PADDING = 2;

/** Each strip takes the highest free place, the tallest first. @param {Entry[]} entries @param {number} width */
function arrange(entries, width) {
  const skyline = new Array(width).fill(PADDING);
  for (const entry of [...entries].sort((one, other) => other.height - one.height)) {
    const span = entry.width * entry.frames + PADDING;
    const tops = times(width - span - PADDING + 1, (left) => Math.max(...skyline.slice(left, left + span)));
    if (!tops.length) throw new Error(`${entry.file} is too narrow for a strip of ${span} pixels.`);
    entry.y = Math.min(...tops);
    const left = tops.indexOf(entry.y);
    entry.x = left + PADDING;
    skyline.fill(entry.y + entry.height + PADDING, left, left + span);
  }
  return Math.max(...skyline);
}

/** @param {Strip[]} strips @param {number} width @param {number} height @param {number} [alphaLevels] */
function compose(strips, width, height, alphaLevels) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (const { rasters, entry } of strips) {
    rasters.forEach((raster, frame) => {
      const image = raster.toPixels(alphaLevels);
      for (let row = 0; row < image.height; row++) {
        const pixels = image.data.subarray(row * image.width * 4, (row + 1) * image.width * 4);
        data.set(pixels, ((entry.y + row) * width + entry.x + frame * image.width) * 4);
      }
    });
  }
  return { data, width, height };
}

/** @param {string} file @param {Atlas} atlas @returns {Promise<Record<string, Entry>>} */
export async function saveAtlas(file, { sprites, width, quality, alphaLevels, avifQuality }) {
  const strips = Object.entries(sprites).map(([name, { size, density, frames, render, engines }]) => {
    const rasters = times(frames, (frame) => render(density, frame / frames));
    const [{ width, height }] = rasters;
    return { name, rasters, entry: { file, x: 0, y: 0, width, height, frames, size, engines: engines?.() } };
  });
  const height = arrange(strips.map(({ entry }) => entry), width);
  // WebP stores alpha exactly, and so gains by few levels. AVIF would pay for the steps between them.
  await saveImage(file, compose(strips, width, height, alphaLevels), { quality });
  await saveAvifTwin(file, compose(strips, width, height), avifQuality);
  return Object.fromEntries(strips.map(({ name, entry }) => [name, entry]));
}
