// Paints images, and keeps a copy of each cached group once it has been painted off screen.

import { imageFile, imageNews } from "./files.js";
import { movePen, penOf, placeAt, TURN } from "./pen.js";
import { AMBIENT, edition, FACES_POINTER } from "./scene.js";

/** @import { ImageFile } from "./files.js" */
/** @import { Moment } from "./paint.js" */
/** @import { Pen, Place } from "./pen.js" */
/** @import { Scene, Shape } from "./scene.js" */

/** In pixels. A larger group is painted anew each time, to spare memory. */
const MAX_AREA = 12e6;
/** In pixels. Images in a wider copy would take too long to scale well. */
const MAX_SMOOTH_WIDTH = 1000;
/** In pixels. A copy taller than the window would hold up a frame, so each band of it is made when it first shows. */
const BAND_HEIGHT = 128;

// Turning a copy takes ten times as long as placing it. So a disc under this many pixels wide gets a copy for each of
// these many directions, and turns in steps.
const SMALL_DISC_WIDTH = 104;
const DIRECTIONS = 64;

/** @type {any[]} Off-screen canvases that are free, as making one is slow. */
const spareSheets = [];
/** @type {Set<HTMLCanvasElement>} Plain canvases that are themselves copies. */
let plainCopies = new Set();
let isSweepDue = false;

/** Goes up when something is painted without a file that it needs, so a cached group can tell that it lacks one. */
let imageMisses = 0;

/**
 * @typedef {object} Copy
 * @property {CanvasImageSource} picture
 * @property {number} lacksImageAt The value of `imageNews` when the copy was painted, or infinity if it lacks no image.
 */

/** @typedef {(pen: Pen, group: Shape, moment: Moment, place: Place) => void} PaintChildren */

/**
 * @param {Shape} image One with no size is only named ahead.
 * @returns Its file, once that has loaded.
 */
export function fileOf({ address, width }) {
  const file = imageFile(address, width === 0);
  if (!file) imageMisses++;
  return file;
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Place} place
 * @param {ImageFile} file
 * @param {number} frame Frames lie side by side in the file, from the shape's part on.
 */
export function paintImage(pen, { width, height, data, flags }, place, file, frame) {
  if (missesCanvas(pen, place, place.scale * Math.max(width, height))) return;
  movePen(pen, place);
  // Smoothing makes a turned image about twice as slow, and does not show on a flame or a swirl.
  pen.imageSmoothingEnabled = !(flags & AMBIENT && place.angle);
  const [partX, partY, partWidth, partHeight] = data;
  const left = -width / 2;
  const top = -height / 2;
  if (partWidth) pen.drawImage(file, partX + frame * partWidth, partY, partWidth, partHeight, left, top, width, height);
  else pen.drawImage(file, left, top, width, height);
  pen.imageSmoothingEnabled = true;
}

/**
 * A call costs the same if it misses the canvas, as most of a large scene does.
 * @type {(pen: Pen, place: Place, reach: number) => boolean}
 */
function missesCanvas({ canvas }, { x, y }, reach) {
  return Math.min(x, y, canvas.width - x, canvas.height - y) < -reach;
}

/**
 * @param {Shape} group
 * @param {Place} place
 */
export function fitsCache(group, { scale }) {
  const area = evenPixels(group.width, scale) * evenPixels(group.height, scale);
  return area > 0 && area <= MAX_AREA;
}

/**
 * @param {Pen} pen
 * @param {Shape} group
 * @param {Moment} moment
 * @param {Place} place
 * @param {Shape} owner The stamp that shows the group, or else the group itself.
 * @param {PaintChildren} paintChildren
 */
