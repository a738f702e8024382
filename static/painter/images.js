// Fetches each image when it is first wanted, and paints it.

/** @import { Pen } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

/** In ms: how long a file that failed to load is left alone. */
const RETRY_DELAY = 20_000;

/** @type {Map<string, HTMLImageElement | null>} By name. Null while it is loading, or has failed. */
const files = new Map();

/** Running counts, by which a cached group knows that it was painted too early. */
export const imageCounts = {
  /** A file has loaded, or may be tried again. */
  news: 0,
  /** Something was painted without a file that it wanted. */
  misses: 0,
};

/**
 * @param {string} name Within the folder of art.
 * @returns The file, once it has loaded.
 */
export function imageFile(name) {
  if (!files.has(name)) load(name);
  const file = files.get(name);
  if (!file) imageCounts.misses++;
  return file;
}

/**
 * @param {Pen} pen At the shape's place.
 * @param {Shape} shape
 * @param {HTMLImageElement} file
 * @param {number} frame Frames lie side by side in the file, from the shape's part on.
 */
export function paintImage(pen, { width, height, data }, file, frame) {
  const [partX, partY, partWidth, partHeight] = data;
  const left = -width / 2;
  const top = -height / 2;
  if (partWidth) pen.drawImage(file, partX + frame * partWidth, partY, partWidth, partHeight, left, top, width, height);
  else pen.drawImage(file, left, top, width, height);
}

/** @param {string} name */
async function load(name) {
  files.set(name, null);
  const file = new Image();
  file.src = document.body.dataset.art + name;
  try {
    await file.decode();
    files.set(name, file);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    files.delete(name);
  }
  imageCounts.news++;
}
