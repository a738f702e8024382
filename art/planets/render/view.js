// A planet from just above its surface. The lens is shifted, not tilted, so that all the rays of a column of the
// picture, and their reflections, lie in one upright slice of the land, which is marched once.

import { noise } from "../../lib/random.js";
import { Grid } from "../terrain/grid.js";
import { blend, clamp, fade, length, mix, rgb } from "../terrain/maths.js";
import { direction, expose, Lighting } from "./lighting.js";
import { paintSky, starIn } from "./sky.js";

/** @import {Pixels} from "../../lib/output.js" */
/** @import {Land} from "../terrain/land.js" */
/** @import {Colour, Point} from "../terrain/maths.js" */
/**
 * @typedef {object} View
 * @property {[number, number, number]} from The camera's x, y and height.
 * @property {Point} toward
 * @property {number} horizon Its row in the finished picture.
 * @property {[number, number]} sun Radians to the right of straight ahead, and above the horizon.
 * @property {Colour} sunlight
 * @property {Colour} skylight
 * @property {number} visibility The distance at which haze has taken most of the ground's colour.
 * @property {import("./sky.js").Sky} sky
 */

export const VIEW_SIZE = 800;
const FOCAL = 720;
const FAR = 4200;
/** The planets are small: the ground falls away as on a ball of this radius. */
const CURVATURE = 16000;

/** The distances at which the land is sampled: denser near the camera. */
const DEPTHS = [60];
while (DEPTHS[DEPTHS.length - 1] < FAR) DEPTHS.push(DEPTHS[DEPTHS.length - 1] * 1.0007 + 0.1);

const AROUND = [[2.5, 0], [0, 2.5], [-2.5, 0], [0, -2.5]];
const strata = noise("strata", 5, 3, 0.7);
const grain = noise("grain", 3.2, 2, 0.9);
const ripples = noise("ripples", 9, 2);

class Camera {
  /** @param {View} view @param {Land} land @param {Record<string, Pixels>} maps */
  constructor(view, land, maps) {
    this.view = view;
    this.land = land;
    const bearing = Math.atan2(view.toward[1] - view.from[1], view.toward[0] - view.from[0]);
    this.ahead = [Math.cos(bearing), Math.sin(bearing)];
    this.lighting = new Lighting(land, direction(bearing + view.sun[0], view.sun[1]), view.sunlight, view.skylight);
    /** The row that is level with the camera: above the horizon, because the ground falls away. */
    this.level = view.horizon - FOCAL * Math.sqrt((2 * view.from[2]) / CURVATURE);
    this.sky = paintSky(view.sky, view.horizon, maps);
    /** The current slice: its heading, and the ground's height at each of the depths. */
    this.ray = [0, 0];
    this.profile = new Float32Array(DEPTHS.length);
    this.column = 0;
    this.haze = rgb(view.sky.air[0]);
  }

  /** Beyond the land's edge lies its mirror image. @param {number} depth @param {number} axis */
  coordinate(depth, axis) {
    const { extent } = this.land.height;
    const place = this.view.from[axis] + this.ray[axis] * depth;
    return Math.abs(((place + 7 * extent) % (4 * extent)) - 2 * extent) - extent;
  }

  /** @param {number} column */
  slice(column) {
    const aside = (column - VIEW_SIZE / 2) / FOCAL;
    this.column = column;
    this.ray = [this.ahead[0] - this.ahead[1] * aside, this.ahead[1] + this.ahead[0] * aside];
    DEPTHS.forEach((depth, step) => {
      this.profile[step] = this.land.height.at(this.coordinate(depth, 0), this.coordinate(depth, 1)) - sag(depth);
    });
  }

  /** The first step from `start` at which a line is under the ground, or -1.
   * @param {number} start @param {number} height At the camera. @param {number} climb */
  hit(start, height, climb) {
    for (let step = start; step < DEPTHS.length; step++) {
      if (this.profile[step] >= height + climb * DEPTHS[step]) return step;
    }
    return -1;
  }

