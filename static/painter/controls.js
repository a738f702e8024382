// Keeps a real HTML element over the canvas for each control that is painted, so that Tab, screen readers and input
// methods work.

import { isTouch } from "./input.js";
import { boxOf, styleOf } from "./pen.js";
import { BARE, BUTTON, CHOSEN, DISABLED, FIELD, LINK, NO_ID, UNCHOSEN } from "./scene.js";

/** @import { Place } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

/**
 * An id stands for a control's meaning, which can change while its element stays. A press must mean what the person
 * saw, so it never takes the id from the shape, which a frame may have patched since the last painting.
 * @typedef {object} Control
 * @property {HTMLElement & {disabled?: boolean}} element
 * @property {number} id As last painted.
 * @property {number | null} idAtDown As painted when a mouse button or finger last went down on it.
 */

/** One element of each kind of control, in the order of the kinds. */
const blanks = /** @type {HTMLTemplateElement} */ (document.querySelector("template")).content.children;

/** A second press this soon, in ms, and this near, in CSS pixels, is part of a double click. Farther is a slide. */
const DOUBLE_CLICK_TIME = 500;
const CLICK_REACH = 16;
/** Safari ends an input method's word before it sends the Enter that did so, and marks that only by this code. */
const INPUT_METHOD_KEY = 229;

export class Controls {
  /** The id of the control under the pointer, or else of the focused one. */
  hovered = NO_ID;

  #layer;
  #canvas;
  #onPress;
  /** @type {Map<Shape, Control>} The controls of the last painting. */
  #shown = new Map();
  /** @type {Map<Shape, Control>} The controls of this painting so far, in painting order, which Tab follows too. */
  #placed = new Map();
  /** @type {Map<string, string>} What is in each field, by its label, so that a reconnect loses nothing. */
  #typed = new Map();
  /** Where and when a mouse button or finger last went down on a button, and that button's id. */
  #firstClick = { event: { x: 0, y: 0, timeStamp: -Infinity }, id: NO_ID };

