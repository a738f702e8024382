// Reads back what the generator has painted, and writes canvases to files.

import { readFile, writeFile } from "node:fs/promises";

import { createCanvas, ImageData, loadImage } from "@napi-rs/canvas";

import { artPath, toSharp } from "../lib/output.js";

/** @import { Canvas, Image, SKRSContext2D as Context } from "@napi-rs/canvas" */
/** @import { Entry } from "../sprites/atlas.js" */

export const PLANET_NAMES = ["rock", "jungle", "desert", "ice", "hive"];

/** @param {string} file */
export const readManifest = async (file) => JSON.parse(await readFile(artPath(file), "utf8"));

/** @param {string} name Without its extension. */
export const readImage = (name) => loadImage(artPath(`${name}.webp`));

/** @param {import("../lib/output.js").Pixels} pixels */
export function toCanvas({ data, width, height }) {
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** @param {number} width @param {number} height */
export function blankContext(width, height) {
  const context = createCanvas(width, height).getContext("2d");
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * Halves before it shrinks further, so that fine detail does not sparkle.
 * @param {Canvas | Image} image @param {number} size @returns {Canvas | Image}
 */
export function reduced(image, size) {
  if (image.width <= 2 * size) return image;
  const half = blankContext(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  half.drawImage(image, 0, 0, half.canvas.width, half.canvas.height);
  return reduced(half.canvas, size);
}

/** The sprites as the game has them. */
export async function readSprites() {
  /** @type {Record<string, Entry>} */
  const entries = await readManifest("sprites.json");
  /** @type {Record<string, Image>} */
  const atlases = {};
  for (const { file } of Object.values(entries)) atlases[file] ??= await loadImage(artPath(file));
  return {
    entries,
    /** At the origin, one pixel a unit. @param {Context} context @param {string} name @param {number} time */
    draw(context, name, time) {
      const { file, x, y, width, height, frames, size: [wide, high] } = entries[name];
      const left = x + Math.floor(time * frames) * width;
      context.drawImage(atlases[file], left, y, width, height, -wide / 2, -high / 2, wide, high);
    },
  };
}

/** Saves at the best quality that fits. @param {string} path @param {Context} context @param {number} maxBytes */
export async function saveCanvas(path, context, maxBytes) {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let quality = 88; quality > 20; quality -= 4) {
    const file = await toSharp(pixels).webp({ quality, effort: 5, smartSubsample: true }).toBuffer();
    if (file.length > maxBytes) continue;
    console.log(`${path.split("/").at(-1)}: quality ${quality}, ${Math.round(file.length / 1000)} KB`);
    return writeFile(path, file);
  }
  throw new Error(`${path} does not fit in ${maxBytes} bytes.`);
}