  /** The light that comes back along a line from where it hits.
   * @param {number} step @param {number} height @param {number} climb @returns {Colour} */
  ground(step, height, climb, mirrors = true) {
    const { land, lighting } = this;
    const gap = (/** @type {number} */ at) => height + climb * DEPTHS[at] - this.profile[at];
    const depth = mix(DEPTHS[step - 1], DEPTHS[step], clamp(gap(step - 1) / (gap(step - 1) - gap(step))));
    const [x, y, z] = [this.coordinate(depth, 0), this.coordinate(depth, 1), height + climb * depth + sag(depth)];
    const far = length(length(this.ray[0], this.ray[1]), climb);
    lighting.eye = [-this.ray[0] / far, -this.ray[1] / far, -climb / far];
    const light = lighting.shade(x, y, z, Math.max(0.9 / land.height.scale, depth / 1300), [0, 0, 0]);
    const { slope } = lighting;
    const wall = fade(0.9, 2.2, slope);
    // Close up a cell covers several pixels, and fine grain hides that.
    const close = fade(650, 250, depth) * (1 - land.gloss.at(x, y));
    const tone = 1 + (wall && wall * (wallTone(land, x, y, z) - 1)) + (close && close * 0.2 * grain(x + z, y - z));
    for (let channel = 0; channel < 3; channel++) light[channel] *= tone;

    const gloss = mirrors ? land.gloss.at(x, y) * fade(0.2, 0.05, slope) : 0;
    if (gloss > 0.5) {
      const bounce = Math.abs(-climb + 0.022 * ripples(x, y) * gloss ** 6);
      const start = height + (climb - bounce) * depth + 0.5;
      const next = this.hit(step + 1, start, bounce);
      const row = this.level - bounce * FOCAL;
      const image = next < 0 ? this.sky(this.column, row) : this.ground(next, start, bounce, false);
      blend(light, image, fade(0.5, 0.8, gloss) * (0.25 + 0.7 * (1 - clamp(bounce)) ** 2.5));
    }
    const thickness = (depth / this.view.visibility) ** 2.3 * (0.6 + 0.9 * Math.exp(-Math.max(0, z) / 70));
    return blend(light, this.haze, Math.max(1 - Math.exp(-thickness), fade(FAR * 0.6, FAR, depth)));
  }

  /** Where a spot on the ground is in the picture, and its size there; nothing if it is out of sight.
   * @param {number[]} spot x, y and perhaps a radius. */
  project([x, y, radius = 0]) {
    const [across, down] = [x - this.view.from[0], y - this.view.from[1]];
    const depth = across * this.ahead[0] + down * this.ahead[1];
    const column = VIEW_SIZE / 2 + (FOCAL * (down * this.ahead[0] - across * this.ahead[1])) / depth;
    const climb = (this.land.height.at(x, y) - sag(depth) - this.view.from[2]) / depth;
    const row = this.level - climb * FOCAL;
    if (depth < DEPTHS[0] || Math.min(column, row) < 10 || Math.max(column, row) > VIEW_SIZE - 10) return [];
    this.slice(column);
    const blocked = DEPTHS[this.hit(1, this.view.from[2], climb)] < depth - radius - 12;
    return blocked ? [] : [[column, row, (radius * FOCAL) / depth]];
  }

  /** The brightest stars that neither the ground nor anything in the sky hides. */
  brightStars() {
    const { sky, horizon, from } = this.view;
    const bodies = [sky.sun, sky.blackHole, ...(sky.sisters ?? []).map(([, ...place]) => place)];
    return Array.from({ length: sky.stars ? 800 : 0 }, (_, index) => starIn(index % 40, Math.floor(index / 40)))
      .filter(({ x, y, brightness }) => {
        const covered = bodies.some((body) => body && length(x - body[0], y - body[1]) < body[2] * 1.6);
        if (covered || brightness < 0.6 || y > horizon * 0.7) return false;
        this.slice(x);
        return this.hit(1, from[2], (this.level - y) / FOCAL) < 0;
      })
      .map(({ x, y }) => [x, y]);
  }
}