export function paintCached(pen, group, moment, place, owner, paintChildren) {
  const width = evenPixels(group.width, place.scale);
  // What faces the pointer must do so exactly.
  const turnsInSteps = group.radius > 0 && width < SMALL_DISC_WIDTH && !(owner.flags & FACES_POINTER);
  const height = turnsInSteps ? width : evenPixels(group.height, place.scale);
  const turns = turnsInSteps ? nearestDirection(place.angle) : 0;

  if (missesCanvas(pen, place, Math.max(width, height))) return;
  // A copy is scaled already. On whole pixels it is both sharp and quick.
  const angle = turnsInSteps ? 0 : place.angle;
  const y = Math.round(place.y);
  movePen(pen, placeAt(1, Math.round(place.x), y, angle, place.opacity));

  const band = height > innerHeight * devicePixelRatio ? BAND_HEIGHT : height;
  for (let row = 0; row < height; row += band) {
    const top = row - height / 2;
    if (!angle && (y + top > pen.canvas.height || y + top < -band)) continue;
    // The key is a number, as a string would be garbage in every frame. Its fraction is the direction, or the band.
    const key = turnsInSteps ? -(width + turns) : width + row / height;
    let copy = keptCopy(group, key);
    if (!copy) {
      const middle = placeAt(place.scale, width / 2, -top, turns * TURN);
      copy = makeCopy(group, moment, middle, Math.min(band, height - row), paintChildren);
      group.prepared.copies.set(key, copy);
    }
    pen.drawImage(copy.picture, -width / 2, top);
  }
}

/**
 * @param {Shape} group
 * @param {number} key
 * @returns {Copy | undefined} None if it is to be made anew.
 */
function keptCopy(group, key) {
  if (group.prepared?.edition !== edition) group.prepared = { edition, copies: new Map() };
  const copy = group.prepared.copies.get(key);
  if (!copy || copy.lacksImageAt < imageNews) return;
  // If this copy is being painted into another, that one lacks the image too.
  if (copy.lacksImageAt < Infinity) imageMisses++;
  return copy;
}

/**
 * @param {Shape} group
 * @param {Moment} moment
 * @param {Place} middle The group's place on the copy, which reaches as far again to the right.
 * @param {number} height
 * @param {PaintChildren} paintChildren
 * @returns {Copy}
 */
function makeCopy(group, moment, middle, height, paintChildren) {
  const sheet = spareSheets.pop() ?? newSheet();
  sheet.width = 2 * middle.x;
  sheet.height = height;
  const pen = penOf(sheet);
  pen.imageSmoothingQuality = sheet.width > MAX_SMOOTH_WIDTH || middle.angle ? "low" : "high";
  const missesBefore = imageMisses;
  paintChildren(pen, group, moment, middle);

  // A plain canvas cannot hand over its picture, so it is itself the copy.
  const picture = sheet.transferToImageBitmap?.() ?? sheet;
  if (picture === sheet) keepPlainCopy(sheet, moment.scene);
  else spareSheets.push(sheet);
  return { picture, lacksImageAt: imageMisses > missesBefore ? imageNews : Infinity };
}

/**
 * @param {HTMLCanvasElement} sheet
 * @param {Scene} scene
 */
function keepPlainCopy(sheet, scene) {
  plainCopies.add(sheet);
  if (!isSweepDue) queueMicrotask(() => zeroDroppedCopies(scene));
  isSweepDue = true;
}

/**
 * Safari before 16.4 caps the memory of all canvases, and is slow to free those that are dropped.
 * @param {Scene} scene
 */
function zeroDroppedCopies({ root, stencils }) {
  const inUse = new Set();
  /** @param {Shape} shape */
  const visit = ({ prepared, children }) => {
    if (prepared?.edition === edition) for (const copy of prepared.copies?.values() ?? []) inUse.add(copy.picture);
    children.forEach(visit);
  };
  visit(root);
  stencils.forEach(visit);
  for (const sheet of plainCopies) if (!inUse.has(sheet)) sheet.width = 0;
  plainCopies = inUse;
  isSweepDue = false;
}

/** Safari has no `OffscreenCanvas` before 16.4. */
function newSheet() {
  return window.OffscreenCanvas ? new OffscreenCanvas(1, 1) : document.createElement("canvas");
}

/**
 * An even size puts the middle of a copy on a whole pixel.
 * @param {number} length
 * @param {number} scale
 */
function evenPixels(length, scale) {
  return 2 * Math.ceil((length * scale) / 2);
}

/**
 * @param {number} angle In radians.
 * @returns {number} In turns, from 0 to under 1.
 */
function nearestDirection(angle) {
  const direction = Math.round((angle / TURN) * DIRECTIONS) % DIRECTIONS;
  return ((direction + DIRECTIONS) % DIRECTIONS) / DIRECTIONS;
}
