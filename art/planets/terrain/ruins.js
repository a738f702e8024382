// Ancient stonework: pyramids, temples and stone circles.

import { fade, fraction, hash, rgb, terrace } from "./maths.js";
import { bevel, blocks, box, disc, hoops, lit, matte, polygon, ring, vault, wedges } from "./site.js";

/** @import {Site, Varying} from "./site.js" */

/** Stairs on all four sides lead to a shrine.
 * @param {Site} site @param {number} width @param {string} stone @param {string} light */
export function pyramid(site, width, stone, light) {
  const tread = 11 + width / 40;
  const depth = tread * Math.floor((width * 0.38) / tread);
  const summit = width - 2 * depth;
  const masonry = blocks(12, tread / 2);
  site.add(box(width + 36), bevel(0, 3, 3), matte(stone, blocks(18)));
  site.add(box(width), (inside) => 3 + terrace(Math.min(inside, depth) + tread * 0.8, tread, 0.25) * 0.8,
    matte(stone, (inside, x, y) => {
      const grime = 1.08 - 0.4 * fade(0.35, 1, fraction(inside / tread));
      return masonry(0, Math.abs(x) > Math.abs(y) ? y : x, inside) * grime * (1 + inside / width);
    }));
  for (const stairs of site.circle(4, summit / 2 + depth / 2 + 8)) {
    /** @type {Varying<number>} */
    const climb = (_, x, y) => 4 + (depth / 2 + 8 - x) * 0.8 + (Math.abs(y) > width / 16 ? 3 : 0);
    stairs.add(box(depth + 16, width / 8 + 8), (inside, x, y) => Math.min(climb(inside, x, y), depth * 0.8 + 9),
      matte(stone, (inside, x, y) => (Math.abs(y) > width / 16 ? 1.6 : 1.2 * hoops(4)(inside, x, y))));
  }
  site.add(box(summit * 0.6), bevel(depth * 0.8 + 18, depth * 0.8 + 24, 5), matte(stone, () => 1.4));
  const capstone = { colour: rgb(light, 0.7), glow: rgb(light, 0.45) };
  site.add(polygon(4, summit * 0.14), bevel(depth * 0.8 + 24, depth * 0.8 + 36, summit * 0.14), capstone);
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
  site.add(box(long + 44, wide + 44), bevel(0, 4.5, 6), matte(stone, blocks(16)));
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
  site.circle(10, radius).forEach((menhir, index) => {
    const tall = 16 + 18 * hash(index, radius);
    menhir.add(box(13, 24, 3), bevel(tall - 4, tall, 3), matte(stone, () => 1.45));
  });
  site.add(polygon(6, 17), bevel(5, 10, 4), matte(stone, () => 1.3)).beacon(13, light);
}
