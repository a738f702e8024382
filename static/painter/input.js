// Gathers keys, pointers and presses into the reports of src/engine/room/protocol.rs.

/** @import { Packable } from "./msgpack.js" */
/** @import { Pointer, Steering } from "./steering.js" */

// The parts of a report, which starts with the count of frames painted since the last one.
const POINTERS = 1;
const KEYS = 2;
const PRESSES = 3;
const WINDOW = 4;
const SEQUENCE = 5;

// In ms: pointer moves are sent no more often than this.
const AIMING_PERIOD = 45;
/**
 * While no shot is near, a mouse only turns the hull that others see. Reports also go this often while anything is
 * held, as the server releases it after a silence.
 */
const MOVE_PERIOD = 145;
/** Painted frames are reported with other news, or by themselves once there are this many. */
const MAX_UNREPORTED = 4;
/** Stands for the mouse among the ids of fingers. */
const MOUSE = -1;

const handheld = matchMedia("(pointer: coarse)");
/** A device with both a mouse and a touch screen counts as whichever was used last. */
export let isTouch = handheld.matches;

/** The body keeps clear of a screen's notches. */
const { body } = document;

export function windowState() {
  return [body.clientWidth, body.clientHeight, document.hidden, isTouch, handheld.matches];
}

export class Input {
  /** @type {number[] | null} Where the mouse is, in CSS pixels. */
  pointer = null;
  /** Space is the game's even if a button has the focus. */
  takesSpace = false;
  /** A script on the screen may need every move, the mouse's button, and what each key types. */
  isThorough = false;
  steering;

  #send;
  /** @type {Map<number, Pointer>} The mouse and each finger that is down, as they are reported. */
  #pointers = new Map();
  /** @type {Map<number, number[]>} Where each pointer went down, even on a button: a sliding finger leaves that. */
  #origins = new Map();
  /** @type {Set<string>} */
  #heldKeys = new Set();
  #unreportedFrames = 0;
  #hasMoved = false;
  #button = 0;
  #lastReportTime = 0;