  /**
   * @param {HTMLElement} layer Holds the elements.
   * @param {HTMLElement} canvas Has the focus when no control does.
   * @param {(id: number, text: string) => void} onPress
   */
  constructor(layer, canvas, onPress) {
    this.#layer = layer;
    this.#canvas = canvas;
    this.#onPress = onPress;
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  place(shape, place) {
    const control = this.#shown.get(shape) ?? this.#create(shape);
    this.#placed.set(shape, control);
    control.id = shape.id;

    // Touching the element would restyle the page. A patch clears `prepared`, so none is missed.
    const fontSize = (shape.fontSize * place.scale) / devicePixelRatio;
    const style = `${styleOf(boxOf(shape, place))};font-size:${fontSize}px;--color:${shape.fill || "initial"}`;
    if (shape.prepared === style) return;
    shape.prepared = style;
    control.element.style.cssText = style;
    describe(control.element, shape);
  }

  /** Call it after each painting that places controls. It removes the controls that were not placed. */
  finishFrame() {
    for (const [shape, { element }] of this.#shown) {
      if (!this.#placed.has(shape)) element.remove();
    }
    this.#shown = this.#placed;
    this.#placed = new Map();
  }

  /** Call it in each frame. */
  followFocus() {
    const focused = /** @type {Control["element"] | null} */ (document.activeElement);
    if (focused === document.body || focused?.disabled) offerFocus(this.#canvas);
    const pointedAt = (!isTouch && this.#layer.querySelector(":hover")) || focused;
    this.hovered = [...this.#shown.values()].find(({ element }) => element === pointedAt)?.id ?? NO_ID;
  }

  /** @param {Shape} shape */
  #create(shape) {
    const element = /** @type {HTMLElement} */ (blanks[shape.kind - BUTTON].cloneNode());
    const previous = [...this.#placed.values()].pop();
    if (previous) previous.element.after(element);
    else this.#layer.prepend(element);
    // The shape may have had another element before it was hidden.
    shape.prepared = null;

    /** @type {Control} */
    const control = { element, id: shape.id, idAtDown: null };
    if (shape.kind === BUTTON) this.#setUpButton(control);
    if (shape.kind === FIELD) this.#setUpField(control, shape);
    return control;
  }

  /** @param {Control} control */
  #setUpButton(control) {
    const { element } = control;
    element.addEventListener("pointerdown", (event) => {
      // A double click means one thing, whatever has come up under the pointer between its halves.
      if (this.#isElsewhere(event) || event.timeStamp - this.#firstClick.event.timeStamp > DOUBLE_CLICK_TIME) {
        this.#firstClick = { event, id: control.id };
      }
      control.idAtDown = this.#firstClick.id;
    });
    element.addEventListener("click", (event) => {
      const isByMouse = event.detail > 0;
      // After a mouse click, Space is to be a key again.
      const focus = isByMouse ? this.#canvas : element;
      focus.focus();
      this.#press(isByMouse ? (control.idAtDown ?? control.id) : control.id);
      control.idAtDown = null;
    });
    this.#setUpForFingers(control);
  }

  /** @param {Control} control */
  #setUpForFingers(control) {
    const { element } = control;
    // A finger that slides presses nothing, and belongs to the canvas from then on.
    element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch" || !this.#isElsewhere(event)) return;
      control.idAtDown = null;
      this.#canvas.setPointerCapture(event.pointerId);
    });
    // No click comes while another finger is down, and Safari does not focus a tapped button.
    element.addEventListener("touchend", (event) => {
      event.preventDefault();
      if (element.disabled || control.idAtDown === null) return;
      // A second tap takes the focus away, which hides whatever the first tap showed.
      const focus = element === document.activeElement ? this.#canvas : element;
      focus.focus();
      this.#press(control.idAtDown);
    });
  }

  /** @param {PointerEvent} event */
  #isElsewhere({ x, y }) {
    const first = this.#firstClick.event;
    return Math.hypot(x - first.x, y - first.y) > CLICK_REACH;
  }

  /**
   * @param {Control} control
   * @param {Shape} shape
   */
  #setUpField(control, shape) {
    const field = /** @type {HTMLInputElement} */ (control.element);
    const textToCopy = shape.address;
    field.value = textToCopy || (this.#typed.get(shape.text) ?? "");
    field.readOnly = Boolean(textToCopy);
    field.addEventListener("input", () => this.#typed.set(shape.text, field.value));
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && event.keyCode !== INPUT_METHOD_KEY) this.#press(control.id);
    });
    if (!(shape.flags & UNCHOSEN)) offerFocus(field);
  }

  /**
   * Every press takes along the text of the screen's first field.
   * @param {number} id
   */
  #press(id) {
    this.#onPress(id, this.#layer.querySelector("input")?.value ?? "");
  }
}

/**
 * Focuses an element, unless the game is embedded in another page that has the focus.
 * @param {HTMLElement} element
 */
function offerFocus(element) {
  if (parent === window || document.hasFocus()) element.focus();
}

/**
 * Gives an element its shape's words and state.
 * @param {Control["element"]} element
 * @param {Shape} shape
 */
function describe(element, { kind, flags, text, address }) {
  element.className = flags & BARE ? "bare" : "";
  element.disabled = Boolean(flags & DISABLED);
  if (kind === BUTTON && flags & (CHOSEN | UNCHOSEN)) element.setAttribute("aria-pressed", `${!(flags & UNCHOSEN)}`);
  if (kind === BUTTON) element.setAttribute("value", address);
  if (kind === FIELD) element.setAttribute("placeholder", text);
  if (kind === LINK) element.setAttribute("href", address);

  if (kind === FIELD || flags & BARE) element.setAttribute("aria-label", text);
  // A screen reader would announce a status that is set again.
  else if (element.textContent !== text) element.textContent = text;
}
