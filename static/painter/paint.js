// Paints a scene on a canvas.

import { image, images } from "./images.js";
import * as S from "./scene.js";
import { play } from "./sound.js";
import { paintText } from "./text.js";

const TURN = 2 * Math.PI;
const [ONCE, LOOP] = [0, 1];
/** The channels from here on are scale and opacity. */
const FIRST_FACTOR = 4;
/** In pixels. A larger group is painted afresh each time, to spare memory. */
const MAX_CACHED = 12e6;

/** @typedef {CanvasRenderingContext2D} Pen */
/**
 * @typedef {object} Moment
 * @property {S.Scene} scene
 * @property {number} now In steps.
 * @property {number[] | null} pointer In canvas pixels.
 * @property {import("./controls.js").Controls} controls
 * @property {boolean} calm Nothing is to pulse or flash.
 * @property {boolean} [muted]
 */

/** @param {Pen} pen @param {S.Shape} shape @param {Moment} moment @param {S.Shape} [stamp] The one that shows it. */
export function paint(pen, shape, moment, stamp) {
  const { kind, flags } = shape;
  const isUnwanted = flags & S.AMBIENT && moment.calm;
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
  pen.save();
  pen.translate(x, y);
  if (flags & S.FACES_POINTER && moment.pointer) {
    const { e, f } = pen.getTransform();
    pen.rotate(Math.atan2(moment.pointer[1] - f, moment.pointer[0] - e));
  } else if (turns) pen.rotate(turns * TURN);
  if (scale !== 1) pen.scale(scale, scale);
  if (opacity < 1) pen.globalAlpha *= opacity;
  const file = kind === S.IMAGE && !isUnwanted && image(shape.address);
  const stencil = kind === S.STAMP && moment.scene.stencils.get(shape.id);
  if (file) paintImage(pen, shape, file, Math.floor(frame));
  else if (stencil) paintInPlace(pen, stencil, moment, life);
  else paintInPlace(pen, shape, flags & S.MUTED ? { ...moment, muted: true } : moment, stamp);
  pen.restore();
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

/** @param {Pen} pen @param {S.Shape} shape @param {Moment} moment @param {S.Shape} [stamp] */
function paintInPlace(pen, shape, moment, stamp) {
  const { kind, flags, width, height } = shape;
  if (kind >= S.BUTTON) moment.controls.place(shape, pen.getTransform());
  else if (kind === S.TEXT) paintText(pen, shape, moment.scene.edition);
  else if (kind >= S.RECT && kind <= S.PATH) paintFigure(pen, shape);
  else if (!(flags & S.CACHED && paintCached(pen, shape, moment))) {
    if (flags & S.CLIPPED) {
      // A clip on whole pixels needs no smoothing, and is far quicker.
      const matrix = pen.getTransform();
      const [w, h] = [width * matrix.a, height * matrix.a].map(Math.round);
      pen.resetTransform();
      pen.beginPath();
      pen.rect(Math.round(matrix.e - w / 2), Math.round(matrix.f - h / 2), w, h);
      pen.clip();
      pen.setTransform(matrix);
    }
    for (const child of shape.children) paint(pen, child, moment, stamp);
  }
}

/** @param {Pen} pen @param {S.Shape} shape @param {HTMLImageElement} file @param {number} frame */
function paintImage(pen, { width, height, data: [x, y, w, h] }, file, frame) {
  if (w) pen.drawImage(file, x + frame * w, y, w, h, -width / 2, -height / 2, width, height);
  else pen.drawImage(file, -width / 2, -height / 2, width, height);
}

/** @param {Pen} pen @param {S.Shape} shape */
function paintFigure(pen, shape) {
  const path = (shape.prepared ??= outline(shape));
  if (shape.fill) {
    pen.fillStyle = shape.fill;
    pen.fill(path);
  }
  if (shape.stroke) {
    pen.strokeStyle = shape.stroke;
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

/** Whether it could be. @param {Pen} pen @param {S.Shape} shape @param {Moment} moment */
function paintCached(pen, shape, moment) {
  const { a, b, e, f } = pen.getTransform();
  const scale = Math.hypot(a, b);
  const [width, height] = [shape.width, shape.height].map((side) => 2 * Math.ceil((side * scale) / 2));
  if (width * height > MAX_CACHED || !width || !height) return false;
  if (shape.prepared?.edition !== moment.scene.edition) shape.prepared = { edition: moment.scene.edition };
  let copy = shape.prepared[width];
  if (!copy || copy.loaded < images.loaded) {
    copy = shape.prepared[width] = Object.assign(document.createElement("canvas"), { width, height });
    const [offScreen, missed] = [penOf(copy, scale, width / 2, height / 2), images.missed];
    offScreen.imageSmoothingQuality = width > 1000 ? "low" : "high";
    for (const child of shape.children) paint(offScreen, child, moment);
    if (images.missed > missed) Object.assign(copy, { loaded: images.loaded });
  } else if (copy.loaded >= 0) images.missed++;
  // Copying at whole pixels is both sharp and quick.
  if (b || a < 0) pen.scale(1 / scale, 1 / scale);
  else pen.setTransform(1, 0, 0, 1, Math.round(e), Math.round(f));
  pen.drawImage(copy, -width / 2, -height / 2);
  return true;
}

/** @param {HTMLCanvasElement} canvas @param {number} scale */
export function penOf(canvas, scale, x = 0, y = 0) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, x, y);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}