  /**
   * @param {HTMLElement} canvas
   * @param {Steering} steering
   * @param {(report: Packable) => void} send
   */
  constructor(canvas, steering, send) {
    this.steering = steering;
    this.#send = send;
    addEventListener("keydown", (event) => this.#holdKey(event));
    addEventListener("keyup", (event) => this.#releaseKeys([codeOf(event)]));
    addEventListener("blur", () => this.#releaseKeys([...this.#heldKeys]));
    new ResizeObserver(() => this.#reportWindow()).observe(body);
    document.addEventListener("visibilitychange", () => this.#reportWindow());
    addEventListener("pointerdown", (event) => this.#noteDown(event), true);
    addEventListener("pointermove", (event) => this.#track(event, canvas.hasPointerCapture(event.pointerId)));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      canvas.focus();
      this.#reportPointer(event, true);
    });
    canvas.addEventListener("pointerup", (event) => this.#reportPointer(event, false));
    canvas.addEventListener("pointercancel", (event) => this.#reportPointer(event, false));
    addEventListener("contextmenu", (event) => {
      if (!isOn(event, "a, input")) event.preventDefault();
    });
  }

  /** Tells a new connection what is held already. */
  restart() {
    this.#unreportedFrames = 0;
    this.#hasMoved = this.#pointers.size > 0;
    this.#reportKeys([...this.#heldKeys], true);
  }

  /**
   * The server looks the control up in the last picture that it knows to be painted. So it matters that this report,
   * like any other, counts every frame painted so far.
   * @param {number} id
   * @param {string} text
   */
  press(id, text) {
    this.#report(PRESSES, [[id, text]]);
  }

  /**
   * Call it before each painting.
   * @param {number} frames How many of the server's frames this painting shows for the first time.
   */
  beginFrame(frames) {
    this.#unreportedFrames += frames;
    const sequence = this.#follow();
    const period = isTouch || this.steering.isAiming ? AIMING_PERIOD : MOVE_PERIOD;
    const silence = performance.now() - this.#lastReportTime;
    const isMoveDue = this.#hasMoved && (this.isThorough || silence >= period);
    const isDue = isMoveDue || (silence >= MOVE_PERIOD && this.#holdsAnything());
    if (sequence !== undefined) this.#report(SEQUENCE, sequence);
    else if (isDue || this.#unreportedFrames >= MAX_UNREPORTED) this.#report();
  }

  #holdsAnything() {
    return this.#heldKeys.size > 0 || [...this.#pointers.values()].some(([, , isDown]) => isDown);
  }

  #follow() {
    return this.steering.follow(this.#heldKeys, [...this.#pointers.values()]);
  }

  /** @param {KeyboardEvent} event */
  #holdKey(event) {
    const code = codeOf(event);
    // While Cmd is down, macOS does not say when a key is let go.
    if (event.metaKey) this.#releaseKeys([...this.#heldKeys]);
    if (isForBrowser(event, code) || isForControl(event, code, this.takesSpace)) return;
    event.preventDefault();
    if (this.#heldKeys.has(code)) return;
    this.#heldKeys.add(code);
    const typed = this.isThorough && [...event.key].length === 1 ? [event.key] : [];
    this.#report(KEYS, [[code, true, ...typed]]);
  }

  /** @param {string[]} codes */
  #releaseKeys(codes) {
    const released = codes.filter((code) => this.#heldKeys.has(code));
    for (const code of released) this.#heldKeys.delete(code);
    if (released.length > 0) this.#reportKeys(released, false);
  }

  /** @param {PointerEvent} event */
  #noteDown(event) {
    if (event.isPrimary) this.#origins.clear();
    this.#origins.set(event.pointerId, pointOf(event));
    this.#button = this.isThorough ? event.button : 0;
    const wasTouch = isTouch;
    isTouch = event.pointerType !== "mouse";
    if (isTouch !== wasTouch) this.#reportWindow();
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isDown
   */
  #track(event, isDown) {
    const { pointerId, pointerType } = event;
    const point = pointOf(event);
    if (pointerType === "mouse") {
      this.pointer = point;
      this.#pointers.set(MOUSE, this.#button > 0 ? [...point, isDown, null, this.#button] : [...point, isDown]);
    } else if (isDown) {
      this.#pointers.set(pointerId, [...point, isDown, this.#origins.get(pointerId) ?? point]);
    } else {
      this.#pointers.delete(pointerId);
    }
    this.#hasMoved = true;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isDown
   */
  #reportPointer(event, isDown) {
    // The waiting move goes first, or a quick slide would look like a tap.
    if (this.#hasMoved && isTouch) this.#report();
    this.#track(event, isDown);
    this.#report();
  }

  /**
   * @param {string[]} codes
   * @param {boolean} isDown
   */
  #reportKeys(codes, isDown) {
    this.#report(KEYS, codes.map((code) => [code, isDown]));
  }

  #reportWindow() {
    this.#report(WINDOW, windowState());
  }

  /**
   * Sends the frames and moves that are waiting, with any other news.
   * @param {number} [part]
   * @param {Packable} [news]
   */
  #report(part, news) {
    /** @type {Packable[]} */
    const report = [this.#unreportedFrames];
    if (this.#hasMoved) report[POINTERS] = /** @type {Packable} */ ([...this.#pointers.values()]);
    const sequence = this.#follow();
    if (sequence !== undefined) report[SEQUENCE] = sequence;
    if (part !== undefined) report[part] = news;
    this.#send(report);
    this.#unreportedFrames = 0;
    this.#hasMoved = false;
    this.#lastReportTime = performance.now();
  }
}

/**
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function pointOf({ clientX, clientY }) {
  // The body's own `offsetLeft` is 0 wherever it stands.
  const { left, top } = body.getBoundingClientRect();
  return [Math.round(clientX - left), Math.round(clientY - top)];
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && target.matches(selector);
}

/**
 * Keys count by their position, so that any layout steers alike. But M is where its letter is.
 * @param {KeyboardEvent} event
 */
function codeOf({ key, code }) {
  return key === "m" || key === "M" ? "KeyM" : code;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} code Empty for a key that the browser cannot place.
 */
function isForBrowser({ ctrlKey, metaKey, altKey }, code) {
  return ctrlKey || metaKey || altKey || code === "" || code === "Tab" || /^F\d+$/.test(code);
}

/**
 * @param {KeyboardEvent} event
 * @param {string} code
 * @param {boolean} takesSpace
 */
function isForControl(event, code, takesSpace) {
  if (isOn(event, "input")) return code !== "Escape";
  const presses = code.endsWith("Enter") || (code === "Space" && !takesSpace);
  return presses && isOn(event, "a, button, summary");
}
