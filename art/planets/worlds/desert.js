// Planet 2: dunes and mesas, with pyramids, temples, an oasis and seven stone heads.

import { noise } from "../../lib/random.js";
import { landingPads } from "../terrain/buildings.js";
import { erode } from "../terrain/erosion.js";
import { fade, fraction, length, mix, nearest, ramp, rgb, terrace } from "../terrain/maths.js";
import { boulder, flood, palm, tree } from "../terrain/nature.js";
import { curve, follow } from "../terrain/paths.js";
import { plates, warped } from "../terrain/patterns.js";
import { column, henge, pyramid, temple } from "../terrain/ruins.js";
import { bevel, blocks, box, disc, matte, Site, vault } from "../terrain/site.js";
import { paintPupils, statue } from "./statue.js";
import { DESERT_VIEWS } from "./views.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */

/** @type {Point[]} */
const GATES = [[860, -260], [-860, 260]];
/** @type {Point[]} */
const HEADS = [[-400, -170], [420, 190], [-760, -520], [330, -590], [-520, 640], [900, 330], [130, 1010]];
/** @type {Record<string, Point>} */
const PLACES = {
  great: [0, 0], north: [-170, -800], south: [590, 720], temple: [-1010, -130], henge: [720, -760], oasis: [-10, 560],
};
/** @type {Point[]} */
const MESAS = [
  [-470, -1010], [130, -1130], [1130, 40], [-900, 700], [-420, 1050], [960, 800], [-1060, -620], [1060, -620],
  [-40, -450],
];
const SETTLED = [...GATES, ...HEADS, ...Object.values(PLACES)];
const PLAIN = 14;

const SAND = ramp("#70503a", "#8c6844", "#a27e52");
const STRATA = ramp("#623c2c", "#845036", "#5c382c", "#966846", "#6e442f", "#86593c", "#7c563c");
const CLAY = rgb("#8c7150");
const GREEN = ramp("#3a4d2a", "#666b35");
const STONE = "#9c8462";
const rough = noise("desert rough", 44, 3);

/** @param {Land} land */
function raiseMesas(land) {
  const outline = noise("mesa outline", 230, 4, 0.47);
  const joints = warped(plates(38), 50, 5);
  land.height.fill((x, y) => {
    const room = Math.min(190 - nearest(MESAS, x, y), nearest(SETTLED, x, y) - 245);
    if (room < -190) return PLAIN;
    // Sandstone breaks along joints, so each block stands or falls as a whole.
    const block = joints(x, y);
    const inside = room + outline(x - block.x * 0.5, y - block.y * 0.5) * 105 + block.luck * 6;
    const cliffs = 30 * fade(0, 8, inside) + 22 * fade(30, 37, inside) + 16 * fade(82, 88, inside);
    const cleft = fade(2.5, 0, block.edge) * fade(-5, 5, inside) * fade(130, 20, inside);
    return PLAIN + 26 * fade(-80, 25, room + outline(x, y) * 105) + cliffs - cleft * 2;
  });
  erode(land, 0.4);
}

/** Gentle to windward and steep in the lee, with a sharp crest between. @param {number} phase */
function dune(phase) {
  const part = fraction(phase);
  return part < 0.7 ? fade(0, 1.25, part / 0.7) / 0.896 : ((1 - part) / 0.3) ** 1.5;
}

/** @param {Land} land */
function spreadSand(land) {
  const [drift, wiggle, supply] = [noise("drift", 520, 2, 0.35), noise("wiggle", 130), noise("supply", 620, 2)];
  const swell = noise("dune swell", 230);
  const mud = warped(plates(36), 30, 4);
  land.everywhere((cell, x, y) => {
    const [rock, grit, sand] = [land.height.data[cell] - PLAIN, rough(x, y), supply(x, y)];
    const wind = x * 0.86 + y * 0.5 + drift(x, y) * 140 + wiggle(x, y) * 15;
    const open = fade(90, 240, nearest(SETTLED, x, y)) * fade(22, 0, rock) * fade(-0.5, -0.1, sand);
    const rise = swell(x, y);
    const crest = dune(wind / 165) * open * (0.72 + 0.4 * rise);
    const windward = 1 - open * fade(0.6, 0.72, fraction(wind / 165));
    const ripples = Math.sin(wind * 0.46 + grit * 4) * 0.3 * windward * fade(-0.7, 0.3, rise);
    const bare = fade(12, 26, rock + grit * 8);
    land.paint(cell, SAND(0.42 + crest * 0.5 + sand * 0.3 + grit * 0.05));
    land.paint(cell, STRATA(rock / 100 + grit * 0.06), bare * (1 - 0.6 * fade(0, 0.5, rise + grit * 0.5)));
    land.height.data[cell] += crest * 29 + mix(ripples + grit * 0.3, terrace(grit * 3, 1.5), bare);
    const pan = fade(-0.28, -0.5, sand + grit * 0.1) * fade(10, 2, rock);
    if (pan === 0) return;
    const { edge, luck } = mud(x, y);
    land.paint(cell, CLAY, pan * 0.8);
    land.tone(cell, 1 + pan * (luck * 0.14 - 0.07 - 0.35 * fade(1.8, 0.3, edge)));
    land.height.data[cell] -= pan * fade(2.5, 0, edge);
  });
}

