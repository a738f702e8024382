// The pictures and sounds that a sketch can name, and stand-ins for the files that it cannot have.

import { IMAGE, PIXELS, SOUND } from "../static/canvas/commands.js";
import { packed } from "./color.js";
import { limits } from "./limits.js";
import { warn } from "./news.js";
import { numberOf, write1 } from "./output.js";

const STAND_IN_SIDE = 50;
const STAND_IN = ["aaaaaaaa", ...Array(6).fill("abbbbbba"), "aaaaaaaa"];
const MOST_KNOWN_PICTURES = 500;

/** ../sheet.rs fills it in: each picture's width and height, and the names of the sounds. */
export const sheet = { pictures: /** @type {Record<string, number[]>} */ ({}), sounds: /** @type {string[]} */ ([]) };

/** @type {Map<string, Picture>} */
const known = new Map();
let soundsInFrame = 0;

export class Picture {
  /**
   * @param {number} command
   * @param {string} source A name from the sheet, or pixels as ../static/canvas/pictures.js reads them.
   * @param {number[]} size
   */
  constructor(command, source, [width, height]) {
    this.command = command;
    this.source = source;
    this.width = width;
    this.height = height;
  }

  /** @type {(width: number, height: number) => void} With a 0 it keeps its shape. */
  resize(width, height) {
    const shape = this.width / this.height;
    this.width = width || height * shape;
    this.height = height || width / shape;
  }
}

export class Sound {
  #name;

  /** @param {unknown} name */
  constructor(name) {
    this.#name = tidy(name);
    if (!sheet.sounds.includes(this.#name)) warn("no-sound", name);
  }

  play() {
    if (!sheet.sounds.includes(this.#name)) return;
    if (++soundsInFrame > limits.sounds) warn("many-sounds");
    else write1(SOUND, numberOf(this.#name));
  }

  isPlaying() {
    return false;
  }

  isLoaded() {
    return true;
  }
}

// Our sounds are short, and have one pitch and one volume.
for (const name of ["loop", "stop", "pause", "setVolume", "amp", "rate", "pan", "playMode", "setLoop", "isLooping"]) {
  Object.assign(Sound.prototype, { [name]() {} });
}

export function beginSounds() {
  soundsInFrame = 0;
}

/** @param {unknown} given */
export function newPicture(given) {
  const name = tidy(given);
  if (Object.hasOwn(sheet.pictures, name)) return new Picture(IMAGE, name, sheet.pictures[name]);
  warn("no-picture", given);
  // Each file gets a colour of its own, so that a game's things can be told apart.
  const hue = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  const colors = { a: `hsl(${hue}, 60%, 25%)`, b: `hsl(${hue}, 60%, 60%)` };
  return new Picture(PIXELS, pixelsOf(STAND_IN, colors), [STAND_IN_SIDE, STAND_IN_SIDE]);
}

/** @param {string} name */
export function pictureNamed(name) {
  if (known.size >= MOST_KNOWN_PICTURES) known.clear();
  return known.get(name) ?? /** @type {Picture} */ (known.set(name, newPicture(name)).get(name));
}

/**
 * The colours with spaces between them, and then each row after a comma, with a letter for each pixel.
 * @param {string[]} rows
 * @param {Record<string, unknown>} colors By letter. Any other letter is clear.
 */
export function pixelsOf(rows, colors) {
  const letters = [...new Set(rows.join(""))].filter((letter) => Object.hasOwn(colors, letter));
  const pixel = (/** @type {string} */ letter) => String.fromCharCode("A".charCodeAt(0) + letters.indexOf(letter));
  const palette = letters.map((letter) => packed(colors[letter])).join(" ");
  return [palette, ...rows.map((row) => [...row].map(pixel).join(""))].join();
}

/** @param {unknown} name */
function tidy(name) {
  return `${name}`.trim().toLowerCase().replace(/[\s_]+/g, "-");
}
