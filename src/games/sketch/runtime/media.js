// Backgrounds, pictures and sounds.

import { BACKGROUND, PIXELS, RESET_MATRIX, WHITE } from "../static/canvas/commands.js";
import { writeBox } from "./boxes.js";
import { packed } from "./color.js";
import { CORNER } from "./constants.js";
import { LimitError, limits } from "./limits.js";
import { warn } from "./news.js";
import { add, numberOf, write0, write1 } from "./output.js";
import { pen, restorePen, savePen } from "./pen.js";
import { newPicture, Picture, pictureNamed, pixelsOf, Sound } from "./sheet.js";
import { setTimeout } from "./timers.js";
import { variables } from "./variables.js";

/** The side of a letter in a picture of one's own, until the sketch gives a size. */
const PIXEL = 5;
const LETTERS = {
  r: "red", o: "orange", y: "yellow", g: "limegreen", c: "cyan", b: "dodgerblue", v: "blueviolet", p: "hotpink",
  n: "saddlebrown", s: "gray", k: "black", w: "white", x: "white", "#": "white",
};

/** @type {(first: any, second?: any, third?: any, fourth?: any) => void} */
export function background(first, second, third, fourth) {
  if (!(first instanceof Picture)) {
    write1(BACKGROUND, packed(first, second, third, fourth));
    return;
  }
  // What shows through a picture would be the last frame.
  write1(BACKGROUND, packed("black"));
  savePen();
  write0(RESET_MATRIX);
  pen.imageMode = CORNER;
  image(first, 0, 0, variables.width, variables.height);
  restorePen();
}

export function clear() {
  write1(BACKGROUND, WHITE);
}

/** @type {(given: Picture | string, x: number, y: number, width?: number, height?: number) => void} */
export function image(given, x, y, width, height) {
  const picture = typeof given === "string" ? pictureNamed(given) : given;
  if (!(picture instanceof Picture)) throw new LimitError("not-a-picture");
  const number = numberOf(picture.source);
  const across = width || picture.width;
  writeBox(picture.command, pen.imageMode, x, y, across, height || (picture.height * across) / picture.width);
  add(number);
}

/** @type {(name: string, loaded?: Function) => Picture} */
export function loadImage(name, loaded) {
  return announced(newPicture(name), loaded);
}

/** @type {(rows: string[] | string, colors?: Record<string, unknown>) => Picture} */
export function makePicture(rows, colors) {
  const lines = typeof rows === "string" ? rows.trim().split("\n").map((row) => row.trim()) : rows.map(String);
  const size = [Math.max(1, ...lines.map((line) => [...line].length)), Math.max(1, lines.length)];
  if (Math.max(...size) > limits.pictureSide) throw new LimitError("picture");
  const capitals = Object.fromEntries(Object.entries(LETTERS).map(([letter, color]) => [letter.toUpperCase(), color]));
  const pixels = pixelsOf(lines, { ...capitals, ...LETTERS, ...colors });
  return new Picture(PIXELS, pixels, size.map((letters) => PIXEL * letters));
}

/** @type {(name: string, loaded?: Function) => Sound} */
export function loadSound(name, loaded) {
  return announced(new Sound(name), loaded);
}

/** @param {Sound | string} sound */
export function playSound(sound) {
  (sound instanceof Sound ? sound : new Sound(sound)).play();
}

/** @type {(name: string, loaded?: Function) => string} */
export function loadFont(name, loaded) {
  warn("no-font", name);
  return announced("sans-serif", loaded);
}

/** @type {<T>(file: T, loaded?: Function) => T} */
function announced(file, loaded) {
  if (loaded) setTimeout(loaded, 0, file);
  return file;
}
