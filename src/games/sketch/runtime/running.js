// The canvas, the frame rate, and the end of the game.

import { Color } from "./color.js";
import { heldByAnyone } from "./events.js";
import { pace } from "./frames.js";
import { LimitError, limits } from "./limits.js";
import { clear } from "./media.js";
import { tell } from "./news.js";
import { globals, publish, variables } from "./variables.js";
import { SketchVector, Vector } from "./vector.js";

const MOST_FRAMES_A_SECOND = 60;
/** Each player's page places the canvas, so what a sketch asks of its element is passed over. */
const ELEMENT_METHODS = ["parent", "position", "center", "style", "id", "class", "addClass", "attribute", "show"];

const nothing = () => {};
const canvas = Object.fromEntries(ELEMENT_METHODS.map((name) => [name, () => canvas]));

export {
  nothing as cursor, nothing as describe, nothing as describeElement, nothing as fullscreen, nothing as noCursor,
  nothing as soundFormats, nothing as userStartAudio,
};
export const window = globals;
export const pixelDensity = () => 1;

/** @type {(width?: number, height?: number) => object} */
export function createCanvas(width = variables.width, height = variables.height) {
  const [across, down] = [width, height].map(Math.floor);
  if (!(Math.min(across, down) >= 1 && Math.max(across, down) <= limits.canvas)) throw new LimitError("canvas");
  publish("width", across);
  publish("height", down);
  clear();
  return Object.assign(canvas, { width: across, height: down });
}

/** @type {(width: number, height: number) => void} */
export function resizeCanvas(width, height) {
  createCanvas(width, height);
  redraw();
}

/** @param {number} [rate] */
export function frameRate(rate) {
  if (typeof rate === "number" && rate >= 0) pace.rate = Math.min(rate, MOST_FRAMES_A_SECOND);
  return variables.deltaTime ? 1000 / variables.deltaTime : pace.rate;
}

export const getFrameRate = () => frameRate();
export const getTargetFrameRate = () => pace.rate;
export const setFrameRate = frameRate;

export function loop() {
  pace.isLooping = true;
}

export function noLoop() {
  pace.isLooping = false;
}

export function isLooping() {
  return pace.isLooping;
}

export function redraw() {
  pace.isRedrawAsked ||= !pace.isDrawing;
}

/** @param {unknown} key */
export function keyIsDown(key) {
  return heldByAnyone.has(key);
}

export function showPodium() {
  tell().showsPodium = true;
}

/** @type {(x?: number, y?: number, z?: number) => Vector} */
export function createVector(x, y, z) {
  return new SketchVector(x, y, z);
}

/**
 * `new p5(sketch)` hands a sketch all the names as one object.
 * @param {Function} [sketch]
 */
export function p5(sketch) {
  sketch?.(globals);
  return globals;
}

Object.assign(p5, { Vector, Color });
