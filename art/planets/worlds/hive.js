// Planet 4: a living nest. Ribs run out from the queen's pit, over honeycomb, armour plates, veins and eggs.
// Only the queen does harm here, so nothing else is sharp, or round and glowing as lava is.

import { chance, noise } from "../../lib/random.js";
import { landingPads } from "../terrain/buildings.js";
import { arch, bell, clamp, fade, fraction, length, mix, nearest, ramp, rgb, TAU, toward } from "../terrain/maths.js";
import { curve, follow } from "../terrain/paths.js";
import { honeycomb, plates, warped } from "../terrain/patterns.js";
import { Site, vault } from "../terrain/site.js";
import { HIVE_VIEWS } from "./views.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */

/** @type {Point[]} */
const GATES = [[120, -620], [-120, 620]];
const PIT = 170;
const RIBS = 8;

/** A spot between two ribs, which bend as they run out. @param {number} gap From the up gate's, clockwise.
 * @param {number} out */
const between = (gap, out) => toward([0, 0], -1.38 + (gap * TAU) / RIBS + (out - 630) / 1500, out);

const COMBS = [
  between(1, 480), between(1, 740), between(2, 900), between(3, 420), between(3, 680),
  between(5, 720), between(6, 440), between(6, 690), between(7, 930),
];
const NESTS = [
  between(2, 430), between(5, 420), between(7, 600), between(0, 350), between(4, 830), between(3.1, 880),
];
const CHIMNEYS = [
  between(7.2, 780), between(6.75, 770), between(0.25, 820), between(2.25, 560), between(4.85, 540), between(3.75, 790),
];

const FLESH = ramp("#1f1518", "#3a2423", "#58382a");
const CHITIN = ramp("#16171c", "#342b2a", "#644832", "#a08354");
const WAX = ramp("#2a170f", "#5e3a1a", "#93672e");
const HONEY = ramp("#4a1604", "#b8500a", "#f59a22", "#ffd878");
const rough = noise("hive rough", 36, 3);

/** @param {Land} land */
function growGround(land) {
  const swell = noise("hive swell", 330, 2);
  const scales = warped(plates(46), 130, 20);
  const [comb, bend, ripe] = [honeycomb(50), noise("comb edge", 200), noise("ripe", 210)];
  const combAt = warped((x, y) => {
    const tile = comb(x, y);
    const [middleX, middleY] = [x - tile.x, y - tile.y];
    const inside = 175 + bend(middleX, middleY) * 50 - nearest(COMBS, middleX, middleY);
    if (inside < 0 || nearest(GATES, middleX, middleY) < 160) return null;
    return { tile, top: 9 + Math.min(inside, 110) * 0.12, ripeness: ripe(middleX, middleY) + tile.luck * 0.7 };
  }, 380, 16);
  land.everywhere((cell, x, y) => {
    const [lie, grit, wax] = [swell(x, y), rough(x, y), combAt(x, y)];
    const floor = lie * 12 + 34 * bell(length(x, y) - PIT, 170);
    if (wax) return growCell(land, cell, wax.tile, floor + wax.top + grit * 0.8, wax.ripeness);
    const { edge, luck, x: aside, y: down } = scales(x, y);
    const dome = arch(1 - clamp(edge / 13));
    const overlap = (0.09 * (aside * x + down * y)) / (length(x, y) + 1);
    land.height.data[cell] = floor + dome * (3.6 + overlap) + grit * 0.5;
    land.paint(cell, FLESH(0.2 + dome * 0.25 + luck * 0.16 + lie * 0.35));
    land.gloss.data[cell] = 0.25 * dome;
  });
}

/** One cell of a comb: empty, capped with wax or full of honey.
 * @param {Land} land @param {number} cell @param {import("../terrain/patterns.js").Tile} tile @param {number} top
 * @param {number} ripeness */
