// The sky over a view: air, stars, the yellow star, the black hole, sister planets, clouds and aurora.

import { noise } from "../../lib/random.js";
import { add, arch, bell, blend, clamp, fade, hash, length, ramp, rgb } from "../terrain/maths.js";
import { warped } from "../terrain/patterns.js";

/** @import {Pixels} from "../../lib/output.js" */
/** @import {Colour, Point} from "../terrain/maths.js" */
/** @typedef {(light: Colour, x: number, y: number) => void} Layer Paints over the light at a place in the picture. */
/**
 * Places and sizes are in pixels of the finished picture.
 * @typedef {object} Sky
 * @property {string[]} air From the horizon up.
 * @property {number} [stars] How bright they are.
 * @property {[number, number, number]} [sun] x, y and radius.
 * @property {[number, number, number]} [blackHole]
 * @property {[string, number, number, number][]} [sisters] Name, x, y and radius.
 * @property {string} [nebula]
 * @property {[string, string]} [clouds] In shade and in light.
 * @property {boolean} [aurora]
 */

const STAR_SPACING = 19;
const WHITE = rgb("#e6eeff");
const SUNSHINE = rgb("#ffc878");
const ACCRETION = ramp("#fff4dc", "#ffc060", "#e86a24", "#70201c", "#000000");
const AURORA = ramp("#58ffc4", "#20b8b0", "#3858c8", "#70309c");

/** The one star in a square of the sky. @param {number} column @param {number} row */
export const starIn = (column, row) => ({
  x: (column + 0.15 + 0.7 * hash(column, row, 1)) * STAR_SPACING,
  y: (row + 0.15 + 0.7 * hash(column, row, 2)) * STAR_SPACING,
  brightness: hash(column, row, 3) ** 9,
});

/** @param {number} strength @param {number} horizon @returns {Layer} */
const stars = (strength, horizon) => (light, x, y) => {
  const star = starIn(Math.floor(x / STAR_SPACING), Math.floor(y / STAR_SPACING));
  const shine = bell(length(x - star.x, y - star.y), 0.6 + star.brightness * 0.5) * star.brightness;
  add(light, WHITE, shine * 1.8 * strength * fade(horizon, horizon * 0.4, y));
};

/** @param {string} hex @returns {Layer} */
function nebula(hex) {
  const [gas, colour] = [warped(noise(hex, 300, 5, 0.58), 220, 50), rgb(hex)];
  return (light, x, y) => void add(light, colour, fade(-0.4, 0.8, gas(x, y)) ** 2 * bell(y - 260 + x * 0.3, 150));
}

/** @param {[number, number, number]} place @returns {Layer} */
const sun = ([sunX, sunY, radius]) => (light, x, y) => {
  const out = length(x - sunX, y - sunY) / radius;
  add(light, SUNSHINE, 6 * fade(1.04, 0.96, out) + 1.3 * Math.exp(-out * 0.8) + 0.25 * Math.exp(-out * 0.16));
};

/** The far side of the disc is bent up over the shadow, and the near side crosses it.
 * @param {[number, number, number]} place @returns {Layer} */
function blackHole([holeX, holeY, radius]) {
  const lanes = noise("lanes", 0.16, 2);
  return (light, x, y) => {
    const along = ((x - holeX) * 0.97 - (y - holeY) * 0.24) / radius;
    const across = ((y - holeY) * 0.97 + (x - holeX) * 0.24) / radius;
    const [out, inDisc] = [length(along, across), length(along, across * 6.5)];
    if (out > 7) return;
    const beaming = 1.5 - 0.6 * Math.tanh(along);
    add(light, ACCRETION(0.45), 0.4 * Math.exp(-out) * fade(7, 3, out));
    const bent = (out - 1.04) / (0.55 - 0.25 * Math.tanh(across * 3));
    add(light, ACCRETION(bent), beaming * (1 + 0.4 * lanes(out * 2, along * 0.05)));
    blend(light, [0, 0, 0], fade(1.05, 1, out));
    const seen = fade(1.25, 1.45, inDisc) * (across > 0 ? 1 : fade(1, 1.3, out));
    add(light, ACCRETION((inDisc - 1.3) / 2.6), seen * beaming * (1 + 0.5 * lanes(inDisc, along * 0.05)));
  };
}

