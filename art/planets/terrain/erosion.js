// Rain carves gullies and lays down fans, which is what makes noise look like mountains.

import { chance } from "../../lib/random.js";
import { Grid } from "./grid.js";
import { length } from "./maths.js";

/** @import {Land} from "./land.js" */

/** Coarse and fixed, so that a draft weathers like the finished planet. */
const CELL = 3;
const DROPS_PER_CELL = 0.6;
const LIFETIME = 40;

/** @param {Land} land @param {number} strength About 1. */
export function erode(land, strength) {
  const { extent } = land.height;
  const ground = new Grid(extent, Math.round((2 * extent) / CELL)).fill((x, y) => land.height.at(x, y));
  const before = ground.data.slice();
  const random = chance("rain");
  for (let drop = 0; drop < before.length * DROPS_PER_CELL; drop++) {
    runOff(ground, 2 + random() * (ground.size - 5), 2 + random() * (ground.size - 5), strength);
  }
  before.forEach((height, cell) => (ground.data[cell] -= height));
  const change = new Grid(extent, land.height.size).fill((x, y) => ground.at(x, y)).blurred(1.4);
  land.emboss((x, y) => change.at(x, y));
}

/** Follows one drop downhill. @param {Grid} ground @param {number} x In cells. @param {number} y
 * @param {number} strength */
function runOff({ data, size }, x, y, strength) {
  let [headingX, headingY, load] = [0, 0, 0];
  for (let step = 0; step < LIFETIME && Math.min(x, y) > 2 && Math.max(x, y) < size - 3; step++) {
    const cell = Math.round(y) * size + Math.round(x);
    const fallX = (data[cell - 1] - data[cell + 1]) / 2;
    const fallY = (data[cell - size] - data[cell + size]) / 2;
    headingX = headingX * 0.5 + fallX;
    headingY = headingY * 0.5 + fallY;
    const speed = length(headingX, headingY) + 1e-9;
    if (speed < 0.25 && load < 0.02) return;
    x += headingX / speed;
    y += headingY / speed;
    const drop = data[cell] - data[Math.round(y) * size + Math.round(x)];
    const capacity = Math.max(0, drop - 0.25) * strength * (1 - step / LIFETIME);
    const taken = (capacity - load) * 0.12;
    load += taken;
    data[cell] -= taken * 0.4;
    for (const beside of [cell - 1, cell + 1, cell - size, cell + size]) data[beside] -= taken * 0.15;
  }
}
