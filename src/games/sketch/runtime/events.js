// What players do: it changes them and the plain names such as `key`, and calls the sketch's functions.

import { now } from "./clock.js";
import { CENTER, LEFT, RIGHT } from "./constants.js";
import { hook } from "./hooks.js";
import { keyOf, namesOf } from "./keys.js";
import { seat, seats, unseat } from "./players.js";
import { publish } from "./variables.js";

/** @import { Seat } from "./players.js" */

// A sketch may have a class of its own by this name.
const { Set } = globalThis;

/** By their number in a browser. */
const BUTTONS = [LEFT, CENTER, RIGHT];
/** More than two hands can hold. */
const MOST_KEYS = 16;
/** In ms. */
const DOUBLE_CLICK_TIME = 400;

/** @type {Set<unknown>} The names of the keys that anyone holds. */
export let heldByAnyone = new Set();
/** The sketch is told nothing until its `setup` is done. */
let isListening = false;

/** @type {Record<string, (taken: Seat, event: any) => void>} By the types of `Event` in ../event.rs. */
const HANDLERS = { left, renamed, key: pressOrRelease, mouse: point, let_go: letGo };

/** @param {any} event */
export function handle(event) {
  const taken = seats.get(event.player);
  if (event.type === "joined") call(seat(event.player, event.name, event.color), "playerJoined");
  else if (taken) HANDLERS[event.type](taken, event);
}

export function startListening() {
  isListening = true;
  for (const taken of seats.values()) call(taken, "playerJoined");
}

/** @type {(taken: Seat, name: string, otherName?: string) => void} */
function call({ player }, name, otherName) {
  if (isListening) (hook(name) ?? (otherName ? hook(otherName) : undefined))?.(player);
}

/** @type {(taken: Seat, event: {player: number}) => void} */
function left(taken, { player }) {
  letGo(taken);
  unseat(player, taken);
  call(taken, "playerLeft");
}

/** @type {(taken: Seat, event: {name: string}) => void} */
function renamed({ player }, { name }) {
  player.name = name;
}

/** @param {Seat} taken */
function letGo(taken) {
  for (const code of [...taken.held.keys()]) pressOrRelease(taken, { code, typed: null, down: false });
  point(taken, { ...taken.mouse, down: false, button: 0 });
}

/** @type {(taken: Seat, event: {code: string, typed: string | null, down: boolean}) => void} */
function pressOrRelease(taken, { code, typed, down }) {
  if (taken.held.has(code) === down || (down && taken.held.size >= MOST_KEYS)) return;
  const key = taken.held.get(code) ?? keyOf(code, typed);
  if (down) taken.held.set(code, key);
  else taken.held.delete(code);
  Object.assign(taken.event, key);
  taken.heldNames = namesOf([...taken.held.values()]);
  heldByAnyone = new Set();
  for (const { heldNames } of seats.values()) for (const name of heldNames) heldByAnyone.add(name);
  publish("key", key.key);
  publish("keyCode", key.keyCode);
  publish("keyIsPressed", heldByAnyone.size > 0);
  publish("isKeyPressed", heldByAnyone.size > 0);
  call(taken, down ? "keyPressed" : "keyReleased");
  if (down && (key.key.length === 1 || key.key === "Enter")) call(taken, "keyTyped");
}

/** @type {(taken: Seat, event: {x: number, y: number, down: boolean, button: number}) => void} */
function point(taken, { x, y, down, button }) {
  const before = taken.mouse;
  const hasMoved = x !== before.x || y !== before.y;
  if (!hasMoved && down === before.isDown) return;
  taken.mouse = { x, y, isDown: down };
  taken.showMouse();
  publishMouse(x, y);
  if (down === before.isDown) call(taken, down ? "mouseDragged" : "mouseMoved", down ? "touchMoved" : undefined);
  else if (down) press(taken, BUTTONS[button] ?? LEFT);
  else release(taken);
}

/** @type {(x: number, y: number) => void} */
function publishMouse(x, y) {
  const pressing = [...seats].filter(([, { mouse }]) => mouse.isDown);
  publish("mouseX", x);
  publish("mouseY", y);
  publish("winMouseX", x);
  publish("winMouseY", y);
  publish("mouseIsPressed", pressing.length > 0);
  publish("touches", pressing.map(([id, { mouse }]) => ({ x: mouse.x, y: mouse.y, id })));
}

/** @type {(taken: Seat, button: string) => void} */
function press(taken, button) {
  taken.event.mouseButton = button;
  publish("mouseButton", button);
  call(taken, "mousePressed", "touchStarted");
}

/** @param {Seat} taken */
function release(taken) {
  call(taken, "mouseReleased", "touchEnded");
  if (taken.event.mouseButton !== LEFT) return;
  call(taken, "mouseClicked");
  const isDouble = now - taken.lastClick < DOUBLE_CLICK_TIME;
  taken.lastClick = isDouble ? -Infinity : now;
  if (isDouble) call(taken, "doubleClicked");
}
