// The painter: shows what the server sends, and sends back keys and pointer. It knows no game.

import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { Input } from "./input.js";
import { paint, penOf, placeAt } from "./paint.js";
import { quality } from "./quality.js";
import { Scene } from "./scene.js";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const connecting = element("#connecting");
const refusal = element("#refusal");
const calm = matchMedia("(prefers-reduced-motion)");

let [scene, clock] = [new Scene(), new Clock()];
let [isFirstFrame, unpainted] = [true, 0];

const input = new Input(canvas, (report) => connection.send(report));
const controls = new Controls(element("#controls"), canvas, (id, text) => input.press(id, text));
const connection = new Connection({
  opened() {
    [isFirstFrame, unpainted] = [true, 0];
    input.restart();
  },
  frame(frame) {
    // The old picture stays up until this one.
    if (isFirstFrame) [scene, clock, isFirstFrame] = [new Scene(), new Clock(), false];
    // Setting it again would restyle the page.
    connecting.hidden ||= true;
    refusal.hidden ||= true;
    clock.hear(scene.step + frame[0]);
    scene.apply(frame, clock.at(performance.now()));
    if (frame.length > 1) unpainted++;
  },
  lost() {
    connecting.hidden = !refusal.hidden;
  },
  refused(reason, isFinal) {
    scene = new Scene();
    connecting.hidden = true;
    refusal.hidden = false;
    element("#refusal nav").hidden = !isFinal;
    element("#refusal p").textContent = reason;
  },
});

// WebKit omits loadingdone.
document.fonts.forEach((font) => font.loaded.then(() => scene.edition++));

/** @param {number} time */
function paintFrame(time) {
  requestAnimationFrame(paintFrame);
  quality.note(time);
  const { ratio, lean } = quality;
  const [width, height] = [innerWidth, innerHeight].map((length) => Math.round(length * ratio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    scene.edition++;
  }
  const pen = penOf(canvas);
  pen.clearRect(0, 0, width, height);
  const pointer = input.pointer?.map((length) => length * ratio);
  const moment = { scene, now: clock.at(time), pointer, controls, calm: calm.matches, lean };
  scene.backdrop = "";
  paint(pen, scene.root, moment, placeAt(ratio));
  document.body.style.backgroundImage = scene.backdrop;
  controls.finishFrame();
  input.painted(unpainted);
  unpainted = 0;
}
requestAnimationFrame(paintFrame);
