// Paints a scene on a canvas.

import { image, images } from "./images.js";
import * as S from "./scene.js";
import { play } from "./sound.js";
import { paintText } from "./text.js";

const TURN = 2 * Math.PI;
const [ONCE, LOOP] = [0, 1];
/** Scale and opacity come last. */
const FIRST_FACTOR = 4;
/** In pixels, to spare memory. */
const MAX_CACHED = 12e6;
/** @type {any[]} Making a canvas is slow. */
const spare = [];

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number, angle: number, scale: number, opacity: number}} Place On the canvas. */
/**
 * @typedef {object} Moment
 * @property {S.Scene} scene
 * @property {number} now In steps.
 * @property {number[]} [pointer] In canvas pixels.
 * @property {import("./controls.js").Controls} controls
 * @property {boolean} calm Nothing is to pulse or flash.
 * @property {boolean} lean Nothing ambient is to show, and discs turn in steps.
 * @property {boolean} [muted]
 */

/**
 * Places are worked out here, as saving the pen's state is slow.
 * @param {Pen} pen @param {S.Shape} shape @param {Moment} moment @param {Place} parent
 * @param {S.Shape} [stamp] The one that shows it.
 */
export function paint(pen, shape, moment, parent, stamp) {
  const { kind, flags } = shape;
  const isUnwanted = flags & S.AMBIENT && (moment.calm || moment.lean);
  if (kind === S.STENCIL || !shape.opacity || (isUnwanted && kind !== S.IMAGE)) return;
  if (shape.hover >= 0 && shape.hover !== moment.controls.hovered) return;
  const life = stamp ?? shape;
  if (kind === S.SOUND) {
    if (!life.heard && !moment.muted) play(shape);
    life.heard = true;
    return;
  }
  const [x, y, turns, frame, scale, opacity] = animate(shape, moment, life.born);
  if (opacity <= 0) return;
  const [a, b] = axis(parent);
  const place = {
    x: parent.x + a * x - b * y,
    y: parent.y + b * x + a * y,
    angle: parent.angle + turns * TURN,
    scale: parent.scale * scale,
    opacity: parent.opacity * Math.min(opacity, 1),
  };
  if (flags & S.FACES_POINTER && moment.pointer) place.angle = Math.atan2(moment.pointer[1] - place.y, moment.pointer[0] - place.x);
  const file = kind === S.IMAGE && !isUnwanted && image(shape.address);
  const stencil = kind === S.STAMP && moment.scene.stencils.get(shape.id);
  if (file && flags & S.BACKDROP) moment.scene.backdrop = `url(${file.src})`;
  else if (file) paintImage(moveTo(pen, place), shape, file, Math.floor(frame));
  else if (stencil) paintInPlace(pen, stencil, moment, place, life);
  else paintInPlace(pen, shape, flags & S.MUTED ? { ...moment, muted: true } : moment, place, stamp);
}

/** @param {Place} place */
const axis = ({ angle, scale }) => (angle ? [scale * Math.cos(angle), scale * Math.sin(angle)] : [scale, 0]);

/** @param {Pen} pen @param {Place} place */
function moveTo(pen, place) {
  const [a, b] = axis(place);
  pen.setTransform(a, b, -b, a, place.x, place.y);
  pen.globalAlpha = place.opacity;
  return pen;
}

/** Gives x, y, turns, frame, scale and opacity. @param {S.Shape} shape @param {Moment} moment @param {number} born */
function animate(shape, { now, calm }, born) {
  const channels = S.pose(shape, now);
  channels.push(0, shape.scale, shape.opacity);
  for (let at = 0; at < shape.animations.length; at += 6) {
    const [channel, repeat, from, to, period, phase] = shape.animations.slice(at, at + 6);
    const cycle = calm && channel >= FIRST_FACTOR - 1 ? 0.4 : (now / period + phase / 256) % 1;
    const left = 1 - Math.min(Math.max((now - born) / period + phase / 256, 0), 1);
    const share = repeat === ONCE ? 1 - left ** 2 : repeat === LOOP ? cycle : (1 - Math.cos(cycle * TURN)) / 2;
    const value = (from + (to - from) * share) / 256;
    channels[channel] = channel < FIRST_FACTOR ? channels[channel] + value : channels[channel] * value;
  }
  return channels;
}

