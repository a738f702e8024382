// A picture being composed: what stands still is painted, and what moves is noted as a layer for the game to play.

import { ATLASES } from "../sprites/catalogue.js";
import { length, rotate, TURN } from "../sprites/paint/maths.js";
import { blankContext, toCanvas } from "./assets.js";
import { renderGlobe } from "./globe.js";

/** @import { Image, SKRSContext2D as Context } from "@napi-rs/canvas" */
/** @import { Point } from "../sprites/paint/maths.js" */

/** @typedef {{sprite: string, at: Point, scale: number, turns?: number}} Pose Scale is in pixels per unit. */
/** @typedef {Required<Pose> & {travel: Point, spin: number, seconds: number, phase: number}} Layer */
/** @typedef {{image: Image, extent: number, gates: Point[]}} Planet */
/** @typedef {(stage: Stage) => void} Scene */

export const SIZE = 800;
const MIDDLE = SIZE / 2;

/** @type {Record<string, import("../sprites/sprite.js").Sprite>} */
const SPRITES = Object.assign({}, ...Object.values(ATLASES).map(({ sprites }) => sprites));

/** @param {Context} context @param {Omit<Pose, "sprite">} pose @param {() => void} draw Draws at the origin. */
export function posed(context, { at, scale, turns = 0 }, draw) {
  context.save();
  context.translate(...at);
  context.rotate(turns * TURN);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** Where a point of a sprite, in units, lies in the picture. @param {Pose} pose @param {number} x @returns {Point} */
export function pointOn({ at, scale, turns = 0 }, x, y = 0) {
  const [right, down] = rotate(x * scale, y * scale, turns * TURN);
  return [at[0] + right, at[1] + down];
}

/** @param {Point} from @param {Point} to */
export const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]) / TURN;

export class Stage {
  context = blankContext(SIZE, SIZE);
  /** @type {Layer[]} */
  layers = [];

  /** @param {Record<string, Planet>} planets @param {Image} nebula */
  constructor(planets, nebula) {
    this.planets = planets;
    this.nebula = nebula;
  }

  space() {
    this.context.filter = "brightness(1.5)";
    this.context.drawImage(this.nebula, -160, 0, SIZE + 320, SIZE);
    this.context.filter = "none";
  }

  /**
   * A planet far below: a little out of focus and dim at the edges, so that the ships stand out.
   * @param {string} name @param {Point} place In the planet's units. @param {number} scale
   * @param {Point} at Where that place is in the picture.
   */
  ground(name, [x, y], scale, at = [MIDDLE, MIDDLE]) {
    const { context } = this;
    const { image, extent } = this.planets[name];
    this.space();
    context.filter = "blur(0.8px) brightness(1.12) saturate(1.12)";
    posed(context, { at, scale }, () => context.drawImage(image, -extent - x, -extent - y, 2 * extent, 2 * extent));
    context.filter = "none";
    this.#wash([MIDDLE, MIDDLE], 600, ["#05061400", "#05061414", "#050614b8"], "source-over");
  }

  /**
   * A planet as a ball, lit from `sun`.
   * @param {string} name @param {Point} at @param {number} radius @param {Point} sun
   */
  globe(name, at, radius, sun) {
    const ball = renderGlobe(name, this.planets[name].image, radius, heading(at, sun) * TURN);
    this.context.drawImage(ball, at[0] - ball.width / 2, at[1] - ball.height / 2);
  }

