// The cannon and the gates.

import { noise } from "../../lib/random.js";
import { blend, glow, NIGHT, paint, rgb, stack } from "../paint/color.js";
import { aroundNoise, falloff } from "../paint/lights.js";
import { CARBON, enamel, IRON, lamp, metal, STEEL } from "../paint/materials.js";
import { bell, ease, length } from "../paint/maths.js";
import { Relief } from "../paint/relief.js";
import { around, box, line, oval, polygon, rim, ring, slats, symmetric, turned, within } from "../paint/shapes.js";
import { painted, sculpt, sculpted } from "../sprite.js";

/** @import { Material } from "../paint/materials.js" */
/** @typedef {{casing: Material, trim: Material, lights: Material}} Finish */

const OPENING = 70;
const [UP, DOWN] = ["#5cd6ff", "#ffab4a"];
const RESTING = { casing: metal("#82868f", 0.3), trim: metal("#5b5e66", 0.3), lights: enamel("#40434b") };
const currents = noise("vortex", 1, 3, 0.55);

const cannon = sculpted({ size: 132, density: 1.6 }, (relief) => {
  const [red, eye] = [enamel("#e02a26"), lamp("#ff3820", 2)];
  relief.mirrored = true;
  relief.solid(oval(0, 0, 33), IRON, { base: 0, rise: 2 }).panels(5, 0, 1.2);
  relief.coat(ring(25.5, 27.5), eye);
  relief.solid(within(ring(27, 37), around(6, box(32, 0, 9, 12.5), 0.5)), STEEL, { base: 4, rise: 3 }).panels(11);
  const warning = around(6, box(33, 0, 6, 6.5), 0.5);
  relief.plate(warning, red, 0.4).solid(around(6, symmetric("45,0 35,3.6 30,3"), 0.5), IRON, { base: 7, rise: 3 });
  relief.dome(box(36, 0, 22, 4.2), STEEL, 9, 4.2).plate(slats(box(40, 0, 7, 5), 4, 0, 0.35), eye, -0.4);
  relief.solid(symmetric("61,0 61,5 58,7 52,7 50,4"), IRON, { base: 11, rise: 3 }).plate(box(55, 0, 1.4, 8), red, 0.2);
  relief.solid(symmetric("30,0 30,7.5 14,11"), IRON, { base: 12, rise: 3.5 }).groove(slats(box(25, 0, 4, 4), 2.4));
  relief.solid(symmetric("21,0 18,13 4,22 -14,20 -23,9 -23,0"), STEEL, { base: 12, rise: 6, bevel: 9 }).panels(12);
  relief.plate(polygon("17,12.5 4,21 -13,19 -9,12.5 5,12"), red).plate(box(-17, 0, 3.6, 7), CARBON, -0.8);
  relief.plate(slats(box(-17, 0, 3, 6.4), 2), IRON).plate(oval(1, 0, 9), CARBON, -0.8);
  relief.dome(oval(1, 0, 6.4), eye, 18, 6.4, 4).mottle((x, y) => 0.35 + 10 / (4 + (x - 2) ** 2 + y * y));
});

/** A smooth ring with three fins, like an arrowhead that points up. @param {Relief} relief @param {Finish} finish */
function upRing(relief, { casing, trim, lights }) {
  relief.dome(ring(73, 84), casing, 3, 5.5, 4).groove(around(24, box(79, 0, 8, 0.45)));
  relief.plate(within(ring(77.4, 79.8), turned(around(3, box(70, 0, 20, 38), 0.5), -0.25)), lights, -0.3);
  /** @param {import("../paint/shapes.js").Shape} shape */
  const thrice = (shape) => turned(around(3, shape), -0.25);
  relief.solid(thrice(symmetric("94,0 79,20 66,24 68,0")), trim, { base: 7, rise: 3 });
  relief.plate(thrice(symmetric("89,0 77,15.5 71,17 72,0")), CARBON, -0.5);
  relief.coat(thrice(line("76,-10 84,0 76,10", 2)), lights);
}

