// Gathers keys, pointers and presses into the reports of src/room/protocol.rs.

/** @typedef {import("./msgpack.js").Packable} Packable */

/** In ms: pointer moves are sent no more often than this. */
const MOVE_PERIOD = 45;
/** Painted frames are reported with other news, or by themselves once there are this many. */
const MAX_UNREPORTED = 4;
const [POINTERS, KEYS, PRESSES, WINDOW] = [1, 2, 3, 4];

let isTouch = matchMedia("(pointer: coarse)").matches;
export const windowState = () => [innerWidth, innerHeight, document.hidden, isTouch];

/** Keys count by position, but M is where its letter is. @param {KeyboardEvent} event */
const codeOf = ({ key, code }) => (/^m$/i.test(key) ? "KeyM" : code);

export class Input {
  /** @type {number[] | null} Where the mouse is, in CSS pixels. */
  pointer = null;
  /** @type {Map<number, Packable[]>} */
  #pointers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #painted = 0;
  #moved = false;
  #lastSent = 0;

  /** @param {HTMLElement} canvas @param {(report: Packable) => void} send */
  constructor(canvas, send) {
    this.send = send;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release([codeOf(event)]));
    addEventListener("blur", () => this.#release([...this.#held]));
    window.onresize = document.onvisibilitychange = () => this.#report(WINDOW, windowState());
    addEventListener("pointermove", (event) => this.#point(event, canvas.hasPointerCapture(event.pointerId)));
    addEventListener("pointerdown", ({ pointerType }) => {
      if (isTouch === (pointerType !== "mouse")) return;
      isTouch = !isTouch;
      this.#report(WINDOW, windowState());
    });
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = canvas.onpointerup = canvas.onpointercancel = (event) => {
      const down = event.type === "pointerdown";
      if (down) canvas.setPointerCapture(event.pointerId);
      this.#point(event, down);
      this.#report();
    };
  }

  /** Tells a new connection what is held already. */
  restart() {
    this.#painted = 0;
    this.#moved = this.#pointers.size > 0;
    this.#report(KEYS, [...this.#held].map((code) => [code, true]));
  }

  /** @param {number} id @param {string} text */
  press(id, text) {
    this.#report(PRESSES, [[id, text]]);
  }

  /** Call it after each painting. @param {number} frames How many it showed for the first time. */
  painted(frames) {
    this.#painted += frames;
    const moveIsDue = this.#moved && performance.now() - this.#lastSent >= MOVE_PERIOD;
    if (moveIsDue || this.#painted >= MAX_UNREPORTED) this.#report();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const code = codeOf(event);
    const { target } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+|)$/.test(code);
    const pressesControl = /Space|Enter/.test(code) && target instanceof Element && target.matches("a, button");
    if (isShortcut || pressesControl || (target instanceof HTMLInputElement && code !== "Escape")) return;
    event.preventDefault();
    if (this.#held.has(code)) return;
    this.#held.add(code);
    this.#report(KEYS, [[code, true]]);
  }

  /** @param {string[]} codes */
  #release(codes) {
    const released = codes.filter((code) => this.#held.delete(code));
    if (released.length) this.#report(KEYS, released.map((code) => [code, false]));
  }

  /** @param {PointerEvent} event @param {boolean} down */
  #point({ pointerId, pointerType, clientX, clientY }, down) {
    const place = [clientX, clientY].map(Math.round);
    if (pointerType === "mouse") this.#pointers.set(-1, [...(this.pointer = place), down]);
    else if (down) this.#pointers.set(pointerId, [...place, down, this.#pointers.get(pointerId)?.[3] ?? place]);
    else this.#pointers.delete(pointerId);
    this.#moved = true;
  }

  /** @param {number} [part] @param {Packable} [news] */
  #report(part, news = null) {
    /** @type {Packable[]} */
    const report = [this.#painted];
    if (this.#moved) report[POINTERS] = [...this.#pointers.values()];
    if (part) report[part] = news;
    this.send([...report].map((item) => item ?? null));
    [this.#painted, this.#moved, this.#lastSent] = [0, false, performance.now()];
  }
}
