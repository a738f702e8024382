// Planet 3: glaciers and frozen lakes, a sea of floes, crystal spires, a research base and a wreck.

import { chance, noise } from "../../lib/random.js";
import { corridor, crates, dish, dome, hall, landingPads, STEEL, tank, track } from "../terrain/buildings.js";
import { erode } from "../terrain/erosion.js";
import { bell, clamp, fade, mix, nearest, ramp, rgb, TAU, terrace, toward } from "../terrain/maths.js";
import { boulder } from "../terrain/nature.js";
import { curve, follow } from "../terrain/paths.js";
import { crags, plates, ridges, warped } from "../terrain/patterns.js";
import { bevel, blocks, box, hoops, lit, matte, polygon, Site, vault } from "../terrain/site.js";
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
const SPIRES = [
  [10, 0, 125], [-250, -480, 70], [330, -170, 62], [130, 480, 75], [-850, -80, 66],
  [-690, 420, 60], [560, -760, 70], [800, 380, 50],
];
const SHELF = 22;

const SNOW = ramp("#40607c", "#628298", "#8ea8b6");
const ICE = ramp("#0d2440", "#163f60", "#27627f", "#4c8aa0");
const ROCK = rgb("#2c3542");
const FROST = rgb("#8fb4c4");
const DEEP_LIGHT = rgb("#28b4ff");
const rough = noise("ice rough", 48, 3);
const drifts = warped(ridges("drifts", 85, 2), 130, 18);
const gusts = noise("gusts", 300);

/** Snow that the wind has heaped in long crests. @param {number} x @param {number} y */
const dunes = (x, y) => (drifts(x * 0.8 + y * 0.6, (y * 0.8 - x * 0.6) * 0.4) - 0.3) * (4 + 4 * gusts(x, y));

/** @param {Land} land */
function raiseGround(land) {
  const swell = noise("ice swell", 420, 3);
  const peaks = crags(310);
  land.height.fill((x, y) => {
    const lie = swell(x, y);
    const highland = fade(350, 10, nearest(RANGES, x, y) + lie * 70) * fade(130, 290, nearest(BUILT, x, y));
    const crust = terrace(lie * 20 + rough(x * 0.35, y * 0.8) * 2.5, 7, 0.14);
    const plain = mix(lie * 20, crust, 0.4 * fade(0.15, 0, highland) * fade(-0.2, 0.3, swell(y, x)));
    return SHELF + plain + (highland && highland * (30 + peaks(x, y) * 135));
  });
  erode(land, 1);
  land.everywhere((cell, x, y) => {
    const [height, grit] = [land.height.data[cell] - SHELF, rough(x, y)];
    land.paint(cell, SNOW(0.46 + height / 190 + dunes(x, y) * 0.03));
    land.paint(cell, ICE(0.72 + grit * 0.1), 0.7 * fade(-2, -9, height + dunes(x, y) * 1.2 + grit));
    land.paint(cell, ROCK, fade(0.85, 1.15, land.slope(cell) + grit * 0.25) * 0.95);
  });
  land.emboss((x, y) => dunes(x, y) + rough(x * 2, y * 2) * 0.25);
}

/** A river of ice, torn into slabs across its flow. @param {Land} land @param {Point[]} points */
function glacier(land, points) {
  const [stripes, strain] = [noise("moraine", 22, 2), noise("strain", 190)];
  const slabs = warped(plates(70), 40, 4);
  follow(land, curve(points), 150, (cell, { away, part, x, y }) => {
    const grit = rough(x, y);
    const within = fade(132, 92, away + grit * 18) * fade(1, 0.96, part);
    const slab = slabs(x * 0.8, y * 2.1 - x * 0.5 + away ** 2 / 150);
    const gap = Math.max(0, 3 + part * 5 + strain(x, y) * 9);
    const tear = fade(gap + 1, 0, slab.edge) * fade(0, 4, gap);
    const tilt = (slab.luck - 0.5 + slab.y * 0.015) * gap * 0.7;
    land.level(cell, mix(66, SHELF, part) - away ** 2 / 1500 - tear * 12 + tilt + grit, within);
    land.paint(cell, ICE(0.8 - tear * 0.4 + slab.luck * 0.12), within);
    land.paint(cell, FROST, within * (1 - tear) * clamp(0.16 + stripes(away, part * 9) * 0.25 + grit * 0.15));
    land.kindle(cell, DEEP_LIGHT, within * tear ** 3 * 0.08);
  });
}