function growCell(land, cell, { edge, luck, x, y }, top, ripeness) {
  const hollow = fade(2.6, 6.5, edge);
  const middle = fade(26, 0, length(x, y));
  const [full, capped] = [ripeness > 0.72, ripeness > 0.2];
  const sunk = full ? 5 : capped ? 4 - middle * 7 : 7 + middle * 5;
  land.height.data[cell] = top + arch(edge / 5) * 2 - hollow * sunk;
  land.paint(cell, WAX(mix(0.68, capped && !full ? 0.42 + luck * 0.3 : 0.22, hollow)));
  land.gloss.data[cell] = full ? hollow * 0.7 : 0.15;
  if (!full) return;
  land.kindle(cell, HONEY(0.05 + middle * 0.35 + luck * 0.2), hollow * 0.45);
  land.kindle(cell, HONEY(1), 0.3 * bell(length(x + 7, y + 8), 3));
}

/** A vein, and the branches that fork from it.
 * @param {Land} land @param {Point} from @param {number} heading @param {number} width @param {() => number} random */
function vein(land, from, heading, width, random) {
  const bend = toward(from, heading + random() * 0.7 - 0.35, 55);
  const to = toward(bend, heading + random() * 0.7 - 0.35, 40 + random() * 40);
  if (width < 3 || nearest(COMBS, ...to) < 165) return;
  follow(land, curve([from, bend, to], 10), width + 5, (cell, { away, part }) => {
    const wide = width * mix(1, 0.72, part);
    land.height.data[cell] += arch(away / (wide + 2)) * wide * 0.5;
    land.paint(cell, FLESH(0.9), fade(wide + 3, wide, away));
    land.kindle(cell, HONEY(0.35), fade(wide * 0.55, 0, away) * 0.6);
  });
  for (const side of [-1, 1]) vein(land, to, heading + side * (0.2 + random() * 0.35), width * 0.72, random);
}

/** A curved, pointed spike. @param {Land} land @param {Point[]} points @param {number} width @param {number} floor
 * @param {number} rise */
function spike(land, points, width, floor, rise) {
  follow(land, curve(points), width, (cell, { away, part }) => {
    const wide = width * (1 - part ** 1.6) + 0.5;
    const height = floor + rise * part + wide * arch(away / wide);
    if (away > wide || height < land.height.data[cell]) return;
    land.height.data[cell] = height;
    land.paint(cell, CHITIN(0.35 + part * 0.7));
    land.gloss.data[cell] = 0.4;
  });
}

/** A jointed spine. @param {Land} land @param {number} gap */
function rib(land, gap) {
  const spine = [190, 330, 480, 630, 780, 930, 1100].map((out) => between(gap + 0.5, out));
  const floorAt = (/** @type {number} */ out) => 12 + 40 * bell(out - PIT, 200);
  follow(land, curve(spine), 40, (cell, { away, along, part, x, y }) => {
    const joint = fraction((along + away * 0.7) / 42);
    const wide = (33 - part * 12) * (0.8 + 0.2 * joint);
    if (away > wide) return;
    const height = floorAt(length(x, y)) + wide * 0.8 * arch(away / wide) + joint * 4 + 4 * bell(away, 3.5);
    if (height < land.height.data[cell]) return;
    land.height.data[cell] = height;
    land.paint(cell, CHITIN(0.12 + joint ** 2 * 0.5 + 0.2 * bell(away, 4)));
    land.kindle(cell, HONEY(0.5), fade(0.14, 0.02, joint) * fade(wide, wide * 0.4, away) * 0.55);
    land.gloss.data[cell] = 0.45;
  });
}

/** A ringed throat, with fangs around it. @param {Land} land */
function queensPit(land) {
  land.near([0, 0], PIT + 50, (cell, x, y) => {
    const angle = Math.atan2(y, x);
    const out = length(x, y) + Math.sin(angle * 16) * 2.5 + rough(x, y) * 2;
    const fold = Math.abs(Math.sin(out * 0.125));
    const within = fade(PIT + 48, PIT + 26, out);
    const pleat = Math.sin(angle * 48) * 0.7 * (out / PIT);
    land.level(cell, 62 * fade(50, PIT + 15, out) - 6 + fold * 5 + pleat, within);
    land.paint(cell, FLESH(out / 230 + fold * 0.2 - 0.1), within);
    land.tone(cell, 0.12 + 0.88 * fade(60, PIT + 10, out));
    const seam = (1 - fold) ** 5 * fade(-0.5, 0.5, rough(y, x));
    land.kindle(cell, HONEY(0.6 - out / 420), fade(PIT + 20, 50, out) * seam * 0.7 + bell(out, 26) * 0.8);
  });
  for (let tooth = 0; tooth < 24; tooth++) {
    const bends = [128, 108, 84].map((out, joint) => toward([0, 0], (tooth * TAU) / 24 - 0.035 * joint ** 2, out));
    spike(land, bends, 6, 20, 4);
  }
  for (let fang = 0; fang < 16; fang++) {
    const [angle, reach] = [(fang * TAU) / 16, fang % 2 ? 150 : 122];
    const bends = [[0, 212], [0.03, 180], [0.13, reach]].map(([turn, out]) => toward([0, 0], angle + turn, out));
    spike(land, bends, fang % 2 ? 12 : 17, 58, fang % 2 ? 12 : 26);
  }
  land.glows.push([0, 0, PIT]);
}

