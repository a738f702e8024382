// What is built on more than one planet: landing pads, the modules of bases, and ancient stonework.

import { around, fade, hash, length, offGrid, rgb, TAU, terrace } from "./maths.js";
import { curve, follow } from "./paths.js";
import { bevel, blocks, box, disc, lit, matte, polygon, ring, Site, vault, wedges } from "./site.js";

/** @import {Land} from "./land.js" */
/** @import {Point} from "./maths.js" */
/** @import {Varying} from "./site.js" */

export const STEEL = matte("#474c57", blocks(18, 12));
const WINDOW = lit("#ffd08a", 1.6);

/** Hoops across a hull. @param {number} period @returns {Varying<number>} */
export const hoops = (period) => (_, x) => 0.55 + 0.45 * fade(0.3, 1.3, offGrid(x, period));

/** @param {Land} land @param {Point} at @param {{sides: number, deck: string, kerb: string, light: string}} style */
export function landingPad(land, at, { sides, deck, kerb, light }) {
  const pad = new Site(land, at).clear(118, 24);
  pad.add(polygon(sides, 108), bevel(0, 5, 5), matte(kerb, wedges(sides * 3, 200)));
  pad.add(disc(94), 5.5, matte(deck, wedges(16, 23.5)));
  pad.add(ring(94, 5), vault(5, 7.5, 2.5), matte(kerb)).mark(ring(70.5, 2), lit(light, 0.3));
  around(sides, 108, Math.PI / sides).forEach((spot, index) => {
    const post = pad.at(spot, (TAU * (index + 0.5)) / sides);
    post.add(box(24, 15, 3), bevel(6, 11, 3), matte(kerb)).mark(box(10, 4, 2), lit(light, 2.5));
  });
}

/** Two ruts. @param {Land} land @param {Point[]} points @param {string} hex */
export function track(land, points, hex) {
  const colour = rgb(hex);
  follow(land, curve(points, 8), 18, (cell, { away }) => {
    const rut = fade(3, 1, Math.abs(away - 6));
    land.paint(cell, colour, 0.55 * fade(18, 9, away));
    land.tone(cell, 1 - 0.25 * rut);
    land.height.data[cell] -= rut * 0.6;
  });
}

/** A panelled dome with a band of windows. @param {Site} site @param {number} radius @param {string} hex */
export function dome(site, radius, hex) {
  site.add(polygon(12, radius + 6), bevel(0, 7, 4), STEEL);
  site.add(disc(radius), vault(7, 7 + radius * 0.7, radius), matte(hex, wedges(12, radius / 3)));
  around(12, radius * 0.8).forEach((spot, index) => site.at(spot, (index * TAU) / 12).mark(box(4, radius / 4), WINDOW));
  site.mark(disc(radius * 0.28), STEEL).mark(disc(radius * 0.2), lit("#7fd4ff", 0.7));
}

/** A ribbed hall with skylights. @param {Site} site @param {number} long @param {string} hex */
export function hall(site, long, hex) {
  site.add(box(long + 8, 44, 5), bevel(0, 4, 2), STEEL).add(box(long, 36, 7), vault(4, 22, 16), matte(hex, hoops(14)));
  site.add(box(long - 26, 9), 23.5, STEEL);
  for (let x = 21 - long / 2; x < long / 2 - 18; x += 14) site.at([x, 0]).mark(box(7, 4), WINDOW);
}

/** @param {Site} site @param {number} long */
export const corridor = (site, long) => site.add(box(long, 14), vault(3, 11, 7), matte("#7d828c", hoops(6)));

/** @param {Site} site @param {string} hex */
export function tank(site, hex) {
  site.add(disc(19), 3, STEEL).add(disc(15), vault(19, 26, 12), matte(hex)).mark(ring(9, 1.5), STEEL);
  site.add(disc(3.5), 28, STEEL);
}

/** @param {Site} site @param {number} radius */
export function dish(site, radius) {
  const bowl = matte("#9aa1ab", wedges(12, radius / 3));
  site.add(polygon(8, radius + 5), bevel(0, 5, 3), STEEL);
  site.add(disc(radius), (_, x, y) => 9 + (length(x, y) / radius) ** 2 * radius * 0.35, bowl);
  for (const leg of [0, 1, 2]) site.at([0, 0], (leg * TAU) / 3).at([radius / 2, 0]).mark(box(radius, 2.5), STEEL);
  site.beacon(radius * 0.6, "#ff5040");
}

