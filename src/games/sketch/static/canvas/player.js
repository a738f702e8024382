// Shows a sketch in a canvas of the painter. It runs none of the sketch's code, and paints only in its box.
//
//   bytes -> decode -> playout -> the surface for all, and the player's own layer over it -> calm -> the screen

import { Fader, FlashGuard } from "./calm.js";
import { SOUND } from "./commands.js";
import { Decoder } from "./decode.js";
import { paintLayer } from "./layers.js";
import { Playout } from "./playout.js";
import { Surface } from "./surface.js";

/** @import { Command, Frame } from "./decode.js" */
/** @import { Setting } from "./layers.js" */
/** @import { Pen } from "./style.js" */

/** @type {Map<string, {data: number[]}>} By source. The painter notes on each when it was last played. */
const sounds = new Map();

export class Player {
  #painter;
  #decoder = new Decoder();
  /** @type {Playout<Frame>} */
  #playout = new Playout();
  #surface = new Surface();
  /** @type {Command[]} */
  #own = [];
  #hasBegun = false;
  #faders = [new Fader(), new Fader()];
  /** @type {FlashGuard | undefined} */
  #flashGuard;

  /** @param {{imageFile: Setting["imageFile"], play: (sound: any) => void}} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  take(bytes) {
    const frames = this.#decoder.frames(bytes);
    // The first bytes only bring the picture up to date.
    const past = this.#hasBegun ? this.#playout.add(frames, performance.now()) : frames;
    past.forEach((frame) => this.#show(frame));
    this.#hasBegun = true;
  }

  /**
   * @param {Pen} pen
   * @param {number[]} box
   * @param {{width: number}} shape
   * @param {{time: number, calm: boolean, muted?: boolean}} moment
   */
  paint(pen, box, shape, { time, calm, muted }) {
    const [left, top, width, height] = box;
    for (const frame of this.#playout.take(time)) {
      this.#show(frame);
      if (!muted) this.#playSounds(frame);
    }
    if (width < 1 || height < 1) return;
    const [shared, own] = this.#faders.map((fader) => this.#setting(fader, calm, box, width / shape.width));
    pen.save();
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    const isStale = calm && this.#faders[0].isBehind;
    pen.drawImage(this.#surface.canvas({ ...shared, box: [0, 0, width, height] }, isStale), left, top);
    paintLayer(pen, this.#own, own);
    if (calm) this.#flashGuard ??= new FlashGuard();
    if (calm) this.#flashGuard?.check(pen, box, time);
    pen.restore();
  }

  /** @type {(fader: Fader, calm: boolean, box: number[], scale: number) => Setting} */
  #setting(fader, calm, box, scale) {
    fader.beginFrame();
    return { box, scale, imageFile: this.#painter.imageFile, backdrop: (color) => (calm ? fader.fade(color) : color) };
  }

  /** @param {Frame} frame */
  #show(frame) {
    for (const layer of frame) {
      if (layer.isOwn) this.#own = layer.commands;
      else this.#surface.add(layer);
    }
  }

  /** @param {Frame} frame */
  #playSounds(frame) {
    for (const { text } of frame.flatMap(({ commands }) => commands.filter(({ kind }) => kind === SOUND))) {
      if (!sounds.has(text)) sounds.set(text, { data: text.split(" ").map(Number) });
      this.#painter.play(sounds.get(text));
    }
  }
}