  /**
   * @param {Point} at @param {number} radius @param {string[]} colors From the middle out.
   * @param {Context["globalCompositeOperation"]} blending
   */
  #wash(at, radius, colors, blending) {
    const { context } = this;
    const gradient = context.createRadialGradient(...at, 0, ...at, radius);
    colors.forEach((color, stop) => gradient.addColorStop(stop / (colors.length - 1), color));
    context.save();
    Object.assign(context, { globalCompositeOperation: blending, fillStyle: gradient });
    context.fillRect(0, 0, SIZE, SIZE);
    context.restore();
  }

  /** Light that falls on everything painted so far. @param {Point} at @param {number} radius @param {string} hex */
  light(at, radius, hex) {
    this.#wash(at, radius, ["90", "48", "16", "00"].map((alpha) => hex + alpha), "color-dodge");
    this.#wash(at, radius, ["58", "24", "0a", "00"].map((alpha) => hex + alpha), "screen");
  }

  /**
   * Paints a sprite afresh at the size needed.
   * @param {Pose} pose
   * @param {{time?: number, altitude?: number, opacity?: number}} [look] Altitude is the shadow's offset in pixels.
   */
  put(pose, { time = 0, altitude = 0, opacity = 1 } = {}) {
    const { context } = this;
    const { size: [wide, high], render } = SPRITES[pose.sprite];
    const image = toCanvas(render(pose.scale, time).toPixels());
    const draw = () => context.drawImage(image, -wide / 2, -high / 2, wide, high);
    if (altitude) {
      context.filter = `brightness(0) blur(${altitude / 6}px) opacity(0.5)`;
      const [x, y] = pose.at;
      posed(context, { ...pose, at: [x + altitude * 0.7, y + altitude], scale: pose.scale * 0.9 }, draw);
      context.filter = "none";
    }
    context.globalAlpha = opacity;
    posed(context, pose, draw);
    context.globalAlpha = 1;
  }

  /** A ship with its engines burning. @param {Pose} pose @param {number} bend How much its trails curve. */
  fly(pose, bend = 0, altitude = 16 * pose.scale) {
    const team = pose.sprite.endsWith("purple") ? "purple" : "green";
    for (const [x, y, radius] of SPRITES[pose.sprite].engines?.() ?? []) {
      const flame = { ...pose, sprite: `flame-${team}`, at: pointOn(pose, x, y), scale: (pose.scale * radius) / 6 };
      this.#trail({ ...flame, scale: pose.scale }, radius, bend, team === "purple" ? "#b983ff" : "#4fe08b");
      this.put(flame);
    }
    this.put(pose, { altitude });
    return pose;
  }

  /** @param {Pose} nozzle @param {number} radius @param {number} bend @param {string} hex */
  #trail(nozzle, radius, bend, hex) {
    const { context } = this;
    posed(context, nozzle, () => {
      const fading = context.createLinearGradient(0, 0, -190, 0);
      [`${hex}90`, `${hex}38`, `${hex}00`].forEach((color, stop) => fading.addColorStop(stop / 2, color));
      Object.assign(context, { strokeStyle: fading, lineWidth: radius, filter: "blur(2px)" });
      context.globalCompositeOperation = "screen";
      context.beginPath();
      context.moveTo(0, 0);
      context.quadraticCurveTo(-100, 0, -190, bend);
      context.stroke();
    });
  }

  /** Leaves a sprite for the game to play. @param {Pose & Partial<Layer>} layer */
  play({ sprite, at, scale, turns = 0, travel = [0, 0], spin = 0, seconds = 1, phase = 0 }) {
    /** @param {Point} point @returns {Point} */
    const whole = ([x, y]) => [Math.round(x), Math.round(y)];
    [scale, turns, phase] = [scale, turns, phase].map((value) => Number(value.toFixed(3)));
    this.layers.push({ sprite, at: whole(at), scale, turns, travel: whole(travel), spin, seconds, phase });
  }

  /**
   * A shot that the game plays, at most once a second so that its hits do not flash too often.
   * @param {string} sprite @param {Point} from @param {Point} to @param {Partial<Layer>} [more]
   */
  shoot(sprite, from, to, more) {
    /** @type {Point} */
    const travel = [to[0] - from[0], to[1] - from[1]];
    const seconds = Math.max(1, Math.round(length(...travel) / 50) / 10);
    this.play({ sprite, at: from, scale: 2, turns: heading(from, to), travel, seconds, phase: 0.5, ...more });
  }
}
