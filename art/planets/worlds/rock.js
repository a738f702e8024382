// Planet 0: a cratered moon, split by a canyon, with a mining outpost and three gun emplacements.

import { noise } from "../../lib/random.js";
import {
  corridor, crates, dish, dome, hall, landingPads, solarFarm, STEEL, tank, track,
} from "../terrain/buildings.js";
import { erode } from "../terrain/erosion.js";
import { bell, fade, fraction, length, mix, nearest, ramp, rgb, TAU, terrace } from "../terrain/maths.js";
import { boulder } from "../terrain/nature.js";
import { curve, follow } from "../terrain/paths.js";
import { crags, plates, warped } from "../terrain/patterns.js";
import { bevel, blocks, box, disc, lit, matte, polygon, ring, Site, wedges } from "../terrain/site.js";
import { ROCK_VIEWS } from "./views.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */

/** @type {Point[]} */
const GATES = [[560, -480], [-560, 480]];
/** @type {Point[]} */
const POSTS = [[-330, -400], [0, 0], [330, 400]];
/** @type {Record<string, Point>} */
const PLACES = { outpost: [-480, 40], mine: [110, -520], basin: [610, 30], listener: [-60, 400] };
const BUILT = [...GATES, ...POSTS, PLACES.outpost, PLACES.mine, PLACES.listener];
/** @type {Point[][]} */
const TRACKS = [
  [GATES[1], [-480, 280], PLACES.outpost, [-230, 20], POSTS[1], [220, -160], [330, -380], GATES[0]],
  [PLACES.outpost, [-400, -200], POSTS[0]],
  [POSTS[1], [90, 200], [50, 380], POSTS[2]],
];

const DUST = ramp("#383c43", "#505256", "#6a655e", "#7e705c");
const STRATA = ramp("#4a3530", "#875a40", "#5e4337", "#9a7656", "#6a5347", "#8c8177");
const EJECTA = rgb("#9b968f");
const ORE = rgb("#ff8a2a");
const rough = noise("rock rough", 46, 4, 0.55);

/** @param {Land} land */
function raiseGround(land) {
  const swell = noise("rock swell", 650, 4);
  const peaks = crags(290);
  /** @type {Point[]} */
  const ranges = [[-760, -420], [-600, -700], [-250, -830], [760, 560], [500, 830], [900, -330], [-930, 250]];
  land.height.fill((x, y) => {
    const lie = swell(x, y);
    const highland = fade(340, 20, nearest(ranges, x, y) + lie * 90) * fade(120, 280, nearest(BUILT, x, y));
    const shelves = terrace(lie * 34 + rough(x * 0.4, y * 0.4) * 4, 13, 0.16);
    return mix(lie * 34, shelves, 0.6) + (highland && highland * (25 + peaks(x, y) * 125));
  });
  erode(land, 1.2);
}

/** @param {Land} land @param {Point[]} points @param {number} width */
function canyon(land, points, width) {
  const bays = noise("canyon bays", 110, 4);
  follow(land, curve(points, 26), width * 1.6, (cell, { away, part, x, y }) => {
    const depth = 1 - away / (width * Math.sin(Math.PI * part) ** 0.5 + 1) + bays(x, y) * 0.33;
    if (depth <= 0) return;
    const cut = Math.min(0.8, mix(depth, terrace(depth + 0.1, 0.25, 0.4), 0.7) * fade(0, 0.06, depth));
    land.height.data[cell] -= cut * width * 0.75;
    land.paint(cell, STRATA(0.9 - cut * 1.1), fade(0, 0.1, depth) * 0.9);
    land.kindle(cell, ORE, fade(2.6, 0.4, away + rough(x, y) * 5) * fade(0.8, 1, depth) * 1.3);
  });
}

