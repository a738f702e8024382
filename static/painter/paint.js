// Walks the tree of shapes: works out which show and where, and hands each to the code for its kind.
//
// A stencil's shapes are painted once for each stamp, which is passed down with them. Their animations start when the
// stamp appears, and their sounds play once for it.

import { animate, FRAME, OPACITY, SCALE } from "./animation.js";
import { fileOf, fitsCache, paintCached, paintImage } from "./bitmaps.js";
import { paintCanvas } from "./canvases.js";
import { TURNS, X, Y } from "./motion.js";
import { boxOf, clip, movePen, paintFigure, TURN } from "./pen.js";
import {
  AHEAD, AMBIENT, BUTTON, CACHED, CLIPPED, FACES_POINTER, IMAGE, LIVELY, MUTED, NO_ID, PANE, RECT, SCRIPTED, SOUND,
  STAMP, STENCIL, TEXT,
} from "./scene.js";
import { play } from "./sound.js";
import { paintText } from "./text.js";

/** @import { Controls } from "./controls.js" */
/** @import { Box, Pen, Place } from "./pen.js" */
/** @import { Scene, Shape } from "./scene.js" */

/** So large that a difference in the digest grows with each number that follows it. */
const DIGEST_SPREAD = 1000;

/**
 * What one painting depends on.
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {number} now In steps.
 * @property {number} time In ms, by the page's own clock.
 * @property {number[]} [pointer] The mouse's x and y, in canvas pixels.
 * @property {Controls} controls
 * @property {boolean} calm The viewer asks for less motion: nothing is to pulse or flash.
 * @property {boolean} lean The device is slow: see quality.js.
 * @property {boolean} [muted]
 * @property {boolean} [onlyLively] Shapes that are not lively are not painted, but added to the scene's digest.
 * @property {boolean} [onlyStanding] Lively shapes that come after a pane are not painted.
 */

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Moment} moment
 * @param {Place} parent
 * @param {Shape} [stamp]
 */
export function paint(pen, shape, moment, parent, stamp) {
  if (!isShown(shape, moment)) return;
  const owner = stamp ?? shape;
  if (shape.kind === SOUND) {
    if (!owner.heard && !moment.muted) play(shape);
    owner.heard = true;
    return;
  }

  const channels = animate(shape, moment, owner.born);
  if (channels[OPACITY] <= 0) return;
  moment.scene.flags |= shape.flags;
  const place = placeWithin(parent, channels);
  if (shape.flags & FACES_POINTER && moment.pointer) turnToward(place, moment.pointer);

  const within = momentWithin(shape, moment);
  if (within.onlyLively) for (const number of channels) digest(moment.scene, number);
  if (within.onlyLively && isPainted(shape)) {
    digest(moment.scene, shape.corrected);
    return;
  }
  // Until an image can be shown, its children stand in.
  const file = isFile(shape) && !isLeftOut(shape, moment) && fileOf(shape);
  const stencil = shape.kind === STAMP && moment.scene.stencils.get(shape.id);
  if (file) paintImage(pen, shape, place, file, Math.floor(channels[FRAME]));
  else if (stencil) paintGroup(pen, stencil, within, place, owner);
  else paintByKind(pen, shape, within, place, stamp);
}

/** @param {Shape} shape */
function isFile({ kind, flags }) {
  return kind === IMAGE && !(flags & SCRIPTED);
}

/**
 * Mixes a number into the scene's digest. The sine serves as a hash that allocates nothing.
 * @param {Scene} scene
 * @param {number} number
 */
function digest(scene, number) {
  scene.digest = Math.sin(DIGEST_SPREAD * scene.digest + number);
}

/**
 * Whether a shape is painted as one piece, rather than child by child.
 * @param {Shape} shape
 */
function isPainted({ kind, flags }) {
  return (kind >= RECT && kind !== STAMP) || Boolean(flags & (CACHED | PANE));
}

