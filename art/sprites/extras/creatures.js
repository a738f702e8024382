// The desert spider and the hive queen.

import { noise } from "../../lib/random.js";
import { CLEAR, paint, ramp, rgb, stack } from "../paint/color.js";
import { enamel, lamp } from "../paint/materials.js";
import { bell, ease, mix, polar, rotate, TURN, wrap } from "../paint/maths.js";
import { Relief } from "../paint/relief.js";
import { line, oval, polygon, rim, symmetric } from "../paint/shapes.js";
import { painted, sculpt, sculpted } from "../sprite.js";

/** @import { Material } from "../paint/materials.js" */
/** @import { Point } from "../paint/maths.js" */
/** @typedef {{hip: Point, angle: number, bend: number, long: number, thick: number}} Leg On the starboard side. */

const [pores, blotches] = [noise("pores", 2.6), noise("blotches", 11, 3)];
const BONE = enamel("#f0dcb0", 0.7);

/** @param {number} x @param {number} y */
const pitted = (x, y) => 0.06 * pores(x, y) + 0.5 * blotches(x, y);

/**
 * Legs on both sides. Neighbours and opposites swing against each other, as an insect's do.
 * @param {Relief} relief @param {Leg[]} legs @param {Material} shell @param {Material} band @param {number} time
 */
function walk(relief, legs, shell, band, time) {
  legs.forEach(({ hip, angle, bend, long, thick }, index) => {
    for (const side of [1, -1]) {
      const [lift, swing] = polar(side * (index % 2 ? 1 : -1), time * TURN);
      let [x, y] = hip;
      [0.4, 0.36, 0.3].forEach((share, joint) => {
        const [stepX, stepY] = polar(long * share * (1 + 0.05 * lift), angle + 0.15 * swing + bend * joint);
        /** @param {number} way @returns {Point} */
        const at = (way) => [x + stepX * way, (y + stepY * way) * side];
        const [radius, tip] = [thick * (1 - 0.17 * joint), joint < 2 ? thick * (0.8 - 0.2 * joint) : 0.5];
        relief.solid(line([at(0), at(1)], radius, tip), shell, { base: 5 - 2 * joint, rise: radius, round: true });
        relief.plate(oval(...at(0.85), radius * 1.15), band, 0.3);
        [x, y] = [x + stepX, y + stepY];
      });
    }
  });
}

/**
 * @param {Relief} relief @param {import("../paint/shapes.js").Shape} shape @param {Material} material
 * @param {number} base @param {number} radius
 */
const carapace = (relief, shape, material, base, radius) =>
  relief
    .solid(shape, material, { base, rise: radius * 0.75, bevel: radius, round: true, warp: pitted })
    .mottle((x, y) => 1 + 0.5 * blotches(y, x));

const spider = sculpted({ size: 148, density: 1.5, frames: 4 }, (relief, time) => {
  const [shell, band, eye] = [enamel("#2c2230", 0.75), enamel("#ee3a28"), lamp("#ff3020", 2.4)];
  /** @type {Leg[]} */
  const legs = [[1.05, -0.48], [1.5, -0.34], [1.8, 0.24], [2.05, 0.42]].map(([angle, bend], index) => {
    return { hip: [14 - 5 * index, 9], angle, bend, long: index % 3 ? 55 : 58, thick: 4.2 };
  });
  walk(relief, legs, shell, BONE, time);
  relief.mirrored = true;
  relief.dome(line("30,6 39,8 45,6.5 48,2.5", 3.6, 0.5), BONE, 5, 3);
  carapace(relief, oval(-25, 0, 27, 22), shell, 8, 22);
  for (const [x, wide] of [[-10, 13], [-21, 16], [-32, 13], [-41, 8]]) {
    relief.plate(polygon([[x + 4, -1], [x - 4, wide], [x - 3, -1]]), band, 0.3);
  }
  relief.plate(symmetric("-7,0 -14,2.4 -26,3 -46,0"), BONE, 0.3);
  carapace(relief, oval(11, 0, 17, 14.5), shell, 9, 14).plate(rim(oval(11, 0, 17, 14.5), 1.2, 1), band, 0.2);
  relief.groove(line("18,9 8,0 8,11", 0.4)).groove(line("0,8 8,0", 0.4));
  carapace(relief, oval(26, 0, 10, 9.5), shell, 12, 9);
  for (const [x, y, radius] of [[31, 3, 2.5], [27, 7, 1.7], [24.5, 2.6, 1.4]]) {
    relief.dome(oval(x, y, radius), eye, 19, radius);
  }
});

