// The painter: shows what the server sends, and sends back keys and pointer. It knows no game.
//
//   connection -> scene -> paint -> canvas, controls and sound
//   keys, pointers and presses -> input -> connection
//                                 input -> steering -> scene

import { feedCanvas } from "./canvases.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { imageNews } from "./files.js";
import { Input } from "./input.js";
import { paint } from "./paint.js";
import { penOf, placeAt, styleOf } from "./pen.js";
import { quality } from "./quality.js";
import { X, Y } from "./motion.js";
import { edition, KEEPS_AWAKE, outdate, Scene, SCRIPTED, TAKES_SPACE } from "./scene.js";
import { Steering } from "./steering.js";

/** @import { Moment } from "./paint.js" */

const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const paneCanvas = /** @type {HTMLCanvasElement} */ (find("#pane"));
// With no graphics card, Chromium copies any other 2D canvas in each frame, changed or not.
const standingLayer = canvas.transferControlToOffscreen?.() ?? canvas;
// The browser need not paint what lies under an opaque canvas.
paneCanvas.getContext("2d", { alpha: false });
/** The style sheet shows the notice that `page.notice` names. */
const { dataset: page } = document.body;
const reducedMotion = matchMedia("(prefers-reduced-motion)");

let scene = new Scene();
let clock = new Clock();
let awaitsFirstFrame = true;
let unpaintedFrames = 0;
let paintedDigest = "";

const input = new Input(canvas, new Steering(scene), (report) => connection.send(report));
const controls = new Controls(find("#controls"), canvas, (id, text) => input.press(id, text));
const connection = new Connection({ opened: startOver, frame: takeFrame, lost: showLoss, refused: showRefusal });

// Texts are laid out again when a font comes. WebKit has no `loadingdone` event to tell that by.
document.fonts.forEach((font) => font.loaded.then(outdate));
requestAnimationFrame(paintScreen);

/** The old picture stays up until the new line's first frame. */
function startOver() {
  awaitsFirstFrame = true;
  unpaintedFrames = 0;
  input.restart();
}

/** @param {any[]} frame */
function takeFrame(frame) {
  if (awaitsFirstFrame) clearScene();
  awaitsFirstFrame = false;
  delete page.notice;
  const [elapsed] = frame;
  clock.hear(scene.step + elapsed);
  input.steering.apply(frame, clock.at());
  const isHeartbeat = frame.length === 1;
  if (!isHeartbeat) unpaintedFrames++;
}

function clearScene() {
  scene = new Scene();
  scene.onScripted = feedCanvas;
  clock = new Clock();
  input.steering = new Steering(scene);
}

function showLoss() {
  // The server releases the keys of a lost connection, so a shape that kept moving here would be pulled back.
  clock.stop();
  // A refusal tells the person more than this notice, so it stays up.
  page.notice ??= "connecting";
}

/**
 * @param {string} reason
 * @param {boolean} isFinal
 */
function showRefusal(reason, isFinal) {
  clearScene();
  page.notice = isFinal ? "refusal" : "delay";
  find("#refusal p").textContent = reason;
}

/** @param {number} time In ms. */
function paintScreen(time) {
  requestAnimationFrame(paintScreen);
  quality.note(time);
  if (quality.isResting) return;
  const moment = { scene, now: clock.at(time), time, controls, calm: reducedMotion.matches, lean: quality.lean };
  input.beginFrame(unpaintedFrames);
  unpaintedFrames = 0;
  input.steering.show(moment.now);
  scene.flags = 0;
  const whole = [0, 0, canvas.clientWidth, canvas.clientHeight].map((length) => length * devicePixelRatio);
  const digest = [scene.digest, edition, imageNews, controls.hovered, whole].join();
  if (!scene.pane || digest !== paintedDigest) paintStanding(whole, moment);
  paintedDigest = digest;
  scene.digest = 0;
  if (scene.pane) paintLayer(paneCanvas, scene.pane, quality.ratio, { ...moment, onlyLively: true });
  input.takesSpace = Boolean(scene.flags & TAKES_SPACE);
  input.isThorough = Boolean(scene.flags & SCRIPTED);
  canvas.toggleAttribute("data-awake", Boolean(scene.flags & KEEPS_AWAKE));
  controls.followFocus();
}

/**
 * Paints everything outside the pane, and places the controls. While there is a pane, this runs only after a change.
 * @param {number[]} whole The window's box.
 * @param {Moment} moment
 */
function paintStanding(whole, moment) {
  scene.pane = null;
  paintLayer(standingLayer, whole, devicePixelRatio, { ...moment, onlyStanding: true });
  controls.finishFrame();
  paneCanvas.style.cssText = scene.pane ? styleOf(scene.pane) : "";
}

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} layer
 * @param {number[]} box The part of the window that the layer shows, in the screen's own pixels.
 * @param {number} ratio Canvas pixels to a CSS pixel.
 * @param {Moment} moment
 */
function paintLayer(layer, box, ratio, moment) {
  const [left, top, width, height] = box.map((length) => Math.round((length * ratio) / devicePixelRatio));
  if (layer.width !== width || layer.height !== height) {
    layer.width = width;
    layer.height = height;
    outdate();
  }
  const pen = penOf(layer);
  // Clearing takes a tenth of a frame, and a pane is painted all over.
  if (moment.onlyStanding) pen.clearRect(0, 0, width, height);
  moment.pointer = input.pointer ? [input.pointer[X] * ratio - left, input.pointer[Y] * ratio - top] : undefined;
  paint(pen, scene.root, moment, placeAt(ratio, -left, -top));
}

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