/** @param {number} depth */
const sag = (depth) => (depth * depth) / (2 * CURVATURE);

/** A wall has only a line of cells to take its colour from, so it gets a pattern of its own: facets, leaves or layers.
 * @param {Land} land @param {number} x @param {number} y @param {number} z */
function wallTone(land, x, y, z) {
  // The foot of a wall has the colour of the ground, so only its top tells what it is made of.
  const tops = AROUND.map(([across, down]) => land.height.at(x + across, y + down));
  const crown = Math.max(...tops);
  const [across, down] = AROUND[tops.indexOf(crown)];
  if (land.gloss.at(x + across, y + down) > 0.1) return 1 + 0.5 * strata((x + y + z) * 0.08, z * 0.03);
  const [red, green, blue] = land.colour.map((channel) => channel.at(x + across, y + down));
  if (green < Math.max(red, blue) * 1.25) return 1 + 0.4 * strata((x + y) * 0.4, z * 0.8);
  const leaves = strata(x * 0.9 + z, y * 0.9 - z);
  const sandy = Math.min(1, green / land.colour[1].at(x, y));
  return (0.1 + 0.9 * fade(9, 2, crown - z - leaves * 9)) * (1 + leaves) * sandy;
}

/** Adds bloom and darkens the corners. @param {Grid[]} film One for each channel. @returns {Pixels} */
function develop(film) {
  const { size, extent } = film[0];
  const data = new Uint8ClampedArray(4 * size * size).fill(255);
  film.forEach((channel, offset) => {
    const bright = new Grid(extent, size).fill((x, y) => clamp(channel.at(x, y) - 0.55, 0, 2));
    const [halo, veil] = [bright.blurred(7), bright.blurred(40)];
    channel.data.forEach((light, pixel) => {
      const [x, y] = [channel.place(pixel % size), channel.place(Math.floor(pixel / size))];
      const vignette = 1 - 0.4 * fade(0.6, 1.5, length(x, y) / extent);
      data[4 * pixel + offset] = expose((light + 0.35 * halo.at(x, y) + 0.5 * veil.at(x, y)) * vignette);
    });
  });
  return { data, width: size, height: size };
}

/**
 * @param {View} view @param {Land} land @param {Record<string, Pixels>} maps Of the sister planets.
 * @param {number} size In pixels; the places to animate are given for a picture of `VIEW_SIZE`.
 */
export function renderView(view, land, maps, size) {
  const camera = new Camera(view, land, maps);
  const film = [0, 1, 2].map(() => new Grid(VIEW_SIZE / 2, size));
  const pitch = VIEW_SIZE / size;
  for (let column = 0; column < size; column++) {
    camera.slice((column + 0.5) * pitch);
    // From the bottom up each ray reaches at least as far as the last, so the march goes on where that one ended.
    for (let row = size - 1, step = 1; row >= 0; row--) {
      const y = (row + 0.5) * pitch;
      const climb = (camera.level - y) / FOCAL;
      if (step > 0) step = camera.hit(step, view.from[2], climb);
      const light = step > 0 ? camera.ground(step, view.from[2], climb) : camera.sky(camera.column, y);
      film.forEach((channel, offset) => (channel.data[row * size + column] = light[offset]));
    }
  }
  const sparkles = land.glints.flatMap((spot) => camera.project(spot)).map(([x, y]) => [x, y]);
  const lights = land.glows.flatMap((spot) => camera.project(spot)).sort((one, other) => other[2] - one[2]);
  const bodies = [view.sky.sun, view.sky.blackHole].flatMap((body) => (body ? [[body[0], body[1], body[2] * 3]] : []));
  return {
    picture: develop(film),
    glints: [...sparkles.slice(0, 14), ...camera.brightStars()].slice(0, 25),
    glows: [...bodies, ...lights].slice(0, 8),
  };
}
