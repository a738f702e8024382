// Engine flames, bullets and what is seen where one lands.

import { noise } from "../../lib/random.js";
import { FIRE, glow, NIGHT, paint, rgb, stack } from "../paint/color.js";
import { aroundNoise, falloff, orb, sparks, spikes } from "../paint/lights.js";
import { bell, ease, length, polar, TURN } from "../paint/maths.js";
import { painted } from "../sprite.js";
import { forBothTeams } from "../teams.js";

/** @import { Color } from "../paint/color.js" */

const flicker = noise("flicker", 1, 2);

/** @param {import("../teams.js").Team} team */
const flame = ({ light }) =>
  painted({ size: [120, 36], density: 1.5, frames: 4 }, (raster, time) =>
    raster.over((x, y) => {
      const [driftX, driftY] = polar(0.6, time * TURN);
      const stir = flicker(x / 22 + driftX, y / 3.5 + driftY);
      const along = Math.max(0, -x) / (54 + 2 * driftY);
      const width = 5 * Math.max(0.15, 1 - along ** 1.5);
      const plume = bell(y + stir * along * 2, width) * ease(1, 0, along) * (1 + stir * along * 2);
      const shockDiamonds = bell(y, width * 0.45) * ease(0.7, 0, along) * (1 + 0.8 * Math.cos(x * 0.62 + driftX));
      const haze = falloff(length((x + 12) / 2.6, y), 16, 2);
      return glow(light, (4.5 * plume + 22 * shockDiamonds) * ease(3, -1, x) + 0.9 * haze);
    }),
  );

/**
 * A dark edge keeps it visible on snow and sand.
 * @param {Color} color @param {number} radius @param {boolean} round Or a diamond.
 */
export const bullet = (color, radius, round = true) =>
  painted({ size: [radius * 20, radius * 7.2], density: 2 }, (raster) =>
    raster.over((atX, atY) => {
      const [x, y] = [atX / radius, atY / radius];
      const head = round ? length(x, y) : Math.abs(x) * 0.66 + Math.abs(y) * 0.85;
      const along = Math.max(0, -x) / 9.3;
      const tail = bell(y, 0.8 * Math.max(0.2, 1 - along)) * ease(1, 0, along) ** 1.5 * ease(0.4, -0.4, x);
      const halo = falloff(length(x < 0 ? x / 2 : x, y), 3.3, 2.5);
      const core = ease(1.12, 0.9, head) * (4 + 80 * bell(head, 0.45));
      return stack(
        paint(NIGHT, 0.75 * ease(2.1, 1.2, head) + 0.3 * tail),
        glow(color, 1.7 * halo + tail * (3 + 7 * bell(y, 0.25)) + core),
      );
    }),
  );

const hit = painted({ size: 80, density: 1.25, frames: 6 }, (raster, time) => {
  const [spread, left] = [(time + 0.12) ** 0.55, 1 - time];
  raster.over((x, y) => {
    const [radius, ragged] = [length(x, y), aroundNoise(flicker, Math.atan2(y, x), 2.2)];
    const flash = 60 * left ** 4 * falloff(radius * (1 + 0.45 * ragged), 30, 5);
    const wave = 2.4 * left ** 2 * bell(radius - 31 * spread, 1.8) * (1 + ragged);
    return glow(FIRE, flash + wave + 30 * left ** 6 * spikes(x, y, 38, 2));
  });
  const strength = 22 * left ** 2;
  sparks(raster, "hit", { count: 13, color: FIRE, reach: 36 * spread, long: 2 + 5 * left, width: 0.9, strength });
});

/** @param {string} hex */
const softLight = (hex) => painted({ size: 100, density: 0.64 }, (raster) => raster.over(orb(rgb(hex), 47, 3, 2.6)));

export const SHOTS = {
  ...forBothTeams("flame", flame),
  ...forBothTeams("bullet", (team) => bullet(team.light, 5, team.round)),
  "bullet-cannon": bullet(rgb("#ff4530"), 5),
  hit,
  "glow-fire": softLight("#ff6420"),
  "glow-amber": softLight("#ffb840"),
  "glow-cyan": softLight("#50dcff"),
};
