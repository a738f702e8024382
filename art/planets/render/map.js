// A planet from straight above, in its atmosphere.

import { RIM } from "../terrain/land.js";
import { blend, clamp, fade, length, rgb } from "../terrain/maths.js";
import { direction, expose, Lighting } from "./lighting.js";

/** @import {Pixels} from "../../lib/output.js" */
/** @import {Land} from "../terrain/land.js" */
/** @import {Colour} from "../terrain/maths.js" */
/** @import {World} from "../worlds/world.js" */

const SUN = direction(-2.3, 0.56);

/** One pixel for each cell of the land. @param {World} world @param {Land} land @returns {Pixels} */
export function renderMap({ radius, air, sunlight, skylight }, land) {
  const { size, scale } = land.height;
  const lighting = new Lighting(land, SUN, rgb(sunlight, 1.55), rgb(skylight, 0.9));
  const data = new Uint8ClampedArray(4 * size * size);
  const glow = rgb(air, 0.75);
  /** @type {Colour} */
  const light = [0, 0, 0];
  land.everywhere((cell, x, y) => {
    const beyond = length(x, y) - radius;
    const sunward = (x * SUN[0] + y * SUN[1]) / radius;
    if (beyond < 1) lighting.shade(x, y, land.height.data[cell], 0.7 / scale, light);
    const limb = 1 - (0.36 - 0.22 * sunward) * fade(-300, 0, beyond);
    for (let channel = 0; channel < 3; channel++) light[channel] *= limb;
    // The haze ends in a bright line, because ships slide along this edge.
    blend(light, glow, beyond > 0 ? 1 : 0.3 * Math.exp(beyond / 20) + 0.7 * fade(-3.5, 0, beyond));
    for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = expose(light[channel]);
    const thin = 1 - clamp(beyond / (RIM - 2));
    data[4 * cell + 3] = 255 * (0.4 * fade(3, 0, beyond) + 0.6 * thin ** 2.6);
  });
  return { data, width: size, height: size };
}

/** Shades a map like a ball, for where it is shown small. @param {Pixels} map @param {World} world @returns {Pixels} */
export function roundOff(map, { radius }) {
  const data = map.data.slice();
  const reach = (radius + RIM) / radius;
  for (let pixel = 0; pixel < map.width * map.height; pixel++) {
    const [x, y] = [pixel % map.width, Math.floor(pixel / map.width)].map((at) => ((2 * at) / map.width - 1) * reach);
    const facing = x * SUN[0] + y * SUN[1] + Math.sqrt(Math.max(0, 1 - x * x - y * y)) * SUN[2];
    for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] *= 0.84 + 0.32 * facing;
  }
  return { ...map, data };
}