/** @param {Land} land @param {Point[]} points */
function crevasse(land, points) {
  const splinters = plates(46);
  follow(land, curve(points, 22), 50, (cell, { away, part, x, y }) => {
    const [taper, splinter] = [Math.sin(Math.PI * part), splinters(x, y)];
    const width = (23 + (splinter.luck - 0.5) * 13 + splinter.x * 0.2) * taper;
    const hairline = fade(1.8, 0, splinter.edge) * fade(50 * taper + 1, 0, away) * 0.3;
    const depth = Math.max(hairline, 1 - away / (width + 0.1));
    if (depth <= 0) return;
    land.height.data[cell] -= 40 * terrace(depth, 0.34, 0.7) * taper;
    land.paint(cell, ICE(1 - depth * 1.2), fade(0, 0.1, depth));
    land.kindle(cell, DEEP_LIGHT, fade(0.8, 1, depth) * 0.22 * taper);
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
    land.paint(cell, FROST, 0.5 * bell(afloat - 2, 5) * fade(0, 0.15, open));
    land.paint(cell, ICE(0.06 + 0.6 * bell(afloat, 9)), water);
    land.paint(cell, SNOW(0.5), fade(0, 1, brash));
    land.gloss.data[cell] = fade(-1, -4, afloat) * fade(0, -1, brash);
  });
}

/** Shards that lean out from a tall one in the middle. @param {Land} land @param {Point} at @param {number} radius */
function crystals(land, at, radius) {
  const random = chance(`crystals ${at}`);
  const site = new Site(land, at);
  /** @type {(light: number) => import("../terrain/site.js").Material} */
  const glass = (light) => ({ colour: ICE(0.7 + light * 0.3), glow: rgb("#38b8f0", 0.04 + light * 0.13), gloss: 0.3 });
  for (let shard = 0; shard < 20; shard++) {
    const long = radius * (shard < 11 ? 0.75 + random() * 0.45 : 0.45 + random() * 0.25);
    const [wide, rise] = [radius * (0.1 + random() * 0.05), shard < 11 ? 0.12 : 0.75];
    const heading = site.at([0, 0], shard * 2.4 + random() * 0.4);
    /** @type {(x: number, y: number) => number} */
    const inside = (x, y) => Math.min(Math.min(wide * (0.6 + (0.5 * x) / long), (long - x) * 0.55) - Math.abs(y), x);
    heading.add({ reach: long, inside }, (depth, x) => 4 + x * rise + Math.min(depth, wide * 0.62) * 1.3, {
      ...glass(random()), grain: (depth, x) => 0.25 + (1.3 * x) / long + 1.1 * fade(1.6, 0.4, depth),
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
  for (const wing of site.circle(3, 60)) {
    corridor(wing, 70);
    hall(wing.at([45, 0], TAU / 4), 110, "#b0603a");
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
  stern.at([45, 0]).add(box(70, 48), vault(-6, 10, 20), matte("#30343d", hoops(8)));
  stern.at([56, 0]).mark(box(9, 14, 4), lit("#ff7a30", 2.5));
  stern.at([-14, 56], 0.45).add(box(46, 86, 5), bevel(3, 8, 5), trim);
  stern.at([-110, -88], 1.1).add(box(42, 70, 5), bevel(0, 7, 5), trim);
  stern.add(box(92, 68, 12), vault(0, 27, 24), hull).add(box(60, 5), 40, trim);
  for (const y of [-27, 27]) stern.at([-42, y]).add(box(60, 25, 6), vault(8, 25, 12), matte("#454b57", hoops(10)));
  land.glows.push([...stern.locate([45, 0]), 50]);
  for (const { at, luck, size } of land.scatter(26, 6)) {
    if (luck < 0.3 * fade(230, 90, nearest([site.origin], ...at))) boulder(land, at, 3 + size * 4, STEEL.colour);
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
  track(land, [GATES[0], [-540, -300], [-470, -60], PLACES.base], "#4a6a84");
  researchBase(land);
  wreck(land);
  for (const [x, y, radius] of SPIRES) crystals(land, [x, y], radius);
  landingPads(land, GATES, { sides: 8, deck: "#39465a", kerb: "#77889e", light: "#ffb860" });
  land.sprinkleGlints(66, 0.7);
}

/** @type {import("./world.js").World} */
export const ice = {
  name: "ice",
  radius: 1100,
  gates: GATES,
  air: "#8fd0ff",
  sunlight: "#f2ece4",
  skylight: "#7c9cc0",
  shape,
  views: ICE_VIEWS,
};
