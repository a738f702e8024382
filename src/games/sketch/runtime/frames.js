// When `draw` runs, and what follows it.

import { LAYER, RESET } from "../static/canvas/commands.js";
import { now } from "./clock.js";
import { hook } from "./hooks.js";
import { write0, write1, written } from "./output.js";
import { beginWith, pen, takeUp } from "./pen.js";
import { seats } from "./players.js";
import { countFrame, publish, variables } from "./variables.js";

/** In ms. As in p5.js, a frame that is due this soon is drawn now. */
const LENIENCE = 5;

export const pace = { rate: 60, isLooping: true, isRedrawAsked: true, isDrawing: false };
let lastDue = -Infinity;
let lastDrawn = 0;
/** How far the output had come before the sketch's own code ran. */
let start = 0;

export function beginFrame() {
  beginWith(pen);
  start = written();
}

/** @param {boolean} hasEvents Without `draw`, only they can have changed what a player is to see. */
export function drawIfDue(hasEvents) {
  const period = 1000 / pace.rate;
  const isDue = pace.isRedrawAsked || (pace.isLooping && now - lastDue >= period - LENIENCE);
  if (isDue) {
    lastDue = Math.min(Math.max(lastDue + period, now), now + LENIENCE);
    drawForAll();
  }
  if (isDue || hasEvents) drawForEach();
}

function drawForAll() {
  if (written() > start) {
    write0(RESET);
    beginWith(pen);
  }
  countFrame();
  publish("deltaTime", now - lastDrawn);
  lastDrawn = now;
  pace.isRedrawAsked = false;
  pace.isDrawing = true;
  hook("draw")?.();
  pace.isDrawing = false;
  if (variables.pmouseX !== variables.mouseX) publish("pmouseX", variables.mouseX);
  if (variables.pmouseY !== variables.mouseY) publish("pmouseY", variables.mouseY);
}

/** Each starts from the style that `draw` has left, and none changes it for the next. */
function drawForEach() {
  const drawFor = hook("drawFor");
  if (!drawFor) return;
  const shared = pen;
  for (const [id, { player }] of seats) {
    write1(LAYER, id);
    beginWith({ ...shared });
    drawFor(player);
  }
  takeUp(shared);
}