/** @param {Land} land @param {Point} at @param {number} radius @param {number} fresh From 0 to 1. */
function crater(land, at, radius, fresh) {
  const floor = land.height.at(...at);
  const rays = noise(`rays ${radius}`, 0.2, 2);
  const deep = radius ** 0.85 * (0.3 + 0.4 * fresh);
  land.near(at, radius * 3.2, (cell, x, y) => {
    const distance = length(x, y) + 0.01;
    const ray = rays(x / distance, y / distance);
    const out = distance / radius + rough(x + at[0], y + at[1]) * 0.05 + ray * 0.012;
    const bowl = fade(radius > 60 ? 0.55 : 0.1, 1.12, out) ** 1.5;
    const wall = radius > 60 ? mix(bowl, terrace(bowl, 0.3, 0.5), 0.5) : bowl;
    const peak = radius > 90 ? bell(out, 0.17) * (0.8 + ray * 0.15) : 0;
    land.level(cell, floor, fade(1.3, 0.8, out) * 0.85);
    const rim = 0.4 * Math.exp((1 - out) * (4 + ray * 0.5)) * fade(3, 2, out);
    land.height.data[cell] += deep * (out < 1 ? Math.min(0.4, wall * 1.6 - 1 + peak) : rim);
    land.paint(cell, DUST(0.05), fade(0.9, 0.5, out) * 0.55);
    land.paint(cell, EJECTA, fresh ** 2 * 0.5 * fade(0.75, 1, out) * fade(2.1 + ray * 1.2, 0.7, out));
  });
}

/** @param {Land} land */
function colourGround(land) {
  const patches = warped(noise("rock patches", 560, 4), 200, 50);
  const cracks = warped(plates(64), 40, 6);
  const gravel = noise("gravel", 7);
  land.everywhere((cell, x, y) => {
    const [patch, grit, height] = [patches(x, y), rough(x, y), land.height.data[cell]];
    land.paint(cell, DUST(0.55 + patch * 0.85 + grit * 0.07));
    const cliff = fade(0.4, 1.1, land.slope(cell)) * fade(0, 45, height);
    land.paint(cell, STRATA(0.3 + height / 190 + grit * 0.1), cliff * 0.6);
  });
  land.emboss((x, y, cell) => {
    const dark = fade(DUST(0.36)[0], DUST(0.2)[0], land.colour[0].data[cell]);
    const crack = dark && dark * fade(2.4, 0, cracks(x, y).edge);
    return rough(x, y) * 1.7 + gravel(x, y) * 0.15 - crack * 2.2;
  });
}

/** An open pit in benches, with molten ore at the bottom. @param {Land} land */
function mine(land) {
  const site = new Site(land, PLACES.mine, 0.5).clear(170);
  land.near(site.origin, 190, (cell, x, y) => {
    const depth = Math.min(112, 165 - length(x, y * 1.1) + rough(x * 0.3, y * 0.3) * 12);
    if (depth < 0) return;
    land.height.data[cell] -= terrace(depth + 14, 22, 0.3) * 0.42;
    land.paint(cell, STRATA(0.85 - depth / 130), fade(0, 6, depth));
    land.kindle(cell, ORE, fade(104, 112, depth) * fade(0.16, 0, Math.abs(rough(x * 1.4, y * 1.4))) * 1.6);
  });
  const girder = matte("#a8842f", (inside, x) => (inside < 2.5 || fraction((x + inside) / 11) < 0.3 ? 1 : 0.2));
  const rig = site.at([185, 0]).add(box(50, 62, 6), bevel(6, 14, 4), STEEL);
  rig.add(box(30, 36, 4), bevel(22, 26, 3), girder);
  rig.at([-80, 0]).add(box(150, 14), (_, x) => x * 0.35 - 8, girder);
  rig.beacon(29, "#ffb040");
  land.glows.push([...site.origin, 90]);
}

