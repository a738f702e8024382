// One player with no browser. They fly to the first planet, and there go for the nearest enemy or turn at random.

import { Clock } from "../../static/painter/clock.js";
import { decode, encode } from "../../static/painter/msgpack.js";
import { pose, reckon } from "../../static/painter/motion.js";
import { AHEAD, BUTTON, CLIPPED, DISABLED, MUTED, Scene, STAMP, STEERED, STENCIL } from "../../static/painter/scene.js";
import { Steering } from "../../static/painter/steering.js";
import { CHROMEBOOK } from "../../tests/browser/harness.js";
import { GATES } from "../../tests/browser/flying.js";

/** In frames: new keys three times a second, as in the load benchmark. */
const REACTION = 20;
/** The share of those times at which they dodge. */
const DODGING = 0.3;
const POINTER_PERIOD = 3;
/** The game area lies no deeper in the tree. */
const AREA_DEPTH = 5;
const RANKS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const GUNNERS = [4, 6, 7, 9, 10];
/** In u: a pilot who only shoots backs away from an enemy this near. */
const SHOOTING_RANGE = 280;

export class Pilot {
  #scene = new Scene();
  #clock = new Clock();
  #steering = new Steering(this.#scene);
  #keys = new Set();
  #pointer = [0, 0, false];
  #unpainted = 0;
  #frames;
  #socket;
  #number;
  #onlyShoots;
  #isInGate = false;
  #planet;
  /** Looked for again only after a frame, and measured only for a new camera, or thousands of samples take hours. */
  #area;
  #camera;
  #pageScale = 1;

  /** The first two are the Core Commanders, who keep out of the way and hold their fire. */
  constructor(room, protocol, number, onlyShoots) {
    this.#onlyShoots = onlyShoots;
    this.#number = this.#frames = number;
    this.#socket = new WebSocket(`ws://${room.host}${room.pathname}/ws?protocol=${protocol}`);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#socket.send(encode([false, [CHROMEBOOK.width, CHROMEBOOK.height, false, false, false], null, null, "", false, null]));
    this.#socket.onmessage = ({ data }) => this.#hear(decode(data));
  }

  /** Plays one frame. Gives what the screen shows, in u on the planet, if they are in flight. */
  paint() {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const now = this.#clock.at(performance.now());
    this.#steering.show(now);
    const screen = this.#screen(now);
    const isDeciding = ++this.#frames % REACTION === 0;
    const keys = screen && isDeciding ? this.#hold(this.#way(screen)) : [];
    const presses = !screen && isDeciding ? this.#press() : [];
    if (screen) this.#aim(screen);
    const turn = this.#steering.follow(this.#keys, [this.#pointer]) ?? null;
    if (keys.length || turn !== null || presses.length || this.#frames % POINTER_PERIOD === 0) {
      this.#socket.send(encode([this.#unpainted, [this.#pointer], keys, presses, null, turn]));
      this.#unpainted = 0;
    }
    return screen;
  }