/** @param {Site} site @param {number} columns @param {number} rows */
export function solarFarm(site, columns, rows) {
  for (let index = 0; index < columns * rows; index++) {
    const panel = site.at([((index % columns) - (columns - 1) / 2) * 44, (Math.floor(index / columns) - 1) * 28]);
    panel.add(box(40, 20), (_, x, y) => 6 + y * 0.25, matte("#838a96"));
    panel.mark(box(37, 17), matte("#24406b", blocks(6, 40)));
  }
}

/** @param {Site} site */
export function crates(site) {
  ["#96502f", "#3d6078", "#9a8240", "#6b7079", "#96502f"].forEach((hex, index) => {
    const crate = site.at([hash(index, 1) * 14, index * 14 - 28], hash(index, 2) * 0.16);
    crate.add(box(28, 11), index % 2 ? 8 : 13, matte(hex, hoops(4)));
  });
}

/** Stairs on all four sides lead to a shrine.
 * @param {Site} site @param {number} width @param {string} stone @param {string} light */
export function pyramid(site, width, stone, light) {
  const tread = 11 + width / 40;
  const depth = tread * Math.floor((width * 0.38) / tread);
  const summit = width - 2 * depth;
  const masonry = blocks(12, tread / 2);
  site.add(box(width + 36), bevel(0, 3, 3), matte(stone, blocks(18)));
  site.add(box(width), (inside) => 3 + terrace(Math.min(inside, depth) + tread * 0.8, tread, 0.25) * 0.8,
    matte(stone, (inside, x, y) => masonry(0, Math.abs(x) > Math.abs(y) ? y : x, inside) * (1 + inside / width)));
  for (const side of [0, 1, 2, 3]) {
    const stairs = site.at([0, 0], (side * TAU) / 4).at([summit / 2 + depth / 2 + 8, 0]);
    /** @type {Varying<number>} */
    const climb = (_, x, y) => 4 + (depth / 2 + 8 - x) * 0.8 + (Math.abs(y) > width / 16 ? 3 : 0);
    stairs.add(box(depth + 16, width / 8 + 8), (inside, x, y) => Math.min(climb(inside, x, y), depth * 0.8 + 9),
      matte(stone, (inside, x, y) => (Math.abs(y) > width / 16 ? 1.6 : 1.2 * hoops(4)(inside, x, y))));
  }
  site.add(box(summit * 0.6), bevel(depth * 0.8 + 18, depth * 0.8 + 24, 5), matte(stone, () => 1.4));
  site.add(polygon(4, summit * 0.14), bevel(depth * 0.8 + 24, depth * 0.8 + 36, summit * 0.14), lit(light, 1.4));
  site.land.glows.push([...site.origin, 50]);
}

/** A column, or what is left of one. @param {Site} site @param {string} stone */
export function column(site, stone) {
  const luck = hash(site.origin[0] | 0, site.origin[1] | 0);
  site.add(box(17), 7, matte(stone)).add(disc(6), luck < 0.25 ? 12 : 32, matte(stone, () => 1.5));
  if (luck < 0.14) site.at([0, 0], luck * 99).at([24, 0]).add(box(28, 10), vault(5, 11, 5), matte(stone, hoops(9)));
}

/** A paved court in a colonnade, around a basin.
 * @param {Site} site @param {number} long @param {number} wide @param {string} stone */
export function temple(site, long, wide, stone) {
  site.add(box(long + 44, wide + 44), (inside) => Math.min(4.5, terrace(inside + 4, 4) * 0.4), matte(stone, blocks(16)));
  for (let x = -long / 2; x <= long / 2; x += 30) {
    for (const side of [-1, 1]) column(site.at([x, (side * wide) / 2]), stone);
  }
  site.add(box(long * 0.45, wide * 0.42), 7, matte(stone, () => 1.4));
  site.mark(box(long * 0.45 - 10, wide * 0.42 - 10), { colour: rgb("#226872"), gloss: 1 });
  const shrine = site.at([long / 2 - 15, 0]);
  shrine.add(box(70, wide - 26), (inside) => 24 + Math.min(16, terrace(inside, 7) * 0.8), matte(stone, blocks(12, 7)));
  shrine.beacon(43, "#ffb04a");
}

/** Standing stones around an altar. @param {Site} site @param {number} radius @param {string} stone
 * @param {string} light */
export function henge(site, radius, stone, light) {
  site.add(disc(radius + 18), bevel(0, 2, 2), matte(stone, wedges(20, 15))).mark(ring(radius / 2, 2), lit(light, 0.6));
  around(10, radius).forEach((spot, index) => {
    const tall = 16 + 18 * hash(index, radius);
    site.at(spot, (index * TAU) / 10).add(box(13, 24, 3), bevel(tall - 4, tall, 3), matte(stone, () => 1.45));
  });
  site.add(polygon(6, 17), bevel(5, 10, 4), matte(stone, () => 1.3)).beacon(13, light);
}
