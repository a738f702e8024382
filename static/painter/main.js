// The painter: shows what the server sends, and sends back keys and pointer. It knows no game.
//
//   connection -> scene -> paint -> canvas, controls and sound
//   keys, pointers and presses -> input -> connection
//                                 input -> steering -> scene

import { imageNews } from "./bitmaps.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { Input } from "./input.js";
import { paint } from "./paint.js";
import { penOf, placeAt } from "./pen.js";
import { quality } from "./quality.js";
import { edition, KEEPS_AWAKE, outdate, Scene, TAKES_SPACE } from "./scene.js";
import { Steering } from "./steering.js";

/** @import { Moment } from "./paint.js" */

const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const coarseCanvas = /** @type {HTMLCanvasElement} */ (find("#coarse"));
const connectingNotice = find("#connecting");
const refusalNotice = find("#refusal");
const reducedMotion = matchMedia("(prefers-reduced-motion)");

let scene = new Scene();
let clock = new Clock();
let awaitsFirstFrame = true;
let unpaintedFrames = 0;
let paintedDigest = 0;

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
  show(connectingNotice, false);
  show(refusalNotice, false);
  const [elapsed] = frame;
  clock.hear(scene.step + elapsed);
  input.steering.apply(frame, clock.at(performance.now()));
  const isHeartbeat = frame.length === 1;
  if (!isHeartbeat) unpaintedFrames++;
}

function clearScene() {
  scene = new Scene();
  clock = new Clock();
  input.steering = new Steering(scene);
}

/** A refusal says more, so it is not covered. */
function showLoss() {
  show(connectingNotice, Boolean(refusalNotice.hidden));
}

/**
 * @param {string} reason
 * @param {boolean} isFinal
 */
function showRefusal(reason, isFinal) {
  clearScene();
  show(connectingNotice, false);
  show(refusalNotice, true);
  show(find("#refusal nav"), isFinal);
  find("#refusal p").textContent = reason;
}

/**
 * At a lowered resolution only the lively shapes get that, on a canvas behind. The others stay sharp, and are painted
 * only when they change.
 * @param {number} time In ms.
 */
function paintScreen(time) {
  requestAnimationFrame(paintScreen);
  quality.note(time);
  if (quality.isResting) return;
  const moment = { scene, now: clock.at(time), controls, calm: reducedMotion.matches, lean: quality.lean };
  input.beginFrame(unpaintedFrames);
  unpaintedFrames = 0;
  input.steering.show(moment.now);
  const isCoarse = quality.ratio < devicePixelRatio;
  show(coarseCanvas, isCoarse);

  scene.flags = 0;
  scene.digest = edition + imageNews + controls.hovered;
  if (isCoarse) paintLayer(coarseCanvas, quality.ratio, { ...moment, onlyLively: true });
  if (!isCoarse || scene.digest !== paintedDigest) {
    scene.backdrop = "";
    paintLayer(canvas, devicePixelRatio, { ...moment, onlyStanding: isCoarse });
    document.body.style.backgroundImage = scene.backdrop;
  }
  paintedDigest = scene.digest;
  input.takesSpace = Boolean(scene.flags & TAKES_SPACE);
  canvas.toggleAttribute("data-awake", Boolean(scene.flags & KEEPS_AWAKE));
  controls.finishFrame();
}

/**
 * @param {HTMLCanvasElement} layer
 * @param {number} ratio Canvas pixels to a CSS pixel.
 * @param {Moment} moment
 */
function paintLayer(layer, ratio, moment) {
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (layer.width !== width || layer.height !== height) {
    layer.width = width;
    layer.height = height;
    outdate();
  }
  const pen = penOf(layer);
  pen.clearRect(0, 0, width, height);
  moment.pointer = input.pointer?.map((length) => length * ratio);
  paint(pen, scene.root, moment, placeAt(ratio));
}

/**
 * Unlike setting `hidden`, this restyles the page only if something changes.
 * @param {HTMLElement} element
 * @param {boolean} isShown
 */
function show(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
