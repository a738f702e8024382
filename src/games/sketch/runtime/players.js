// Those who are in the game. A sketch may change its players and its list of them as it likes, so the truth is here.

import { tell } from "./news.js";
import { variables } from "./variables.js";

/** @import { Key } from "./keys.js" */

// A sketch may have a class of its own by one of these names.
const { Map, Set } = globalThis;

/** @type {Map<number, Seat>} Those who are in, in order of joining. */
export const seats = new Map();
/** @type {Map<number, Seat>} Someone who comes back gets the object that they had. */
const formerSeats = new Map();

export class Seat {
  /** @type {Map<string, Key>} By code. */
  held = new Map();
  /** @type {Set<unknown>} */
  heldNames = new Set();
  mouse = { x: 0, y: 0, isDown: false };
  lastClick = -Infinity;
  toldScore = 0;

  /**
   * @param {string} name
   * @param {string} color
   */
  constructor(name, color) {
    /** What a browser's event would have. The player only inherits it, so a sketch can have its own `player.key`. */
    this.event = { key: "", keyCode: 0, code: "", mouseButton: "", preventDefault() {} };
    const methods = Object.assign(this.event, { keyIsDown: (/** @type {unknown} */ key) => this.heldNames.has(key) });
    this.player = Object.assign(Object.create(methods), { name, color, score: 0 });
    this.showMouse();
  }

  showMouse() {
    this.player.mouseX = this.mouse.x;
    this.player.mouseY = this.mouse.y;
    this.player.mouseIsPressed = this.mouse.isDown;
  }
}

/** @type {(id: number, name: string, color: string) => Seat} */
export function seat(id, name, color) {
  const taken = formerSeats.get(id) ?? new Seat(name, color);
  seats.set(id, taken);
  // The server begins everyone who joins at 0.
  taken.toldScore = 0;
  variables.players.push(taken.player);
  return taken;
}

/** @type {(id: number, given: Seat) => void} */
export function unseat(id, given) {
  seats.delete(id);
  formerSeats.set(id, given);
  const place = variables.players.indexOf(given.player);
  if (place >= 0) variables.players.splice(place, 1);
}

export function tellScores() {
  seats.forEach(tellScore);
}

/** @type {(taken: Seat, id: number) => void} */
function tellScore(taken, id) {
  if (taken.player.score === taken.toldScore) return;
  const score = Number.isFinite(Number(taken.player.score)) ? Number(taken.player.score) : 0;
  if (score !== taken.toldScore) tell().scores.push([id, score]);
  taken.toldScore = score;
}