/** A heavy octagon with four clamps. @param {Relief} relief @param {Finish} finish */
function downRing(relief, { casing, trim, lights }) {
  relief.solid(around(8, polygon("73,-29.5 85,-34.5 85,34.5 73,29.5")), casing, { base: 3, rise: 3 }).panels(14);
  relief.plate(around(4, box(79, 0, 1.5, 21)), lights, -0.4);
  relief.solid(around(4, symmetric("98,0 98,11 90,17 68,15 67,0"), 0.5), trim, { base: 7, rise: 3 });
  relief.plate(around(4, box(83, 0, 11, 10, 2), 0.5), CARBON, -0.5);
  for (const tip of [76, 84]) relief.coat(around(4, line([[tip + 6, -7], [tip, 0], [tip + 6, 7]], 1.6), 0.5), lights);
}

/** @param {typeof upRing} build @param {Finish} finish @param {number} pointing -1 for up, 1 for down. */
const gate = (build, finish, pointing) =>
  painted({ size: 200, density: 1.4 }, (raster) => {
    const resting = finish === RESTING;
    if (resting) {
      raster.over((x, y) => {
        const radius = length(x, y);
        return paint(blend(NIGHT, rgb("#262a36"), bell(radius, 50)), 0.9 * ease(OPENING + 4, OPENING + 2, radius));
      });
    }
    sculpt(raster, Relief, (relief) => {
      relief.solid(ring(OPENING, 80), IRON, { base: 0, rise: 1.5 }).groove(around(72, box(75, 0, 6, 0.6)));
      relief.solid(ring(OPENING - 0.6, OPENING + 1.4), finish.lights, { base: 2, rise: 0.6 });
      build(relief, finish);
      // The chevrons hang in the opening, and stay upright while the vortex spins below them.
      for (const row of [-13, 11]) {
        const edge = [[0, 15], [25, -5], [25, -15], [0, 4], [-25, -15], [-25, -5]];
        const chevron = polygon(edge.map(([x, y]) => [x, (y + row) * pointing]));
        relief.solid(rim(chevron, 1.4), CARBON, { base: 1, rise: 0.5 });
        relief.solid(chevron, { ...finish.lights, emission: resting ? 0 : 2.6 }, { base: 2, rise: 1.2 });
      }
    });
  });

/** @param {string} hex @param {number} arms @param {number} twist */
const vortex = (hex, arms, twist) =>
  painted({ size: 152, density: 1.25 }, (raster) => {
    const color = rgb(hex);
    const depths = color.map((channel) => 0.4 * channel ** 3);
    raster.over((x, y) => {
      const radius = length(x, y);
      const angle = Math.atan2(y, x) + twist * Math.log(radius + 6);
      const threads = aroundNoise(currents, angle, 1.9, radius / 60);
      const swirl = ease(-0.7, 1.3, 0.6 * Math.sin(arms * angle) + 1.1 * threads) ** 2;
      const shine = swirl * (0.8 + 3.2 * ease(10, 68, radius)) + 3 * bell(radius - 71, 6) + 2.5 * falloff(radius, 40);
      const inside = ease(73.5, 71.5, radius);
      return stack(paint(depths, 0.94 * inside), glow(color, shine * inside));
    });
  });

export const MACHINES = {
  cannon,
  "gate-up": gate(upRing, { casing: metal("#d5e2f2"), trim: enamel("#2f96dc"), lights: lamp(UP) }, -1),
  "gate-down": gate(downRing, { casing: metal("#a08670"), trim: enamel("#ee8424"), lights: lamp(DOWN) }, 1),
  "gate-up-resting": gate(upRing, RESTING, -1),
  "gate-down-resting": gate(downRing, RESTING, 1),
  "vortex-up": vortex(UP, 3, 2.2),
  "vortex-down": vortex("#ff9c38", 4, -1.7),
};
