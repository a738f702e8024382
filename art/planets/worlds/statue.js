// The giant stone heads of the desert, which lie on their backs and stare at the sky.

import { noise } from "../../lib/random.js";
import { arch, bell, clamp, fade, fraction, length, offGrid, rgb } from "../terrain/maths.js";
import { plates, warped } from "../terrain/patterns.js";
import { bevel, box, disc, matte, Site, vault } from "../terrain/site.js";

/** @import {Shape, Varying} from "../terrain/site.js" */

const EYE = { x: 24, y: -12, radius: 12 };
const GOLD = "#9c7e48";
const LAPIS = "#3c565e";
const cracks = warped(plates(58), 20, 4);
const wear = noise("wear", 18, 3);
const drifts = noise("statue drifts", 150);
const DRIFTED_SAND = rgb("#8c6844");

/** Wide at the brow and square in the jaw. @type {Shape} */
const FACE = { reach: 100, inside: (x, y) => box(112, 156, 42).inside(x * (1 + Math.max(0, y) / 420), y) };

/** The line between the lips. @param {number} x @param {number} mood Above 0 smiles. */
const mouthLine = (x, mood) => 44 - (mood * x * x) / 130;

/** @param {number} mood @returns {Varying<number>} */
const features = (mood) => (inside, signedX, y) => {
  const x = Math.abs(signedX);
  const skull = 14 + 26 * arch(1 - clamp(inside / 44));
  const brow = 9 * bell(y + 33 + mood * (24 - x) * 0.14 - (x - 24) ** 2 / 130, 6) * fade(52, 40, x);
  const socket = -9 * fade(22, 11, length((x - EYE.x) * 0.85, y - EYE.y));
  const bridge = clamp((y + 30) / 50);
  const nose = (5 + 16 * bridge) * fade(8 + 10 * bridge, 1, x) * fade(27, 20, y) * fade(-42, -28, y);
  const nostril = 8 * arch(length(x - 12, y - 18) / 8);
  const cheek = 5 * bell(length(x - 34, y - 16), 15);
  const offMouth = Math.abs(y - mouthLine(x, mood));
  const lips = 8 * arch(length(x / 29, offMouth / 11)) * fade(-1, 3.5, offMouth);
  const chin = 5 * bell(length(x * 0.6, y - 66), 9);
  return skull + brow + socket + Math.max(nose, nostril) + cheek + lips + chin + wear(signedX, y) * 0.7;
};

/** @type {Varying<number>} */
const worn = (_, x, y) => (1 + wear(x, y) * 0.3) * (1 - 0.45 * fade(1.3, 0.2, cracks(x, y).edge));

/** @param {number} mood @returns {Varying<number>} */
const complexion = (mood) => (inside, x, y) => {
  const mouth = fade(2.6, 1, Math.abs(y - mouthLine(x, mood))) * fade(29, 24, Math.abs(x));
  return worn(inside, x + mood * 200, y) * (1 - 0.8 * mouth);
};

/** Lets the sand drift over the edges, and props the crown on a dune. @param {Site} site */
function bury({ land, origin, turn, floor }) {
  land.near(origin, 260, (cell, x, y) => {
    const out = length(x, y + 15);
    const ripple = Math.sin(x * 0.4 + y * 0.2 + wear(x / 3, y / 3) * 4) * 0.2;
    const drift = floor - 4 + (16 + 13 * drifts(x + origin[0], y + origin[1])) * fade(200, 85, out) + ripple;
    const depth = drift - land.height.data[cell];
    land.paint(cell, DRIFTED_SAND, fade(-5, 1, depth) * fade(175, 125, out));
    land.height.data[cell] += Math.max(0, depth) * fade(200, 150, out) + 24 * fade(190, 0, length(x * 0.8, y + 70));
  }, turn);
}

/** A striped cloth, a fan of rays or a stepped crown. @type {((site: Site, stone: string) => void)[]} */
const HEADDRESSES = [
  (site) => {
    /** @type {Shape["inside"]} */
    const cloth = (x, y) => box(196, 190, 30).inside(x * (1 + Math.max(0, 40 - y) ** 2 / 42000), y + 12);
    /** @type {Shape["inside"]} */
    const stripes = (x, y) => Math.min(cloth(x, y), offGrid(y + Math.abs(x) * 0.25, 20) - 5);
    site.add({ reach: 150, inside: cloth }, vault(4, 22, 26), matte(GOLD, worn));
    site.mark({ reach: 150, inside: stripes }, matte(LAPIS, worn));
  },
  (site, stone) => {
    for (let ray = -5; ray <= 5; ray++) {
      const feather = site.at([0, -10], ray * 0.36).at([0, -86]);
      feather.add(box(27, ray % 2 ? 62 : 84, 13), bevel(6, 17, 12), matte(ray % 2 ? "#486660" : stone, worn));
    }
  },
  (site, stone) => {
    const fret = matte(stone, (inside, x, y) => worn(inside, x, y) * (fraction(inside / 9) < 0.3 ? 0.5 : 1));
    site.at([0, -78]).add(box(150, 50, 4), bevel(16, 28, 6), fret);
    site.at([0, -112]).add(box(92, 36, 4), bevel(12, 22, 6), fret);
  },
];

/** @param {Site} site @param {number} kind Picks the headdress and the mood. */
export function statue(site, kind) {
  const stone = ["#97866c", "#80806e", "#9a7c5c"][kind % 3];
  const mood = [0.8, -1, 0, -0.6][kind % 4];
  HEADDRESSES[kind % 3](site, stone);
  site.add(FACE, features(mood), matte(stone, complexion(mood)));
  site.at([0, -58]).mark(box(98, 9, 3), matte(GOLD, (_, x) => (offGrid(x, 10) < 1 ? 0.4 : 1)));
  for (const side of [-1, 1]) {
    site.at([side * 61, 0]).add(box(18, 54, 9), vault(20, 29, 6), matte(stone));
    site.at([side * 61, 32]).add(disc(11), vault(22, 31, 8), matte(GOLD)).mark(disc(4.5), matte(LAPIS));
    const eye = site.at([side * EYE.x, EYE.y]).mark(disc(EYE.radius + 2.5), matte("#2b2320"));
    // A little glow keeps the eyeball pale in the shadow of the brow.
    eye.add(disc(EYE.radius), vault(33, 39, EYE.radius), { colour: rgb("#b8b2a2"), glow: rgb("#f0e8d4", 0.26) });
    site.land.eyes.push([...eye.origin, EYE.radius]);
  }
  bury(site);
}

/** For the views only: on the map the game draws the pupils. @param {import("../terrain/land.js").Land} land */
export function paintPupils(land) {
  for (const [x, y, radius] of land.eyes) new Site(land, [x + 1, y + 3]).mark(disc(radius * 0.45), matte("#14100e"));
}
