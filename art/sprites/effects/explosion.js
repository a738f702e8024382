// A ship blowing up: billows that cool from white heat to smoke, with wreckage and a shock wave.

import { chance, noise } from "../../lib/random.js";
import { blend, CLEAR, FIRE, glow, heat, paint, rgb } from "../paint/color.js";
import { falloff, orb, sparks, spikes } from "../paint/lights.js";
import { bell, clamp, ease, length, polar, rotate, times, TURN } from "../paint/maths.js";
import { polygon } from "../paint/shapes.js";
import { painted } from "../sprite.js";

/** @import { Raster } from "../paint/raster.js" */

const [SOOT, ASH] = [rgb("#17141a"), rgb("#a0949a")];
const [curls, wisps] = [noise("curls", 1, 1), noise("wisps", 56, 2)];
const SHARD = polygon("-1,-0.5 0.2,-0.7 1.2,0.1 -0.3,0.7");

/** Round lumps with sharp creases between them. @param {number} x @param {number} y */
const billow = (x, y) =>
  0.6 * Math.abs(curls(x, y)) + 0.3 * Math.abs(curls(x * 2.1 + 9, y * 2.1)) + 0.14 * Math.abs(curls(x * 4.3, y * 4.3));

/** @param {Raster} raster @param {number} age @param {number} spread */
function fireball(raster, age, spread) {
  const random = chance("fireball");
  for (let puff = 0; puff < 34; puff++) {
    const outness = 1 - puff / 34;
    const [atX, atY] = polar(88 * spread * outness ** 0.6 * (0.55 + 0.45 * random()), puff * 2.4 + random());
    const radius = (19 + 13 * random() + 10 * (1 - outness)) * (0.2 + 0.9 * spread);
    const warmth = 1.3 - 0.46 * outness + 0.42 * random() - 1.6 * age;
    /** @param {number} x @param {number} y */
    const lumps = (x, y) => billow((x / radius) * 0.5 + puff * 7 + age * 0.5, (y / radius) * 0.5);
    raster.dab([atX, atY], radius * 1.3, (x, y) => {
      const lump = lumps(x, y);
      const depth = 0.78 + 0.5 * lump - length(x, y) / radius;
      if (depth <= 0) return CLEAR;
      const lit = clamp(0.36 + (0.4 * (x * 0.4 - y)) / radius + 2 * (lump - lumps(x + 0.8, y - 1.6)) + 0.3 * lump);
      const temperature = warmth + 0.6 * (Math.min(depth, 0.7) - 0.5) - 0.6 * (lump - 0.35) + 0.25 * (lit - 0.5);
      const color = blend(blend(SOOT, ASH, lit * 0.8), heat(temperature), ease(0, 0.3, temperature));
      const torn = ease(-0.5, 0.6, wisps(x + atX, y + atY) + 3.2 * (1 - age));
      return paint(color, ease(0, 0.14 + 0.6 * age * age, depth) * torn * ease(1.15, 0.55, age));
    });
  }
}

/** @param {Raster} raster @param {number} age @param {number} spread */
function wreckage(raster, age, spread) {
  const random = chance("wreckage");
  for (const [angle, speed, size] of times(9, (shard) => [shard * 2.4, 0.75 + 0.25 * random(), 3 + 3 * random()])) {
    const [place, left] = [polar(118 * speed * (0.8 * spread + 0.2 * age), angle), ease(1.05, 0.7, age)];
    raster.dab(place, 12, orb(FIRE, 12, 4 * (1 - age) ** 2), "screen");
    raster.dab(place, 8, (x, y) => {
      const [along, across] = rotate(x / size, y / size, angle + age * TURN * speed);
      const color = along > 0.4 ? heat(1 - age) : blend(SOOT, ASH, across > 0 ? 0.8 : 0.15);
      return paint(color, ease(0.5, -0.5, SHARD.distance(along, across) * size) * left * ease(0.1, 0.25, age));
    });
  }
}

export const explosion = painted({ size: 260, density: 0.75, frames: 12 }, (raster, time) => {
  const age = time + 0.05;
  const spread = 1 - Math.exp(-5 * age);
  raster.over((x, y) => {
    const behindWave = 124 * Math.min(1, age * 2.3) ** 0.6 - length(x, y);
    const front = behindWave < 0 ? bell(behindWave, 2.5) : Math.exp(-behindWave / 7);
    const wave = front * ease(0.42, 0, age) * (1 + wisps(x, y));
    return glow(FIRE, 3 * wave + 4 * ease(0.7, 0, age) * falloff(length(x, y), 124));
  });
  fireball(raster, age, spread);
  wreckage(raster, age, spread);
  const [reach, strength] = [125 * age ** 0.25, 14 * ease(0.8, 0.1, age)];
  sparks(raster, "blast", { count: 26, color: FIRE, reach, long: 3 + 22 * (1 - age) ** 2, width: 0.9, strength });
  const flash = ease(0.26, 0, age);
  raster.over((x, y) => glow(rgb("#ffc070"), flash * (40 * falloff(length(x, y), 80, 6) + 16 * spikes(x, y, 124, 4))));
});
