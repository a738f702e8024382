// Loads each image when it is first wanted.

/** @typedef {ImageBitmap | HTMLImageElement} ImageFile */

/** In ms: how long a file that failed to load is left alone. */
const RETRY_DELAY = 20_000;

/** @type {Promise<string> | undefined} The server sends the smaller AVIF in place of WebP if it is asked to. */
let bestFormat;

/** @type {Map<string, ImageFile | null>} By name. Null while it is loading, or has failed. */
const files = new Map();

/** Goes up when a file has loaded, or may be tried again. */
export let imageNews = 0;

/**
 * @param {string} name Within the folder of art.
 * @param {boolean} [isAhead] It will be needed later, and must not hold up a frame then.
 * @returns The file, once it has loaded.
 */
export function imageFile(name, isAhead) {
  if (!files.has(name)) load(name, isAhead);
  return files.get(name);
}

/** @type {(name: string, isAhead?: boolean) => Promise<void>} */
async function load(name, isAhead) {
  files.set(name, null);
  try {
    files.set(name, await (isAhead ? bitmapOf(name, await findBestFormat()) : elementOf(name)));
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    files.delete(name);
  }
  imageNews++;
}

function findBestFormat() {
  bestFormat ??= bitmapOf("pixel.avif").then(() => "image/avif", () => "image/webp");
  return bestFormat;
}

/**
 * Only a bitmap from a blob is decoded off the main thread, and stays so. A canvas decodes an element anew.
 * @param {string} name
 */
async function bitmapOf(name, accept = "*/*") {
  const response = await fetch(document.body.dataset.art + name, { headers: { accept } });
  return createImageBitmap(await response.blob());
}

/**
 * An element takes less memory, and shares what a style sheet has fetched.
 * @param {string} name
 */
async function elementOf(name) {
  const image = new Image();
  image.src = document.body.dataset.art + name;
  await image.decode();
  return image;
}
