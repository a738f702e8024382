// Planet 3: glaciers and frozen lakes, a sea of floes, crystal spires, a research base and a wreck.

import { chance, noise } from "../../lib/random.js";
import { corridor, crates, dish, dome, hall, hoops, landingPad, STEEL, tank, track } from "../terrain/buildings.js";
import { erode } from "../terrain/erosion.js";
import { bell, clamp, fade, length, mix, nearest, ramp, rgb, TAU, toward } from "../terrain/maths.js";
import { boulder } from "../terrain/nature.js";
import { curve, follow } from "../terrain/paths.js";
import { plates, ridges, warped } from "../terrain/patterns.js";
import { bevel, blocks, box, lit, matte, polygon, Site, vault } from "../terrain/site.js";
import { ICE_VIEWS } from "./views.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */

/** @type {Point[]} */
const GATES = [[-560, -540], [470, 620]];
/** @type {Record<string, Point>} */
const PLACES = { base: [-520, 130], wreck: [660, 130] };
const BUILT = [...GATES, ...Object.values(PLACES)];
/** @type {Point[]} */
const LAKES = [[-20, -20], [110, 130], [-130, -170], [-760, -250]];
/** @type {Point[]} */
const SEA = [[-330, 740], [-90, 850], [-560, 760], [-200, 1050]];
/** @type {Point[]} */
const RANGES = [[-160, -850], [90, -640], [760, -520], [900, -230], [880, 520], [-920, 330], [-850, -750]];
/** @type {[number, number, number][]} */
const SPIRES = [[10, 0, 125], [-250, -480, 70], [330, -170, 62], [130, 480, 75], [-850, -80, 66], [-640, 480, 60], [560, -760, 70], [800, 380, 50]];
const SHELF = 22;

const SNOW = ramp("#4d6c92", "#6f8fb0", "#93adc6");
const ICE = ramp("#0e2748", "#17466f", "#2a7096", "#5aa0bb");
const ROCK = rgb("#2f374b");
const FROST = rgb("#9cc2d8");
const DEEP_LIGHT = rgb("#28b4ff");
const rough = noise("ice rough", 48, 3);

/** @param {Land} land */
function raiseGround(land) {
  const swell = noise("ice swell", 420, 3);
  const peaks = warped(ridges("ice peaks", 430), 240, 30);
  land.height.fill((x, y) => {
    const lie = swell(x, y);
    const highland = fade(350, 10, nearest(RANGES, x, y) + lie * 70) * fade(130, 290, nearest(BUILT, x, y));
    return SHELF + lie * 12 + (highland && highland * peaks(x, y) * 185);
  });
  erode(land, 1);
  const drifts = warped(ridges("drifts", 70, 2), 160, 22);
  land.everywhere((cell, x, y) => {
    const [height, grit] = [land.height.data[cell], rough(x, y)];
    const drift = drifts(x * 0.3 + y * 0.12, y - x * 0.4);
    const bare = fade(0.75, 1, land.slope(cell) + grit * 0.35);
    land.paint(cell, SNOW(0.42 + (height - SHELF) / 170 + swell(y, x) * 0.4 + drift * 0.1));
    land.paint(cell, ROCK, bare * 0.9);
  });
  land.everywhere((cell, x, y) => {
    land.height.data[cell] += drifts(x * 0.3 + y * 0.12, y - x * 0.4) * 2.6 * fade(-0.4, 0.4, swell(y + 900, x));
  });
}

/** A river of ice, striped along its flow and torn across it. @param {Land} land @param {Point[]} points */
function glacier(land, points) {
  const [stripes, tears] = [noise("moraine", 15, 2), noise("tears", 34, 2, 0.3)];
  follow(land, curve(points, 10), 135, (cell, { away, along, part, x, y }) => {
    const within = fade(118, 96, away + rough(x, y) * 16);
    const tear = fade(0.3, 0.55, tears(along + away ** 2 / 260, (x + y) * 0.13) + rough(x, y) * 0.12);
    land.level(cell, mix(66, SHELF + 4, part) - away ** 2 / 1500 - tear * 11, within);
    land.paint(cell, ICE(0.92 - tear * 0.65), within);
    land.paint(cell, FROST, within * (1 - tear) * clamp(0.2 + stripes(away, along * 0.02) * 0.4));
  });
}

