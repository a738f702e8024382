// The sky over a view: air, stars, the yellow star, the black hole, sister planets, clouds and aurora.

import { noise } from "../../lib/random.js";
import { add, arch, bell, blend, clamp, fade, hash, length, ramp, rgb } from "../terrain/maths.js";
import { ridges, warped } from "../terrain/patterns.js";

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
 * @property {[number, number]} [plume] Where a volcano's smoke starts.
 * @property {[string, number]} [ranges] The colour and the height of mountains beyond the horizon.
 */

const STAR_SPACING = 19;
const WHITE = rgb("#e6eeff");
const SUNSHINE = rgb("#ffc878");
const ACCRETION = ramp("#fff4dc", "#ffc060", "#e86a24", "#70201c", "#000000");
const SMOKE = ramp("#2c2434", "#584458", "#c08870");
const FIRE = rgb("#ff5a14");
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

/** Wraps a planet's map around a ball. @param {Pixels} map @param {number[]} place @param {number} sunX
 * @returns {Layer} */
function sister({ data, width }, [planetX, planetY, radius], sunX) {
  const litFrom = Math.sign(sunX - planetX);
  /** @type {(x: number, y: number) => Colour} */
  const read = (x, y) => {
    const pixel = 4 * (Math.round((0.5 + y / 2) * width) * width + Math.round((0.5 + x / 2) * width));
    return [(data[pixel] / 255) ** 2.2, (data[pixel + 1] / 255) ** 2.2, (data[pixel + 2] / 255) ** 2.2];
  };
  const air = read(0.95, 0);
  const cloud = add([0.25, 0.25, 0.25], air, 0.5);
  const weather = warped(noise("weather", 0.7, 5, 0.55), 0.8, 0.14);
  return (light, x, y) => {
    const [across, down] = [(x - planetX) / radius, (y - planetY) / radius];
    const out = length(across, down) + 1e-6;
    if (out > 1.3) return;
    const day = fade(-0.1, 0.9, across * litFrom * 0.85 - down * 0.3 + arch(out) * 0.35);
    if (out < 1) {
      const wrap = (0.56 * Math.asin(out)) / out;
      blend(light, [0, 0, 0], 0.45 * fade(1, 0.98, out));
      const ground = blend(read(across * wrap, down * wrap), air, 0.14);
      blend(ground, cloud, 0.75 * fade(0.05, 0.55, weather(across * wrap * 1.3, down * wrap * 4)));
      add(light, ground, (day * 1.7 + 0.02) * fade(1, 0.98, out));
    }
    add(light, air, day * 0.6 * Math.exp(-Math.abs(out - 1) * (out < 1 ? 12 : 32)));
  };
}

/** @param {[string, string]} hexes @param {number} horizon @returns {Layer} */
function clouds(hexes, horizon) {
  const [cover, colour] = [noise(hexes[0], 1.25, 6, 0.5), ramp(...hexes)];
  /** @type {(x: number, y: number) => number} */
  const density = (x, y) => cover((x - 400) / (horizon + 220 - y), 1500 / (horizon + 220 - y));
  return (light, x, y) => {
    const here = density(x, y);
    const lit = 0.7 + (here - density(x + 3, y - 7)) * 2.6 - here * 0.7;
    const thickness = fade(0.04, 0.4, here - 0.25 * fade(horizon * 0.45, 0, y));
    blend(light, colour(lit), 0.9 * thickness * fade(horizon, horizon - 130, y));
  };
}

/** Smoke that widens and leans with the wind, lit from below by the crater. @param {Point} vent @returns {Layer} */
function plume([ventX, ventY]) {
  const billows = noise("billows", 85, 5, 0.42);
  return (light, x, y) => {
    const above = Math.max(0, ventY - y);
    const aside = (x - ventX + above ** 2 / 330) / (52 + above * 0.4);
    const billow = billows(x, y);
    const sunned = 0.42 + (billow - billows(x + 12, y + 8)) * 0.6 + aside * 0.3;
    const smoke = add([...SMOKE(sunned)], FIRE, Math.exp(-above / 30) * (0.8 + billow * 0.5));
    blend(light, smoke, 0.94 * fade(1.05, 0.55, Math.abs(aside) - billow * 0.55) * fade(ventY + 24, ventY + 8, y));
    add(light, FIRE, 0.3 * bell(length(x - ventX, y - ventY), 80));
  };
}

/** Three chains, each darker than the one behind.
 * @param {[string, number]} look @param {number} horizon @param {(y: number) => Colour} airAt @returns {Layer} */
function ranges([hex, tall], horizon, airAt) {
  const [crest, colour] = [ridges(hex, 330), rgb(hex)];
  return (light, x, y) => {
    for (let chain = 0; chain < 3 && y > horizon - tall * 1.2; chain++) {
      const top = horizon - tall * (1 - chain * 0.27) * (0.15 + crest(x, chain * 500));
      const tint = blend(airAt(y), colour, (0.4 + chain * 0.3) * fade(horizon + 8, horizon - tall * 0.6, y));
      blend(light, tint, fade(-0.6, 0.6, y - top));
    }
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
  const airAt = (/** @type {number} */ y) => {
    const place = clamp(1 - y / horizon, 0, 0.999) ** 0.75 * (air.length - 1);
    const band = Math.floor(place);
    return blend([...air[band]], air[band + 1], 1 - (1 - (place - band)) ** 1.4);
  };
  const layers = [
    sky.nebula && nebula(sky.nebula),
    sky.stars && stars(sky.stars, horizon),
    sky.blackHole && blackHole(sky.blackHole),
    ...(sky.sisters ?? []).map(([name, ...place]) => sister(maps[name], place, sky.sun?.[0] ?? 0)),
    sky.aurora && aurora(horizon),
    sky.clouds && clouds(sky.clouds, horizon),
    sky.sun && sun(sky.sun),
    sky.ranges && ranges(sky.ranges, horizon, airAt),
    sky.plume && plume(sky.plume),
  ].filter((layer) => typeof layer === "function");
  return (x, y) => {
    const light = airAt(y);
    for (const layer of layers) layer(light, x, y);
    return light;
  };
}
