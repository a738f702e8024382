// What is built on more than one planet: landing pads, tracks and the modules of bases.

import { fade, hash, length, rgb } from "./maths.js";
import { curve, follow } from "./paths.js";
import { bevel, blocks, box, disc, hoops, lit, matte, polygon, ring, Site, vault, wedges } from "./site.js";

/** @import {Land} from "./land.js" */
/** @import {Point} from "./maths.js" */

export const STEEL = matte("#474c57", blocks(18, 12));
const WINDOW = lit("#ffd08a", 1.6);

/** @param {Land} land @param {Point[]} gates
 * @param {{sides: number, deck: string, kerb: string, light: string}} style */
export function landingPads(land, gates, { sides, deck, kerb, light }) {
  for (const gate of gates) {
    const pad = new Site(land, gate).clear(118, 24);
    pad.add(polygon(sides, 108), bevel(0, 5, 5), matte(kerb, wedges(sides * 3, 200)));
    pad.add(disc(94), 5.5, matte(deck, wedges(16, 23.5)));
    pad.add(ring(94, 5), vault(5, 7.5, 2.5), matte(kerb)).mark(ring(70.5, 2), lit(light, 0.3));
    for (const post of pad.circle(sides, 108, Math.PI / sides)) {
      post.add(box(24, 15, 3), bevel(6, 11, 3), matte(kerb)).mark(box(10, 4, 2), lit(light, 2.5));
    }
  }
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
  for (const window of site.circle(12, radius * 0.8)) window.mark(box(4, radius / 4), WINDOW);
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
  for (const leg of site.circle(3, radius / 2)) leg.mark(box(radius, 2.5), STEEL);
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