/** @param {Land} land @param {Point[]} points */
function crevasse(land, points) {
  follow(land, curve(points, 22), 44, (cell, { away, part, x, y }) => {
    const depth = 1 - (away + rough(x * 1.3, y * 1.3) * 9) / (27 * Math.sin(Math.PI * part) + 0.1);
    if (depth <= 0) return;
    land.height.data[cell] -= 36 * fade(0, 0.8, depth) * Math.sin(Math.PI * part);
    land.paint(cell, ICE(1 - depth), fade(0, 0.1, depth));
    land.kindle(cell, DEEP_LIGHT, fade(0.55, 1.1, depth) * 0.3);
  });
}

/** Dark, clear ice with cracks at several depths. @param {Land} land */
function freezeLakes(land) {
  const shore = noise("ice shore", 210, 4);
  const [wide, fine] = [warped(plates(135), 70, 7, 2), warped(plates(47), 50, 6)];
  land.everywhere((cell, x, y) => {
    const near = nearest(LAKES, x, y);
    const inside = near > 300 ? -99 : 185 - near + shore(x, y) * 80 - 170 * fade(220, 120, nearest(BUILT, x, y));
    if (inside < -30) return;
    const frozen = fade(-3, 3, inside);
    const { edge, luck } = wide(x, y);
    land.level(cell, 6, 0.4 * fade(-30, 0, inside));
    land.level(cell, 6, fade(-9, 3, inside));
    land.paint(cell, ICE(0.78 - 0.52 * fade(-10, 110, inside) + luck * 0.1 + 0.13 * bell(edge, 9)), frozen);
    const scratches = 0.5 * fade(1.5, 0.2, edge) + 0.12 * fade(1.3, 0.2, fine(x, y).edge);
    land.paint(cell, FROST, frozen * (scratches + 0.16 * fade(0.1, 0.7, shore(x - y, y * 5))));
    land.gloss.data[cell] = frozen * (1 - scratches) * 0.8;
  });
}

/** The shelf breaks into floes, which grow smaller toward open water. @param {Land} land */
function breakUpSea(land) {
  const [large, small] = [warped(plates(92), 60, 6, 2), warped(plates(27), 30, 3)];
  land.everywhere((cell, x, y) => {
    if (nearest(SEA, x, y) > 400) return;
    const floe = large(x, y);
    const open = fade(310, 40, nearest(SEA, x - floe.x * 0.7, y - floe.y * 0.7));
    if (open === 0) return;
    const afloat = floe.edge - open * (8 + floe.luck * 44) + 1.5;
    const crumb = small(x, y);
    const brash = Math.min(crumb.edge - 2 - crumb.luck * 22, -afloat - 3);
    const water = fade(1.5, -1.5, afloat);
    land.level(cell, 7 + floe.luck * 5, fade(0, 0.6, open) * 0.85);
    land.level(cell, 2.5 * fade(0, 1.5, brash), water);
    land.paint(cell, ICE(0.06 + 0.6 * bell(afloat, 7)), water);
    land.paint(cell, SNOW(0.5), fade(0, 1, brash));
    land.gloss.data[cell] = fade(-1, -4, afloat) * fade(0, -1, brash);
  });
}

/** Shards that lean out from a tall one in the middle. @param {Land} land @param {Point} at @param {number} radius */
function crystals(land, at, radius) {
  const random = chance(`crystals ${at}`);
  const site = new Site(land, at);
  /** @type {(light: number, tall: number) => import("../terrain/site.js").Material} */
  const glass = (light) => ({ colour: ICE(0.8 + light * 0.2), glow: rgb("#38b8f0", 0.05 + light * 0.2), gloss: 0.3 });
  for (let shard = 0; shard < 20; shard++) {
    const long = radius * (shard < 11 ? 0.75 + random() * 0.45 : 0.45 + random() * 0.25);
    const [wide, rise] = [radius * (0.1 + random() * 0.05), shard < 11 ? 0.12 : 0.75];
    const heading = site.at([0, 0], shard * 2.4 + random() * 0.4);
    /** @type {(x: number, y: number) => number} */
    const inside = (x, y) => Math.min(wide * (0.6 + (0.5 * x) / long) - Math.abs(y), (long - x) * 0.55 - Math.abs(y), x);
    heading.add({ reach: long, inside }, (depth, x) => 4 + x * rise + Math.min(depth, wide * 0.62) * 1.3, {
      ...glass(random()), grain: (depth, x) => 0.45 + x / long + 0.7 * fade(1.6, 0.4, depth),
    });
    if (shard < 3) land.glints.push(heading.locate([long * 0.85, 0]));
  }
  for (let spire = 0; spire < 5; spire++) {
    const [tall, wide] = [radius * (1.5 - spire * 0.2), radius * (0.17 - spire * 0.017)];
    site.at(toward([0, 0], spire * 1.9, spire && radius * 0.27), random() * TAU).add(polygon(6, wide), (depth) => {
      return Math.min(tall * 0.35 + depth * 14, tall - (wide - depth) * 2);
    }, glass(1.2 - spire * 0.15));
  }
  land.glows.push([...at, radius * 1.1]);
}