/** @param {Land} land */
function oasis(land) {
  const shore = noise("oasis", 170, 2);
  /** @type {(x: number, y: number) => number} */
  const ashore = (x, y) => length(x * 0.72, y) - 88 + shore(x, y) * 40;
  const [middleX, middleY] = PLACES.oasis;
  land.near(PLACES.oasis, 360, (cell, x, y) => {
    const out = ashore(x, y);
    land.level(cell, out * 0.16, fade(130, 50, out));
    land.paint(cell, GREEN(out / 70 + rough(x, y) * 0.5), fade(95, 35, out + rough(x, y) * 45) * fade(4, 16, out));
  });
  flood(land, 20);
  for (const { at, luck, size } of land.scatter(25, 3)) {
    const out = ashore(at[0] - middleX, at[1] - middleY);
    if (out < 14 || out > 30 + luck * 70) continue;
    if (size < 0.45) tree(land, at, land.height.at(...at), 6 + size * 10, GREEN(size));
    else palm(land, at, 11 + size * 13);
  }
}

/** A paved way from gate to gate, which the sand has half taken back. @param {Land} land */
function avenue(land) {
  const [paving, stone, drifts] = [blocks(20, 13), rgb(STONE, 0.85), noise("drifts", 120, 3)];
  const way = curve(GATES);
  follow(land, way, 90, (cell, { away, along, x, y }) => {
    land.level(cell, PLAIN, fade(90, 30, away));
    const swept = fade(-0.3, -0.1, drifts(x, y)) * fade(32, 30, away);
    land.paint(cell, stone, swept);
    land.tone(cell, mix(1, paving(0, along, away), swept));
    land.height.data[cell] += swept * fade(24, 26, away) * 2;
  });
  const site = new Site(land, [0, 0], Math.atan2(GATES[0][1], GATES[0][0]), PLAIN);
  for (let along = 290; along < 760; along += 75) {
    for (const y of [-46, 46]) for (const x of [-along, along]) column(site.at([x, y]), STONE);
  }
  pyramid(site.clear(230), 340, STONE, "#ffc45a");
  for (const obelisk of site.circle(4, 290, Math.PI / 4)) {
    obelisk.add(box(34), bevel(4, 8, 4), matte(STONE)).add(box(18), bevel(58, 74, 9), matte("#b89a5c"));
  }
}

/** The bones of something very large. @param {Site} site */
function skeleton(site) {
  const bone = matte("#b9ab8e");
  site.clear(120, 110);
  for (let joint = 0; joint < 22; joint++) {
    const vertebra = site.at([joint * 14 - 120, Math.sin(joint * 0.25) * 20], Math.cos(joint * 0.25) * 0.35);
    vertebra.add(box(11, 19 - joint * 0.6, 3), vault(2, 12 - joint * 0.35, 5), bone);
    const span = joint > 1 && joint < 12 ? 62 * Math.sin(joint * 0.24) : 0;
    for (let out = -span; out < span; out += 1.5) {
      vertebra.at([(out * out) / 170, out]).add(disc(3.6 - Math.abs(out) / 36), vault(4, 9, 3), bone);
    }
  }
  const skull = site.at([-148, -8], 0.3).add(box(46, 42, 17), vault(2, 20, 18), bone);
  skull.at([-30, 0]).add(box(52, 24, 10), vault(2, 13, 11), bone);
  for (const side of [-1, 1]) skull.at([-6, side * 11]).mark(box(15, 9, 4), matte("#3a2a20"));
}

/** @param {Land} land */
function shape(land) {
  raiseMesas(land);
  spreadSand(land);
  for (const { at, luck, size } of land.scatter(26, 4)) {
    const out = Math.abs(nearest(MESAS, ...at) - 215);
    if (luck < 0.3 * fade(90, 0, out) + 0.006) boulder(land, at, 3 + size ** 4 * 12, STRATA(size));
  }
  oasis(land);
  avenue(land);
  pyramid(new Site(land, PLACES.north, 0.35).clear(140), 220, STONE, "#6fe0ff");
  pyramid(new Site(land, PLACES.south, 0.6).clear(130), 190, STONE, "#6fe0ff");
  temple(new Site(land, PLACES.temple, -1.3).clear(150), 240, 130, STONE);
  henge(new Site(land, PLACES.henge).clear(110), 90, STONE, "#ffb04a");
  skeleton(new Site(land, [-450, 330], 0.15, PLAIN));
  HEADS.forEach((head, kind) => statue(new Site(land, head, Math.sin(kind * 2.2 - 0.6) * 0.45).clear(90), kind));
  landingPads(land, GATES, { sides: 8, deck: "#66564a", kerb: "#a08862", light: "#7fe0ff" });
  land.sprinkleGlints(16);
}

/** @type {import("./world.js").World} */
export const desert = {
  name: "desert",
  radius: 1300,
  gates: GATES,
  air: "#f0a860",
  sunlight: "#f6e6cc",
  skylight: "#8a88b0",
  shape,
  dressForViews: paintPupils,
  views: DESERT_VIEWS,
};
