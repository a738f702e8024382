// Keeps a real HTML element over the canvas for each control that is painted.

import { quality } from "./quality.js";
import { BARE, BUTTON, CHOSEN, DISABLED, FIELD, LINK, UNCHOSEN } from "./scene.js";

/** @typedef {import("./scene.js").Shape} Shape */
/** @typedef {HTMLElement & {disabled?: boolean}} Control */

const blanks = document.getElementsByTagName("template")[0].content.children;

export class Controls {
  /** @type {Map<Shape, Control>} In the order of painting, which is also the order for Tab. */
  #shown = new Map();
  /** @type {Map<Shape, Control>} */
  #placed = new Map();
  /** @type {Map<string, string>} By label, so that a reconnect loses nothing. */
  #typed = new Map();
  /** The id of the control under the pointer, or else of the focused one. */
  hovered = -1;

  /** @param {HTMLElement} layer @param {HTMLElement} canvas @param {(id: number, text: string) => void} press */
  constructor(layer, canvas, press) {
    this.layer = layer;
    this.canvas = canvas;
    this.press = press;
  }

  /** @param {Shape} shape @param {import("./paint.js").Place} place */
  place(shape, place) {
    const element = this.#shown.get(shape) ?? this.#create(shape);
    this.#placed.set(shape, element);
    const [scale, x, y] = [place.scale, place.x, place.y].map((length) => length / quality.ratio);
    const [width, height] = [shape.width * scale, shape.height * scale];
    const style = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px;
      font-size:${shape.fontSize * scale}px;--color:${shape.fill || "initial"}`;
    if (shape.prepared === style) return;
    element.style.cssText = shape.prepared = style;
    element.className = shape.flags & BARE ? "bare" : "";
    element.disabled = Boolean(shape.flags & DISABLED);
    if (shape.kind === BUTTON && shape.flags & (CHOSEN | UNCHOSEN)) element.setAttribute("aria-pressed", `${!(shape.flags & UNCHOSEN)}`);
    if (shape.kind === FIELD || shape.flags & BARE) element.setAttribute("aria-label", shape.text);
    else if (element.textContent !== shape.text) element.textContent = shape.text;
    if (shape.kind === FIELD) element.setAttribute("placeholder", shape.text);
    if (shape.kind === LINK) element.setAttribute("href", shape.address);
  }

  /** Removes the controls that this frame did not place. */
  finishFrame() {
    for (const [shape, element] of this.#shown) if (!this.#placed.has(shape)) element.remove();
    [this.#shown, this.#placed] = [this.#placed, new Map()];
    const focused = /** @type {Control | null} */ (document.activeElement);
    if (focused === document.body || focused?.disabled) this.canvas.focus();
    const element = this.layer.querySelector(":hover") ?? focused;
    this.hovered = [...this.#shown].find(([, control]) => control === element)?.[0].id ?? -1;
  }

  /** @param {Shape} shape */
  #create(shape) {
    const element = /** @type {Control} */ (blanks[shape.kind - BUTTON].cloneNode());
    const previous = [...this.#placed.values()].pop();
    if (previous) previous.after(element);
    else this.layer.prepend(element);
    shape.prepared = null;
    const press = () => this.press(shape.id, this.layer.querySelector("input")?.value ?? "");
    if (shape.kind === BUTTON) {
      element.onclick = ({ detail }) => {
        // After a mouse click Space is a key again. Safari does not focus a tapped button.
        (detail ? this.canvas : element).focus();
        press();
      };
      // No click comes while another finger is down.
      element.addEventListener("touchend", (event) => (event.preventDefault(), element.click()));
    }
    if (element instanceof HTMLInputElement) {
      element.value = shape.address || (this.#typed.get(shape.text) ?? "");
      element.readOnly = Boolean(shape.address);
      element.oninput = () => this.#typed.set(shape.text, element.value);
      if (shape.address) element.onfocus = element.onclick = () => element.select();
      element.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && press());
      if (!(shape.flags & UNCHOSEN)) element.focus();
    }
    return element;
  }
}
