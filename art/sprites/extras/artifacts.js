// The pick-ups, and the shield and missile that they give.

import { glow, rgb } from "../paint/color.js";
import { falloff, sphereMesh } from "../paint/lights.js";
import { enamel, glass, IRON, lamp, STEEL } from "../paint/materials.js";
import { bell, ease, length } from "../paint/maths.js";
import { Relief } from "../paint/relief.js";
import { around, box, inset, line, oval, polygon, rim, ring, symmetric, turned, within } from "../paint/shapes.js";
import { painted, sculpt } from "../sprite.js";
import { forBothTeams } from "../teams.js";

/** @import { Shape } from "../paint/shapes.js" */

const SHIELD_COLOR = "#48a0ff";
const CREST = turned(symmetric("-17,0 -13,8 -12.5,14.5 3,13.5 12,8 18,0"), 0.25);

/** @param {number} x @param {number} y */
const cartridge = (x, y) =>
  polygon([[x - 3.6, y + 12], [x - 3.6, y - 3], [x, y - 12], [x + 3.6, y - 3], [x + 3.6, y + 12]]);

/** An arrow from below the middle, leaning by `lean`. @param {number} lean In radians. @returns {Shape[]} */
function arrow(lean) {
  /** @param {number} out @param {number} aside @returns {[number, number]} */
  const at = (out, aside) => [
    out * Math.sin(lean) + aside * Math.cos(lean),
    15 - out * Math.cos(lean) + aside * Math.sin(lean),
  ];
  const long = lean ? 29 : 34;
  return [line([at(0, 0), at(long - 8, 0)], 1.9), polygon([at(long, 0), at(long - 10, 5.4), at(long - 10, -5.4)])];
}

/** A jewel in a steel setting. @param {string} hex @param {number} claws @param {Shape[]} symbol */
const artifact = (hex, claws, symbol) =>
  painted({ size: 88, density: 2 }, (raster) => {
    raster.over((x, y) => glow(rgb(hex), 5 * falloff(Math.max(0, length(x, y) - 29), 15, 3)));
    sculpt(raster, Relief, (relief) => {
      relief.dome(oval(0, 0, 26), { ...glass(hex), gloss: 0.5, emission: 0.5 }, 0, 26, 7);
      relief.mottle((x, y) => 0.1 + 1.1 * ease(10, 32, length(x, y + 5)));
      for (const shape of symbol) relief.solid(shape, { ...enamel("#ffffff"), emission: 0.5 }, { base: 8, rise: 1 });
      relief.dome(ring(25, 31.5), IRON, 3, 3).plate(ring(26.8, 29.6), lamp(hex, 1.8), -0.3);
      const setting = turned(around(claws, symmetric("37,0 30,5.5 23,0")), -0.25);
      relief.solid(setting, STEEL, { base: 6, rise: 3.5, bevel: 4 });
    });
  });

const shield = painted({ size: 124, density: 1.4 }, (raster) =>
  raster.over((x, y) => {
    const radius = length(x, y);
    const glancing = Math.min(1, radius / 55) ** 5;
    const skin = 0.1 + 1.5 * glancing + sphereMesh(x, y, 56, 19) * (0.12 + 2.6 * glancing);
    const gleam = 9 * bell(radius - 45, 2.6) * bell(Math.atan2(y, x) + 2.1, 0.35);
    const edge = 7 * bell(radius - 55, 1.2) + bell(radius - 55, 3.4);
    return glow(rgb(SHIELD_COLOR), skin * ease(56, 54, radius) + gleam + edge);
  }),
);

/** @param {import("../teams.js").Team} team */
const missile = (team) =>
  painted({ size: [72, 32], density: 2 }, (raster) => {
    raster.over((x, y) => glow(team.light, 22 * falloff(length((x + 16) / 2.4, y), 8, 3.4)));
    sculpt(raster, Relief, (relief) => {
      relief.solid(symmetric("-3,0 -12,9.5 -17,9.5 -14,0"), team.main, { base: 0, rise: 1.4 });
      relief.solid(symmetric("11,0 4,6.6 2,6.6 2,0"), team.main, { base: 0, rise: 1 });
      relief.dome(box(-15, 0, 3, 2.8), IRON, 1, 2.8).dome(symmetric("21,0 11,4 -15,4 -15,0", 3), STEEL, 2, 4);
      relief.plate(box(15, 0, 6, 5), team.main, 0.1).plate(box(-4, 0, 4, 5), team.main, 0.1);
    });
  });

export const ARTIFACTS = {
  "artifact-spread": artifact("#ff9420", 3, [-0.66, 0, 0.66].flatMap(arrow)),
  "artifact-rapid": artifact("#ff3838", 6, [cartridge(-10.5, 1), cartridge(0, -2), cartridge(10.5, 1)]),
  "artifact-homing": artifact("#ff50c8", 4, [ring(10.5, 14), around(4, box(14, 0, 6, 1.8)), oval(0, 0, 3.8)]),
  "artifact-shield": artifact(SHIELD_COLOR, 5, [rim(CREST, 1.5, 1.5), within(inset(CREST, 5), box(-10, 0, 10, 20))]),
  "artifact-speed": artifact("#ffe838", 2, [polygon("7,-20 -12,3.5 -2,3.5 -7,20 12,-4.5 2,-4.5")]),
  shield,
  ...forBothTeams("missile", missile),
};