/** @param {Land} land */
function outpost(land) {
  const site = new Site(land, PLACES.outpost, -0.3).clear(190);
  site.add(box(300, 220, 40), bevel(0, 1.5, 2), matte("#4d4f55", blocks(36, 27)));
  site.mark({ reach: 190, inside: (x, y) => 1 - Math.abs(box(286, 206, 34).inside(x, y)) }, matte("#a88a35"));
  corridor(site.at([0, -20]), 200);
  corridor(site.at([-10, 30], TAU / 4), 100);
  dome(site.at([-10, -25]), 50, "#969aa0");
  dome(site.at([-110, -20]), 28, "#969aa0");
  hall(site.at([100, -20], TAU / 4), 130, "#a2643a");
  hall(site.at([-30, 76]), 120, "#8a8f98");
  for (const x of [-100, -60, 45]) tank(site.at([x, -88]), "#a39a88");
  crates(site.at([160, 70], 0.2));
  solarFarm(site.at([-30, -165]), 4, 2);
  site.at([-125, 70]).beacon(30, "#ff5040");

  const listener = new Site(land, PLACES.listener, 0.4).clear(100);
  corridor(listener.at([50, 0]), 80);
  dish(listener.at([-10, 0]), 54);
  hall(listener.at([85, 0], TAU / 4), 70, "#8a8f98");
}

/** @param {Land} land @param {Point} post */
function emplacement(land, post) {
  const site = new Site(land, post).clear(104, 40);
  const hazard = matte("#a88a35", (_, x, y) => (Math.sin(Math.atan2(y, x) * 22 + length(x, y) * 0.29) > 0 ? 1 : 0.08));
  site.add(polygon(6, 92), bevel(0, 8, 8), matte("#5d5f66", wedges(18, 99))).mark(ring(75, 8), hazard);
  site.mark(disc(68), matte("#34363e", wedges(12, 17))).mark(ring(34, 2), lit("#ff4a30", 0.6));
  for (const bunker of site.circle(3, 100, TAU / 12)) {
    bunker.add(box(34, 38, 6), bevel(8, 18, 6), STEEL).mark(box(4, 18), lit("#ff4a30"));
  }
}

/** @param {Land} land */
function shape(land) {
  raiseGround(land);
  colourGround(land);
  crater(land, PLACES.basin, 205, 0.8);
  crater(land, [-170, -215], 72, 0.6);
  crater(land, [-700, -190], 60, 0.9);
  crater(land, [270, 170], 48, 1);
  crater(land, [380, -790], 95, 0.9);
  for (const [spacing, largest] of [[190, 56], [70, 15]]) {
    for (const { at, luck, size } of land.scatter(spacing, spacing)) {
      const radius = largest * (0.3 + 0.7 * size ** 2);
      const clear = land.height.at(...at) < 35 && nearest(BUILT, ...at) > 150 + radius;
      if (luck < 0.65 && clear) crater(land, at, radius, luck * 1.4);
    }
  }
  canyon(land, [[-720, 820], [-380, 690], [-40, 720], [250, 650], [520, 560], [700, 370], [1050, 330]], 105);
  canyon(land, [[-250, 700], [-270, 480], [-230, 290], [-110, 170]], 52);
  canyon(land, [[-160, -1000], [-130, -700], [-170, -520], [-110, -340]], 50);
  const rubble = noise("rubble", 240, 2);
  for (const { at, luck, size } of land.scatter(24, 1)) {
    if (luck < rubble(...at) * 0.9 + 0.02) boulder(land, at, 3 + size ** 5 * 14, DUST(0.5 + luck * 2));
  }
  for (const points of TRACKS) track(land, points, "#7d746b");
  mine(land);
  outpost(land);
  for (const post of POSTS) emplacement(land, post);
  landingPads(land, GATES, { sides: 8, deck: "#41454f", kerb: "#74777e", light: "#8fd0ff" });
  land.glows.push([-40, 720, 70], [520, 560, 70], [-380, 690, 70]);
}

/** @type {import("./world.js").World} */
export const rock = {
  name: "rock",
  radius: 1000,
  gates: GATES,
  air: "#9aa8c8",
  sunlight: "#fff0dc",
  skylight: "#7c90b0",
  shape,
  views: ROCK_VIEWS,
};