/**
 * Makes a hole for the pane's own canvas, which lies behind.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Box} box
 */
function openPane(pen, scene, box) {
  scene.pane = box;
  pen.resetTransform();
  pen.clearRect(...box);
}

/**
 * @param {Shape} shape
 * @param {Moment} moment
 */
function momentWithin({ flags }, moment) {
  if (flags & LIVELY) return { ...moment, onlyLively: false };
  if (flags & AHEAD) return { ...moment, now: moment.now + moment.scene.ahead };
  return flags & MUTED ? { ...moment, muted: true } : moment;
}

/**
 * @param {Shape} shape
 * @param {Moment} moment
 */
function isShown(shape, moment) {
  if (shape.kind === STENCIL || shape.opacity === 0) return false;
  if (moment.onlyStanding && shape.flags & LIVELY && moment.scene.pane) return false;
  if (shape.hover !== NO_ID && shape.hover !== moment.controls.hovered) return false;
  // An image that is left out still shows its stand-in.
  return shape.kind === IMAGE || !isLeftOut(shape, moment);
}

/**
 * @param {Shape} shape
 * @param {Moment} moment
 */
function isLeftOut(shape, { calm, lean }) {
  return (calm || lean) && Boolean(shape.flags & AMBIENT);
}

/**
 * @param {Place} parent
 * @param {number[]} channels
 * @returns {Place}
 */
function placeWithin(parent, channels) {
  const cosine = parent.scale * Math.cos(parent.angle);
  const sine = parent.scale * Math.sin(parent.angle);
  parent.inner ??= { ...parent };
  const place = parent.inner;
  place.x = parent.x + cosine * channels[X] - sine * channels[Y];
  place.y = parent.y + sine * channels[X] + cosine * channels[Y];
  place.angle = parent.angle + channels[TURNS] * TURN;
  place.scale = parent.scale * channels[SCALE];
  place.opacity = parent.opacity * Math.min(channels[OPACITY], 1);
  return place;
}

/**
 * @param {Place} place
 * @param {number[]} point
 */
function turnToward(place, [x, y]) {
  place.angle = Math.atan2(y - place.y, x - place.x);
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Moment} moment
 * @param {Place} place
 * @param {Shape} [stamp]
 */
function paintByKind(pen, shape, moment, place, stamp) {
  const { kind } = shape;
  if (kind >= BUTTON) {
    moment.controls.place(shape, place);
  } else if (shape.flags & SCRIPTED) {
    paintCanvas(pen, shape, moment, place);
  } else if (shape.flags & PANE) {
    openPane(pen, moment.scene, boxOf(shape, place));
  } else if (kind >= RECT && kind <= TEXT) {
    movePen(pen, place);
    if (kind === TEXT) paintText(pen, shape);
    else paintFigure(pen, shape);
  } else {
    paintGroup(pen, shape, moment, place, stamp);
  }
}

/**
 * @param {Pen} pen
 * @param {Shape} group
 * @param {Moment} moment
 * @param {Place} place
 * @param {Shape} [stamp]
 */
function paintGroup(pen, group, moment, place, stamp) {
  if (group.flags & CACHED && fitsCache(group, place)) {
    paintCached(pen, group, moment, place, stamp ?? group, paintChildren);
  } else if (group.flags & CLIPPED) {
    // A clip to whole pixels, with no transform, is far quicker than any other.
    pen.resetTransform();
    clip(pen, boxOf(group, place));
    paintChildren(pen, group, moment, place, stamp);
    pen.restore();
  } else {
    paintChildren(pen, group, moment, place, stamp);
  }
}

/**
 * @param {Pen} pen
 * @param {Shape} group
 * @param {Moment} moment
 * @param {Place} place
 * @param {Shape} [stamp]
 */
function paintChildren(pen, group, moment, place, stamp) {
  for (const child of group.children) paint(pen, child, moment, place, stamp);
}