/** Makes a round hollow with a lip. @param {Land} land @param {Point} at @param {number} radius
 * @param {(cell: number, out: number, x: number, y: number) => void} fill */
function hollow(land, at, radius, fill) {
  const floor = land.height.at(...at);
  land.near(at, radius * 1.6, (cell, x, y) => {
    const out = length(x, y) / radius + rough((x + at[0]) / 3.5, (y + at[1]) / 3.5) * 0.2;
    land.level(cell, floor + 9 * bell(out - 1.08, 0.11), fade(1.35, 1.15, out));
    land.paint(cell, FLESH(0.15 + 0.8 * bell(out - 1.08, 0.12)), fade(1.3, 1.15, out));
    if (out < 1) fill(cell, out, x, y);
  });
  return new Site(land, at, at[0], floor);
}

/** @param {Land} land @param {Point} at */
function nest(land, at) {
  const site = hollow(land, at, 66, (cell, out) => land.kindle(cell, HONEY(0.3), 0.3 * (1 - out)));
  for (let egg = 0; egg < 17; egg++) {
    const size = 14.5 - egg * 0.2;
    /** @type {import("../terrain/site.js").Shape} */
    const oval = { reach: size * 1.3, inside: (x, y) => size - length(x * 0.8, y * (1.06 + x / 90)) };
    const shell = site.at([0, 0], egg * 2.4).at([Math.sqrt(egg) * 13.5, 0]);
    shell.add(oval, vault(16 - egg * 0.7, 30 - egg * 0.7, size), {
      colour: rgb("#77694a"), glow: rgb("#ffa030", 0.14), gloss: 0.5,
      // The dark curl is the larva, seen through the shell.
      grain: (inside, x, y) => 0.35 + inside / 9 - 0.8 * bell(length(x * 0.8, y) - 5, 2.6) * fade(3, -2, y),
    });
  }
}

/** A tower of wax, laid in rings. @param {Land} land @param {Point} at @param {number} tall */
function chimney(land, at, tall) {
  const floor = land.height.at(...at);
  land.near(at, 66, (cell, x, y) => {
    const out = length(x, y) + rough(x + at[0], y) * 3;
    const ring = Math.abs(Math.sin(out / 3.5));
    const rise = clamp((64 - out) / 49) ** 2.2;
    const height = floor + 4 + tall * rise - 22 * fade(13, 7, out);
    if (out > 62 || height < land.height.data[cell]) return;
    land.height.data[cell] = height;
    land.paint(cell, WAX((0.3 + rise * 0.35 + ring * 0.15) * fade(8, 14, out)));
  });
}

/** @param {Land} land */
function shape(land) {
  growGround(land);
  const random = chance("veins");
  for (let gap = 0; gap < RIBS; gap++) vein(land, between(gap, 215), -1.5 + (gap * TAU) / RIBS, 9, random);
  for (const at of NESTS) nest(land, at);
  for (let gap = 0; gap < RIBS; gap++) rib(land, gap);
  queensPit(land);
  for (const at of CHIMNEYS) chimney(land, at, 85 + random() * 55);
  land.sprinkleGlints(24, 0.65);
  landingPads(land, GATES, { sides: 6, deck: "#3a2c2c", kerb: "#7a5c3a", light: "#ffb040" });
}

/** @type {import("./world.js").World} */
export const hive = {
  name: "hive",
  radius: 900,
  gates: GATES,
  air: "#e8742c",
  sunlight: "#ffeeda",
  skylight: "#9088a8",
  shape,
  views: HIVE_VIEWS,
};