/** @param {Land} land */
function researchBase(land) {
  const site = new Site(land, PLACES.base, 0.35).clear(150);
  for (const arm of [0, 1, 2]) {
    const wing = site.at([0, 0], (arm * TAU) / 3);
    corridor(wing.at([60, 0]), 70);
    hall(wing.at([105, 0], TAU / 4), 110, "#b0603a");
  }
  dome(site, 44, "#a8b4c2");
  dish(site.at([-135, 0]), 34);
  for (const y of [100, 140]) tank(site.at([70, y]), "#9aa6b4");
  crates(site.at([70, -120], 0.5));
  site.at([150, 70]).beacon(26, "#ff5040");
}

/** A freighter, broken in two at the end of its furrow. @param {Land} land */
function wreck(land) {
  const site = new Site(land, PLACES.wreck, 2.3).clear(110);
  follow(land, [site.locate([-380, 0]), site.locate([90, 0])], 90, (cell, { away, part, x, y }) => {
    const out = away / (16 + part * 40) + rough(x, y) * 0.2;
    land.height.data[cell] += part * (7 * bell(out - 1.1, 0.25) - 8 * fade(1, 0.5, out));
    land.paint(cell, ICE(0.4), fade(1, 0.5, out) * part * 0.7);
  });
  const [hull, trim] = [matte("#666d7a", blocks(22, 11)), matte("#96503a", blocks(20, 30))];
  const bow = site.at([62, 6], 0.25);
  /** @type {(x: number, y: number) => number} */
  const prow = (x, y) => Math.min(34 - Math.abs(y) - Math.max(0, x) ** 2 / 230, x + 48 + rough(x * 4, y * 4) * 14);
  bow.add({ reach: 95, inside: prow }, vault(0, 26, 24), hull).at([-14, 0]).mark(box(12, 62), trim);
  bow.at([30, 0]).add(box(34, 20, 8), vault(22, 31, 9), { colour: rgb("#16283c"), gloss: 0.6 });
  const stern = site.at([-62, 0], -0.08);
  stern.at([45, 0]).add(box(70, 48), vault(-6, 10, 20), matte("#30343d", hoops(8))).mark(box(9, 14, 4), lit("#ff7a30", 2.5));
  stern.at([-14, 56], 0.45).add(box(46, 86, 5), bevel(3, 8, 5), trim);
  stern.at([-110, -88], 1.1).add(box(42, 70, 5), bevel(0, 7, 5), trim);
  stern.add(box(92, 68, 12), vault(0, 27, 24), hull).add(box(60, 5), 40, trim);
  for (const side of [-1, 1]) stern.at([-42, side * 27]).add(box(60, 25, 6), vault(8, 25, 12), matte("#454b57", hoops(10)));
  land.glows.push([...stern.locate([45, 0]), 50]);
  for (const { at, luck, size } of land.scatter(26, 6)) {
    if (luck < 0.3 * fade(230, 90, length(at[0] - site.origin[0], at[1] - site.origin[1]))) boulder(land, at, 3 + size * 4, STEEL.colour);
  }
}

/** @param {Land} land */
function shape(land) {
  raiseGround(land);
  glacier(land, [[520, -1150], [430, -800], [420, -520], [260, -290], [120, -150]]);
  freezeLakes(land);
  breakUpSea(land);
  crevasse(land, [[-380, 330], [-130, 380], [100, 350], [380, 400]]);
  crevasse(land, [[-520, -900], [-370, -640], [-390, -380], [-480, -170]]);
  crevasse(land, [[180, 1020], [240, 780], [260, 560]]);
  crevasse(land, [[420, 330], [470, 100], [430, -90], [560, -260]]);
  track(land, [GATES[0], [-540, -300], [-470, -60], PLACES.base], "#5d7c9f");
  researchBase(land);
  wreck(land);
  for (const [x, y, radius] of SPIRES) crystals(land, [x, y], radius);
  for (const gate of GATES) landingPad(land, gate, { sides: 8, deck: "#39465a", kerb: "#77889e", light: "#ffb860" });
  land.sprinkleGlints(66, 0.7);
}

/** @type {import("./world.js").World} */
export const ice = {
  name: "ice", radius: 1100, gates: GATES, air: "#8fd0ff", sunlight: "#f2ece4", skylight: "#7896c8", shape, views: ICE_VIEWS,
};