  #hear(frame) {
    if (frame[0] < 0) return;
    this.#clock.hear(this.#scene.step + frame[0]);
    this.#steering.apply(frame, this.#clock.at(performance.now()));
    if (frame.length > 1) this.#unpainted++;
    this.#area = undefined;
  }

  #screen(now) {
    const area = (this.#area ??= find(this.#scene.root, ({ flags, children }) => flags & CLIPPED && children[0]?.flags & STEERED, AREA_DEPTH) ?? false);
    if (!area) return;
    const [camera] = area.children;
    if (camera !== this.#camera) this.#arriveAt(area);
    const trail = (ship) => ship.children[0].id;
    const ownTrail = trail(area.children[2]);
    const traffic = camera.children.find(({ flags }) => flags & AHEAD).children;
    const places = (shapes) => new Map(shapes.map((shape) => [shape, pose(shape, now + this.#scene.ahead).slice(0, 2)]));
    return {
      now,
      step: this.#scene.step,
      camera,
      center: [area.position[0] / 4, area.position[1] / 4].map((length) => length * this.#pageScale),
      pixelsToUnit: area.scale * this.#pageScale,
      ship: pose(camera, now).slice(0, 2).map((length) => -length),
      isFree: Math.hypot(...reckon(camera, now).slice(0, 2)) < camera.bounds[2] - 150,
      enemies: places(traffic.filter((shape) => shape.kind !== STAMP && trail(shape) !== ownTrail)),
      bullets: places(traffic.filter(({ kind, flags }) => kind === STAMP && flags & MUTED)),
      keys: new Set(this.#keys),
    };
  }

  #arriveAt(area) {
    const planet = Number(find(area, ({ text }) => /^\d [A-Z][a-z]+$/.test(text)).text[0]);
    this.#isInGate ||= planet !== this.#planet;
    this.#planet = planet;
    [this.#camera] = area.children;
    this.#pageScale = this.#scene.root.children.find((shape) => find(shape, (it) => it === area)).scale;
  }

  #way({ ship, enemies }) {
    const to = (place) => place.map((length, axis) => length - ship[axis]);
    if (this.#planet !== 0) {
      const way = to(GATES[this.#planet][this.#planet > 2 ? 0 : 1]);
      // The gate that a ship came by works again only once it has been left.
      this.#isInGate &&= Math.hypot(...way) < 110;
      return this.#isInGate ? to([0, 0]) : way;
    }
    if (this.#number < 2) return to([650, 650].map((length) => length * (this.#number ? 1 : -1)));
    if (Math.random() < DODGING) return [0, 0].map(() => 200 * Math.random() - 100);
    // Near the middle, they leave the Core Commanders alone.
    const prey = nearest([...enemies.values()].filter((place) => Math.hypot(...place) < 600), ship);
    const backsAway = this.#onlyShoots && prey && distance(prey, ship) < SHOOTING_RANGE && Math.hypot(...ship) < 500;
    return to(prey ?? [0, 0]).map((length) => (backsAway ? -length : length));
  }

  /** The nearest of the eight ways. Gives the keys that go down or up. */
  #hold([x, y]) {
    const least = Math.max(25, Math.hypot(x, y) * Math.sin(Math.PI / 8));
    const wanted = { KeyD: x > least, KeyA: x < -least, KeyS: y > least, KeyW: y < -least };
    const changes = Object.entries(wanted).filter(([code, isDown]) => this.#keys.has(code) !== isDown);
    for (const [code, isDown] of changes) this.#keys[isDown ? "add" : "delete"](code);
    return changes;
  }

  #aim({ ship, enemies, center }) {
    const target = this.#number >= 2 && nearest([...enemies.values()], ship);
    this.#pointer[2] = Boolean(target);
    if (target) for (const axis of [0, 1]) this.#pointer[axis] = Math.round(center[axis] + target[axis] - ship[axis]);
  }

  #press() {
    const ranks = this.#onlyShoots && Math.random() < 0.8 ? GUNNERS : RANKS;
    const character = this.#number < 2 ? "Core Commander" : `(${ranks[Math.floor(ranks.length * Math.random())]})`;
    const isWanted = (text) => text === `Join ${this.#number % 2 ? "Green" : "Purple"}` || text.endsWith(character);
    const button = find(this.#scene.root, ({ kind, flags, text }) => kind === BUTTON && !(flags & DISABLED) && isWanted(text));
    return button ? [[button.id, `Pilot ${this.#number}`]] : [];
  }
}

function find(shape, isWanted, depth = Infinity) {
  if (!shape.opacity || shape.kind === STENCIL || depth < 0) return;
  if (isWanted(shape)) return shape;
  for (const child of shape.children.toReversed()) {
    const found = find(child, isWanted, depth - 1);
    if (found) return found;
  }
}

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const nearest = (places, ship) => places.toSorted((a, b) => distance(a, ship) - distance(b, ship))[0];
