// Writes what the generator makes to src/games/stratego/static/art, from where the server embeds it.

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import sharp from "sharp";

import { bleed } from "./bleed.js";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Pixels RGBA, as in `ImageData`. */

/** What the start screen waits for is worth the slowest encoding. */
const START_SCREEN = ["front-planet.webp", "nebula.webp", "start.webp", "thumbnails.webp"];

/** @param {string} file */
export const artPath = (file) => fileURLToPath(new URL(`../../src/games/stratego/static/art/${file}`, import.meta.url));

/** @param {Pixels} pixels */
export const toSharp = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 4 } });

/** @param {string} file @param {Pixels} pixels @param {import("sharp").WebpOptions} [options] */
export async function saveImage(file, pixels, options) {
  const { size } = await toSharp(pixels).webp({ effort: 6, smartSubsample: true, ...options }).toFile(artPath(file));
  console.log(`${file}: ${pixels.width} x ${pixels.height}, ${Math.round(size / 1000)} KB`);
}

/**
 * The twin that the server sends in a WebP file's place, to browsers that can show it.
 * @param {string} file The WebP file's name. @param {Pixels} pixels @param {number} quality
 */
export async function saveAvifTwin(file, pixels, quality) {
  const twin = file.replace(/webp$/, "avif");
  const effort = START_SCREEN.includes(file) ? 9 : 4;
  const image = toSharp(bleed(pixels));
  if (pixels.data.every((value, at) => at % 4 < 3 || value === 255)) image.removeAlpha();
  const { size } = await image.avif({ quality, effort, tune: "ssim" }).toFile(artPath(twin));
  console.log(`${twin}: ${Math.round(size / 1000)} KB`);
}

/** One entry a line, so that a change is easy to review. @param {string} file @param {Record<string, unknown>} entries */
export async function saveManifest(file, entries) {
  const lines = Object.entries(entries).map(([name, entry]) => `  ${JSON.stringify(name)}: ${JSON.stringify(entry)}`);
  await writeFile(artPath(file), `{\n${lines.join(",\n")}\n}\n`);
}