/** @param {Relief} relief @param {number} time */
function queen(relief, time) {
  // Cold colours, because she lives on red and amber ground.
  const [shell, armour] = [enamel("#24488c", 0.8), enamel("#58c0ee", 0.8)];
  const [beat, chew] = polar(1, time * TURN);
  const acid = lamp("#ffb818", 1.2 + 0.12 * beat);
  /** @type {Leg[]} */
  const legs = [[1.1, -0.55], [1.55, -0.25], [2.15, 0.3]].map(([angle, bend], index) => {
    return { hip: [40 - 20 * index, 22], angle, bend, long: index < 2 ? 102 : 118, thick: 8.5 };
  });
  walk(relief, legs, shell, armour, time);
  relief.mirrored = true;
  relief.dome(line("-100,0 -137,0", 9, 0.6), BONE, 6, 8);
  relief.dome(oval(-58, 0, 55, 45), acid, 4, 45, 22);
  relief.mottle((x, y) => 0.45 + 2.4 * Math.abs(blotches(x / 2, y / 2)));
  [24, 39, 47, 47, 38].forEach((wide, index) => {
    const [x, base] = [-102 + index * 19, 26 + index * 1.5];
    const side = [[13, 0], [17, wide * 0.6], [12, wide], [0, wide + 5], [4, wide * 0.6], [-3, 10], [-14, 0]];
    const warp = (/** @type {number} */ at, /** @type {number} */ y) => pitted(at, y) - (16 * y * y) / wide ** 2;
    const segment = symmetric(side.map(([along, y]) => [x + along, y]), 1);
    relief.solid(segment, shell, { base, rise: 5, bevel: 6, round: true, warp });
    relief.plate(oval(x + 2, 0, 16, wide * 0.42), armour);
    relief.solid(symmetric([[x + 8, 0], [x + 3, 3.6], [x - 12, 0]]), BONE, { base: base + 6, rise: 4 });
  });
  relief.dome(line([[78, 13], [98, 26 + chew], [116, 22 + 3 * chew], [129, 7 + 4 * chew]], 8, 0.8), BONE, 12, 7);
  relief.dome(line([[100, 23 + chew], [107, 11 + 2 * chew]], 3.4, 0.5), BONE, 12, 3);
  relief.dome(line("26,22 16,42 -2,54", 8, 0.6), BONE, 24, 7);
  carapace(relief, oval(16, 0, 38, 32), shell, 26, 30);
  relief.plate(polygon("42,4 34,22 10,27 -14,16 -18,4", 4), armour, 1.6);
  relief.plate(line("30,13 14,17 -4,11", 2, 1), acid, -0.6);
  const crown = symmetric("76,0 70,22 44,47 47,28 27,27 38,13 14,0");
  relief.solid(crown, armour, { base: 48, rise: 8, bevel: 12, warp: pitted }).plate(rim(crown, 1.2, 0.8), BONE, 0.2);
  carapace(relief, symmetric("100,0 88,15 66,24 48,12 44,0", 5), shell, 50, 18);
  relief.plate(symmetric("94,0 72,6 50,0"), armour, 1).dome(line("86,9.5 71,16", 3, 5.4), lamp("#ffd820", 2), 60, 5);
}

const sheen = ramp("#b0d8ff", "#ffd0f0", "#a0f0ff", "#fff8d8");

/** A veined membrane that starts at the origin. @param {number} along @param {number} across @param {number} long */
function wing(along, across, long) {
  const share = along / long;
  if (share <= 0 || share >= 1) return CLEAR;
  const halfWidth = 22 * Math.sin(Math.PI * share ** 1.7) ** 0.6 + 1;
  const [lane, edge] = [across / halfWidth, halfWidth - Math.abs(across)];
  const ribs = bell(wrap(lane, 0.5) * halfWidth, 0.7);
  const rungs = bell(wrap(along + 9 * Math.floor(lane * 2) + 0.6 * Math.abs(across), 21), 0.6);
  const inside = ease(-0.5, 0.5, edge);
  return stack(
    paint(sheen(share + 0.25 * lane), mix(0.3, 0.62, bell(lane + 0.3, 0.5)) * inside),
    paint(rgb("#101c3c"), Math.max(0.7 * ribs, 0.5 * rungs, bell(edge, 1.5)) * inside),
  );
}

const boss = painted({ size: 288, density: 1.2, frames: 4 }, (raster, time) => {
  sculpt(raster, Relief, (relief) => queen(relief, time));
  const [early, late] = polar(0.09, time * TURN);
  for (const [angle, long] of [[2.1 + early, 112], [1.75 + late, 122]]) {
    raster.over((x, y) => wing(...rotate(x - 12, Math.abs(y) - 18, -angle), long));
  }
});

export const CREATURES = { spider, boss };
