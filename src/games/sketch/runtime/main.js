// p5.js's names and ours, for a sketch that runs in the sandbox. ../interpreter.rs calls the functions at the end.
//
//   events and time -> the sketch's functions -> commands and news

import { passTime } from "./clock.js";
import * as colors from "./colors.js";
import * as console from "./console.js";
import * as constants from "./constants.js";
import * as data from "./data.js";
import * as decoration from "./decoration.js";
import { handle, startListening } from "./events.js";
import { beginFrame, drawIfDue } from "./frames.js";
import { hook } from "./hooks.js";
import { limits } from "./limits.js";
import * as maths from "./maths.js";
import * as media from "./media.js";
import { takeNews } from "./news.js";
import { beginOutput, endOutput } from "./output.js";
import * as paths from "./paths.js";
import { tellScores } from "./players.js";
import * as random from "./random.js";
import * as running from "./running.js";
import * as shapes from "./shapes.js";
import { beginSounds, sheet } from "./sheet.js";
import * as style from "./style.js";
import * as text from "./text.js";
import * as timers from "./timers.js";
import { claimVariables, globals, variables } from "./variables.js";

const { parse } = JSON;
const { random: fair } = Math;
/** With mild luck, chance keeps to this much of the middle of its range. */
const MILD_RANGE = 0.4;
/** @type {Record<string, () => number>} By the names of `Luck` in ../interpreter.rs. */
const LUCKS = {
  Fair: fair,
  Mild: () => (1 - MILD_RANGE) / 2 + MILD_RANGE * fair(),
  Wild: () => Math.sin((fair() * Math.PI) / 2) ** 2,
};

let hasBegun = false;
let isSetUp = false;
let hasEvents = false;

Object.assign(globals, colors, console, constants, data, decoration, maths, media, paths, random, running);
Object.assign(globals, shapes, style, text, timers);

/** @type {(givenLimits: typeof limits, givenSheet: typeof sheet, luck: string) => void} */
function prepare(givenLimits, givenSheet, luck) {
  Math.random = LUCKS[luck];
  Object.assign(limits, givenLimits);
  Object.assign(sheet, givenSheet);
}

/**
 * The first half of a step. Promises are settled before the second.
 * @param {number} time In ms.
 * @param {string} [events] As JSON.
 */
function advance(time, events) {
  // What the sketch's outermost lines have drawn belongs to the first frame.
  if (hasBegun) {
    beginOutput();
    beginSounds();
    beginFrame();
  } else {
    claimVariables();
  }
  passTime(time);
  hasEvents = events !== undefined;
  if (events) parse(events).forEach(handle);
  if (!hasBegun) setUp();
  hasBegun = true;
}

async function setUp() {
  await hook("preload")?.();
  await hook("setup")?.();
  startListening();
  isSetUp = true;
}

function finish() {
  if (isSetUp) drawIfDue(hasEvents);
  tellScores();
  return endOutput(variables.width, variables.height);
}

globals.runtime = { prepare, advance, finish, takeNews };