/** @param {Pen} pen @param {S.Shape} shape @param {Moment} moment @param {Place} place @param {S.Shape} [stamp] */
function paintInPlace(pen, shape, moment, place, stamp) {
  const { kind, flags, width, height } = shape;
  if (kind >= S.BUTTON) moment.controls.place(shape, place);
  else if (kind === S.TEXT) paintText(moveTo(pen, place), shape, moment.scene.edition);
  else if (kind >= S.RECT && kind <= S.PATH) paintFigure(moveTo(pen, place), shape);
  else if (!(flags & S.CACHED && paintCached(pen, shape, moment, place, stamp))) {
    if (flags & S.CLIPPED) {
      // A clip on whole pixels is far quicker.
      const [w, h] = [width * place.scale, height * place.scale].map(Math.round);
      pen.save();
      pen.resetTransform();
      pen.beginPath();
      pen.rect(Math.round(place.x - w / 2), Math.round(place.y - h / 2), w, h);
      pen.clip();
    }
    for (const child of shape.children) paint(pen, child, moment, place, stamp);
    if (flags & S.CLIPPED) pen.restore();
  }
}

/** @param {Pen} pen @param {S.Shape} shape @param {HTMLImageElement} file @param {number} frame */
function paintImage(pen, { width, height, data: [x, y, w, h] }, file, frame) {
  if (w) pen.drawImage(file, x + frame * w, y, w, h, -width / 2, -height / 2, width, height);
  else pen.drawImage(file, -width / 2, -height / 2, width, height);
}

/** @param {Pen} pen @param {S.Shape} shape */
function paintFigure(pen, shape) {
  const { kind, width, height, radius, fill, stroke } = shape;
  const path = (shape.prepared ??= outline(shape));
  if (fill) {
    pen.fillStyle = fill;
    if (kind === S.RECT && !radius) pen.fillRect(-width / 2, -height / 2, width, height);
    else pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = shape.lineWidth;
    pen.stroke(path);
  }
}

/** @param {S.Shape} shape */
function outline({ kind, flags, width, height, radius, points }) {
  const path = new Path2D();
  if (kind === S.CIRCLE) path.arc(0, 0, radius, 0, TURN);
  else if (kind === S.PATH) {
    for (let at = 0; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
  } else {
    // roundRect is newer than the oldest Chromebooks.
    const r = Math.max(0, Math.min(radius, width / 2, height / 2));
    for (let corner = 0; corner < 4; corner++) {
      const [x, y] = [corner % 3 ? r - width / 2 : width / 2 - r, corner > 1 ? r - height / 2 : height / 2 - r];
      path.arc(x, y, r, (corner * TURN) / 4, ((corner + 1) * TURN) / 4);
    }
  }
  if (kind !== S.PATH || flags & S.CLOSED) path.closePath();
  return path;
}

/** Whether it could be. @param {Pen} pen @param {S.Shape} shape @param {Moment} moment @param {Place} place */
function paintCached(pen, shape, moment, { x, y, angle, scale, opacity }, stamp = shape) {
  const width = 2 * Math.ceil((shape.width * scale) / 2);
  let height = 2 * Math.ceil((shape.height * scale) / 2);
  if (width * height > MAX_CACHED || !width || !height) return false;
  if (shape.prepared?.edition !== moment.scene.edition) shape.prepared = { edition: moment.scene.edition };
  let turn = 0;
  if (moment.lean && !(stamp.flags & S.FACES_POINTER) && shape.radius && width < 80) {
    [turn, angle, height] = [(Math.round((angle / TURN) * 64) & 63) / 64, 0, width];
  }
  let copy = shape.prepared[width + turn];
  if (!copy || copy.loaded < images.loaded) {
    const sheet = spare.pop() ?? (window.OffscreenCanvas ? new OffscreenCanvas(1, 1) : document.createElement("canvas"));
    const [offScreen, missed] = [penOf(Object.assign(sheet, { width, height })), images.missed];
    offScreen.imageSmoothingQuality = width > 1000 || turn ? "low" : "high";
    for (const child of shape.children) paint(offScreen, child, moment, placeAt(scale, width / 2, height / 2, turn * TURN));
    copy = shape.prepared[width + turn] = sheet.transferToImageBitmap?.() ?? sheet;
    if (copy !== sheet) spare.push(sheet);
    if (images.missed > missed) copy.loaded = images.loaded;
  } else if (copy.loaded >= 0) images.missed++;
  // Copying at whole pixels is both sharp and quick.
  if (!angle) [x, y] = [Math.round(x), Math.round(y)];
  moveTo(pen, { x, y, angle, scale: 1, opacity }).drawImage(copy, -width / 2, -height / 2);
  return true;
}

/** @param {number} scale */
export const placeAt = (scale, x = 0, y = 0, angle = 0) => ({ x, y, angle, scale, opacity: 1 });

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}