/** Wraps a planet's map around a ball. @param {Pixels} map @param {number[]} place @param {number} litFrom -1 or 1.
 * @returns {Layer} */
function sister({ data, width }, [planetX, planetY, radius], litFrom) {
  /** @type {(x: number, y: number) => Colour} */
  const read = (x, y) => {
    const pixel = 4 * (Math.round((0.5 + y / 2) * width) * width + Math.round((0.5 + x / 2) * width));
    return [(data[pixel] / 255) ** 2.2, (data[pixel + 1] / 255) ** 2.2, (data[pixel + 2] / 255) ** 2.2];
  };
  const air = read(0.96, 0);
  return (light, x, y) => {
    const [across, down] = [(x - planetX) / radius, (y - planetY) / radius];
    const out = length(across, down) + 1e-6;
    if (out > 1.3) return;
    const day = fade(-0.15, 0.8, across * litFrom * 0.8 - down * 0.35 + arch(out) * 0.45);
    if (out < 1) {
      const wrap = (0.56 * Math.asin(out)) / out;
      blend(light, [0, 0, 0], 0.45 * fade(1, 0.98, out));
      add(light, read(across * wrap, down * wrap), (day * 2.2 + 0.03) * fade(1, 0.98, out));
    }
    add(light, air, day * 0.6 * Math.exp(-Math.abs(out - 1) * (out < 1 ? 12 : 32)));
  };
}

/** @param {[string, string]} hexes @param {number} horizon @returns {Layer} */
function clouds(hexes, horizon) {
  const [cover, colour] = [noise(hexes[0], 1.1, 6, 0.55), ramp(...hexes)];
  /** @type {(x: number, y: number) => number} */
  const density = (x, y) => cover((x - 400) / (horizon + 70 - y), 800 / (horizon + 70 - y));
  return (light, x, y) => {
    if (y > horizon) return;
    const here = density(x, y);
    blend(light, colour(0.55 + (here - density(x, y + 5)) * 3 - here * 0.5), 0.85 * fade(0.08, 0.4, here) * fade(horizon, horizon - 70, y));
  };
}

/** @param {number} horizon @returns {Layer} */
function aurora(horizon) {
  const [fold, rays] = [noise("fold", 330, 2), noise("rays", 26, 3, 0.6)];
  return (light, x, y) => {
    for (let curtain = 0; curtain < 3; curtain++) {
      const above = horizon * (0.45 + curtain * 0.17) + fold(x, curtain * 400) * 70 - (x - 400) * 0.14 - y;
      const ray = 0.65 + 0.5 * rays(x + above * 0.2, curtain * 90);
      const strength = fade(-7, 7, above) * Math.exp(-above / (55 * ray)) * clamp(0.55 + fold(x, curtain * 700 + 99));
      if (above > -7) add(light, AURORA(above / 150), strength * ray * 0.7);
    }
  };
}

/**
 * @param {Sky} sky @param {number} horizon @param {Record<string, Pixels>} maps Of the sister planets.
 * @returns {(x: number, y: number) => Colour}
 */
export function paintSky(sky, horizon, maps) {
  const air = sky.air.map((hex) => rgb(hex));
  const layers = [
    sky.nebula && nebula(sky.nebula),
    sky.stars && stars(sky.stars, horizon),
    sky.blackHole && blackHole(sky.blackHole),
    ...(sky.sisters ?? []).map(([name, ...place]) => sister(maps[name], place, (sky.sun?.[0] ?? 0) > place[0] ? 1 : -1)),
    sky.aurora && aurora(horizon),
    sky.clouds && clouds(sky.clouds, horizon),
    sky.sun && sun(sky.sun),
  ].filter((layer) => typeof layer === "function");
  return (x, y) => {
    const place = clamp(1 - y / horizon, 0, 0.999) ** 0.75 * (air.length - 1);
    const band = Math.floor(place);
    const light = blend([...air[band]], air[band + 1], 1 - (1 - (place - band)) ** 1.4);
    for (const layer of layers) layer(light, x, y);
    return light;
  };
}
