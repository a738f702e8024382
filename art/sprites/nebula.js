// The backdrop of every screen. It stays dark, because text lies over it.

import { chance, noise } from "../lib/random.js";
import { blend, glow, paint, rgb, stack } from "./paint/color.js";
import { bell, ease, length } from "./paint/maths.js";
import { Raster } from "./paint/raster.js";

/** @type {import("./paint/maths.js").Point} */
const SIZE = [1400, 700];
const SPACE = rgb("#070917");
const [drift, gas, dust] = [noise("drift", 420, 3), noise("gas", 380, 6, 0.58), noise("dust", 260, 5, 0.6)];
const CLOUDS = [
  { x: -470, y: -70, slope: -0.45, thin: rgb("#4038c8"), thick: rgb("#b058e8") },
  { x: 480, y: 110, slope: -0.35, thin: rgb("#1c68b0"), thick: rgb("#2cc0a0") },
];

export function nebula() {
  const raster = new Raster(SIZE, 1).over((x, y) => {
    const [bentX, bentY] = [x + 70 * drift(x, y), y + 70 * drift(y + 900, x)];
    const [body, lanes] = [ease(-0.6, 0.8, gas(bentX, bentY)), dust(bentX, bentY)];
    const unshaded = 1 - 0.7 * ease(0, 0.45, lanes) + 0.4 * bell(lanes + 0.04, 0.1);
    const lights = CLOUDS.map((cloud) => {
      const [along, across] = [bentX - cloud.x, bentY - cloud.y];
      const amount = bell(length(along / 470, (across - along * cloud.slope) / 290), 1) * (0.25 + body * body);
      return glow(blend(cloud.thin, cloud.thick, Math.min(1, amount * 1.3)), 0.42 * amount * unshaded);
    });
    return stack(paint(SPACE, 1), ...lights);
  });
  const random = chance("dust stars");
  for (let star = 0; star < 620; star++) {
    const [color, strength] = [blend(rgb("#a8c4ff"), rgb("#ffe8d0"), random()), 0.2 + 1.3 * random() ** 5];
    const [atX, atY] = SIZE.map((side) => side * (random() - 0.5));
    raster.dab([atX, atY], 3, (x, y) => glow(color, strength * bell(length(x, y), 0.8)));
  }
  return raster;
}
