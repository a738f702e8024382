// The sheet's pictures and the sketch's own, ready to be copied.

import { cssOf, newPen } from "./style.js";

/** @import { Pen, Style } from "./style.js" */

/** A vector picture is slow to paint, so it is kept as pixels, this many times its own size. */
const VECTOR_SCALE = 4;
const MOST_KEPT = 300;
const LARGEST_OWN_SIDE = 64;
const TINTED_SIDE = 160;
const OPAQUE = 0xff;
const FIRST_LETTER = "A".charCodeAt(0);

/** @type {Map<string, HTMLCanvasElement>} By source. */
const kept = new Map();
/** @type {Pen | undefined} */
let tinting;

/**
 * @param {string} source As in ../../sheet.rs.
 * @param {(name: string) => HTMLImageElement | ImageBitmap | null | undefined} imageFile
 * @returns None until its file has loaded.
 */
export function sheetPicture(source, imageFile) {
  if (kept.has(source)) return kept.get(source);
  const [name, ...part] = source.split(" ");
  const file = imageFile(name);
  if (!file) return undefined;
  const [x = 0, y = 0, width = file.width, height = file.height] = part.map(Number);
  const scale = name.endsWith(".svg") ? VECTOR_SCALE : 1;
  const pen = newPen(scale * width, scale * height);
  pen.drawImage(file, -x, -y, scale * file.width, scale * file.height);
  return keep(source, pen);
}

/** @param {string} source As `pixelsOf` in ../../runtime/sheet.js writes it. */
export function ownPicture(source) {
  if (kept.has(source)) return kept.get(source);
  const [palette, ...rows] = source.split(",", 1 + LARGEST_OWN_SIDE);
  const colors = palette.split(" ").map((color) => cssOf(Number(color)));
  const width = Math.min(LARGEST_OWN_SIDE, Math.max(1, ...rows.map((row) => row.length)));
  const pen = newPen(width, Math.max(1, rows.length));
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      pen.fillStyle = colors[row.charCodeAt(x) - FIRST_LETTER] ?? "transparent";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return keep(source, pen);
}

/** @type {(pen: Pen, style: Style, numbers: number[], picture: HTMLCanvasElement) => void} */
export function paintPicture(pen, { tint }, [x, y, width, height], picture) {
  const color = tint | OPAQUE;
  pen.globalAlpha = (tint & OPAQUE) / OPAQUE;
  pen.drawImage(color === -1 ? picture : tinted(picture, color), x, y, width, height);
  pen.globalAlpha = 1;
}

/** @type {(picture: HTMLCanvasElement, color: number) => HTMLCanvasElement} */
function tinted(picture, color) {
  tinting ??= newPen();
  const { canvas } = tinting;
  canvas.width = Math.min(picture.width, TINTED_SIDE);
  canvas.height = Math.min(picture.height, TINTED_SIDE);
  tinting.fillStyle = cssOf(color);
  tinting.fillRect(0, 0, canvas.width, canvas.height);
  for (const operation of /** @type {const} */ (["multiply", "destination-in"])) {
    tinting.globalCompositeOperation = operation;
    tinting.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
  return canvas;
}

/** @type {(source: string, pen: Pen) => HTMLCanvasElement} */
function keep(source, { canvas }) {
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(source, canvas);
  return canvas;
}
