// Far stars, and the death of one.

import { noise } from "../../lib/random.js";
import { glow, ramp, rgb, stack, WHITE } from "../paint/color.js";
import { aroundNoise, falloff, orb, spikes } from "../paint/lights.js";
import { bell, ease, length, rotate, TURN } from "../paint/maths.js";
import { painted } from "../sprite.js";

/** @param {import("../paint/color.js").Color} color @param {number} size */
const sparkle = (color, size) =>
  painted({ size, density: 1.5 }, (raster) =>
    raster.over((x, y) => {
      const reach = size / 2 - 1;
      const diagonals = spikes(...rotate(x, y, TURN / 8), reach * 0.5, 0.9);
      const core = 40 * bell(length(x, y), reach * 0.08) + 2.2 * falloff(length(x, y), reach * 0.75, 4);
      return glow(color, 8 * spikes(x, y, reach, 1.3) + 2.5 * diagonals + core);
    }),
  );

export const glint = sparkle(WHITE, 32);

const [clouds, threads] = [noise("remnant", 1, 4, 0.55), noise("filaments", 62, 3, 0.55)];
const cooling = ramp("#ffe6b0", "#ffb040", "#ff5a50", "#d048e0", "#6a70ff");

export const supernova = painted({ size: 320, density: 1 }, (raster) =>
  raster.over((x, y) => {
    const [radius, angle] = [length(x, y), Math.atan2(y, x)];
    const rays = aroundNoise(clouds, angle, 3.2, radius / 170);
    const out = radius / (128 + 20 * aroundNoise(clouds, angle, 1.2, 7));
    const filaments = bell(threads(x + 14 * rays, y - 14 * rays), 0.11) * ease(0.25, 0.7, out);
    const ejecta = (0.7 + 2.2 * filaments + 3.4 * ease(-0.1, 0.8, rays)) * ease(1.08, 0.5, out);
    const behindShock = 146 + 2 * rays - radius;
    const shock = behindShock < 0 ? bell(behindShock, 2.4) : Math.exp(-behindShock / 7);
    return stack(
      glow(cooling(out + 0.25 * rays), ejecta),
      glow(rgb("#70c0ff"), shock * (2.4 + 2 * rays)),
      glow(rgb("#ffd9a0"), 36 * falloff(radius, 90, 6) + 9 * spikes(x, y, 156, 3)),
    );
  }),
);

export const STARS = {
  "sparkle-gold": sparkle(rgb("#ffcc66"), 64),
  "sparkle-blue": sparkle(rgb("#80b8ff"), 64),
  halo: painted({ size: 128, density: 0.75 }, (raster) => raster.over(orb(rgb("#ffe2b0"), 61, 4, 3.6))),
};
