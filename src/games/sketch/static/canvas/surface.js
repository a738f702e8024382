// The picture that everyone sees. As in p5.js, what is drawn on it stays until it is painted over.

import { paintLayer } from "./layers.js";
import { newPen } from "./style.js";

/** @import { Layer } from "./decode.js" */
/** @import { Setting } from "./layers.js" */

/** Up to this many commands are kept, so that the picture can be painted anew. After that it can only be stretched. */
const MOST_KEPT = 50_000;

export class Surface {
  #pen = newPen();
  /** @type {Layer[]} Since the last one that covered the picture. */
  #layers = [];
  #painted = 0;
  #commands = 0;
  #hasAll = true;
  /** @type {Set<string>} The files that had not loaded when they were wanted. */
  #lacking = new Set();

  /** @param {Layer} layer */
  add(layer) {
    if (layer.covers) this.#forget(true);
    else if (this.#commands > MOST_KEPT) this.#forget(false);
    this.#layers.push(layer);
    this.#commands += layer.commands.length;
  }

  /**
   * Paints what is new.
   * @param {Setting} setting With its box at 0, 0.
   * @param {boolean} isStale All is to be painted anew.
   */
  canvas(setting, isStale) {
    const { box: [, , width, height], imageFile } = setting;
    const isResized = this.#pen.canvas.width !== width || this.#pen.canvas.height !== height;
    const hasNewFile = [...this.#lacking].some((name) => imageFile(name));
    if (isResized) this.#resize(width, height);
    if (this.#hasAll && (isResized || isStale || hasNewFile)) this.#wipe();
    if (hasNewFile) this.#lacking.clear();
    const noting = { ...setting, imageFile: (/** @type {string} */ name) => imageFile(name) ?? this.#lack(name) };
    for (const { commands } of this.#layers.slice(this.#painted)) paintLayer(this.#pen, commands, noting);
    this.#painted = this.#layers.length;
    return this.#pen.canvas;
  }

  /** @param {string} name */
  #lack(name) {
    this.#lacking.add(name);
    return null;
  }

  /** @param {boolean} isCovered */
  #forget(isCovered) {
    // On a screen that is not being painted, the oldest are lost.
    this.#layers = isCovered ? [] : this.#layers.slice(Math.max(this.#painted, this.#layers.length / 2));
    this.#commands = this.#layers.reduce((count, { commands }) => count + commands.length, 0);
    this.#painted = 0;
    this.#hasAll = isCovered;
  }

  /** @type {(width: number, height: number) => void} */
  #resize(width, height) {
    const old = this.#pen.canvas;
    this.#pen = newPen(width, height);
    this.#pen.drawImage(old, 0, 0, width, height);
    // Safari is slow to free a canvas that is only dropped.
    old.width = 0;
  }

  #wipe() {
    this.#pen.fillStyle = "white";
    this.#pen.fillRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
    this.#painted = 0;
  }
}
