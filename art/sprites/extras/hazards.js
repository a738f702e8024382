// What the planets throw at the ships.

import { chance, noise } from "../../lib/random.js";
import { bullet } from "../effects/shots.js";
import { FIRE, glow, heat, NIGHT, paint, ramp, rgb, stack, WHITE } from "../paint/color.js";
import { aroundNoise, falloff, orb } from "../paint/lights.js";
import { enamel, lamp } from "../paint/materials.js";
import { bell, clamp, ease, hash, length, polar, rotate, TURN, wrap } from "../paint/maths.js";
import { Relief } from "../paint/relief.js";
import { line, oval, rim, turned } from "../paint/shapes.js";
import { painted, sculpt, sculpted } from "../sprite.js";

const [rough, gusts] = [noise("rough", 1, 3), noise("gusts", 1, 5, 0.6)];
const SPOKES = 13;

/** The distance to the nearest crack in a crust of plates about one unit wide. @param {number} x @param {number} y */
function crack(x, y) {
  const distances = [];
  for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      distances.push(length(column + hash(column, row) - x, row + hash(column, row, 1) - y));
    }
  }
  const [nearest, second] = distances.sort((one, other) => one - other);
  return (second - nearest) / 2;
}

const web = painted({ size: 232, density: 1.25 }, (raster) =>
  raster.over((x, y) => {
    const [radius, bearing] = [length(x, y), Math.atan2(y, x)];
    const angle = bearing + 0.07 * Math.sin(3 * bearing) + 0.04 * Math.sin(5 * bearing);
    const offSpoke = wrap(angle, TURN / SPOKES);
    const sagged = radius * (1 + 0.08 * Math.sin((Math.abs(offSpoke) * SPOKES) / 2) + 0.03 * Math.sin(2 * angle));
    const torn = hash(Math.floor((angle * SPOKES) / TURN), Math.round(sagged / 13.4)) < 0.07 || sagged > 111;
    const thread = Math.min(Math.abs(offSpoke * radius) * 0.75, torn ? 9 : Math.abs(wrap(sagged, 13.4)));
    const inside = ease(114, 108, radius);
    return stack(
      paint(NIGHT, 0.3 * bell(thread, 2) * inside),
      paint(WHITE, (0.85 * bell(thread, 0.8) + 0.1 * ease(111, 100, sagged) + 0.4 * bell(radius, 20)) * inside),
    );
  }),
);

const webShot = sculpted({ size: 48, density: 2 }, (relief) => {
  const [silk, random] = [enamel("#f4f0e8"), chance("silk")];
  for (const end of [-7, 0.5, 6]) relief.dome(line([[0, end], [-12, end * 0.6], [-20, end]], 2, 0.3), silk, 0, 1.5);
  relief.dome(oval(0, 0, 11), silk, 1, 11, 8);
  for (let loop = 0; loop < 7; loop++) {
    relief.plate(turned(rim(oval(0, 0, 12, 3 + 6 * random()), 0.8), loop * 0.38), silk, 0.3);
  }
});

const lavaBomb = painted({ size: 80, density: 1.6 }, (raster) => {
  raster.over(orb(FIRE, 39, 22, 4));
  sculpt(raster, Relief, (relief) => {
    const { bounds } = oval(0, 0, 25);
    /** @type {import("../paint/shapes.js").Shape[]} */
    const [rock, cracks] = [
      { bounds, distance: (x, y) => length(x, y) - 22 + 2.6 * rough(x / 20, y / 20) },
      { bounds, distance: (x, y) => 13 * crack(x / 13, y / 13) - 0.7 - 0.7 * rough(x / 14, y / 14) },
    ];
    const warp = (/** @type {number} */ x, /** @type {number} */ y) => rough(x / 7, y / 7);
    relief.solid(rock, enamel("#3c2a28", 0.3), { base: 0, rise: 15, bevel: 22, round: true, warp });
    relief.plate(cracks, lamp("#ff6a10", 2.2), -0.5);
  });
});

const lavaSplash = painted({ size: 220, density: 1.1 }, (raster) => {
  raster.over((x, y) => {
    const shore = length(x, y) - 86 - 12 * aroundNoise(rough, Math.atan2(y, x), 1.5);
    const [bend, coolness] = [rough(x / 40, y / 40), ease(-80, 4, shore)];
    const crust = ease(0, 0.1, crack(x / 23 + 0.3 * bend, y / 23 - 0.3 * bend) - 0.34 * (1 - coolness) ** 1.5);
    const warmth = 0.98 - 0.36 * coolness + 0.14 * rough(x / 16, y / 16) - crust * (0.2 + 0.36 * coolness);
    return stack(
      glow(FIRE, 2 * falloff(Math.max(0, length(x, y) - 78), 31, 1.5)),
      paint(heat(warmth - 0.5 * ease(-4, 0, shore)), ease(1, -1, shore)),
    );
  });
  for (let drop = 0; drop < 16; drop++) {
    raster.dab(polar(92 + 9 * hash(drop, 1), drop * 2.4), 8, orb(FIRE, 4 + 4 * hash(drop, 2), 22));
  }
});

const cloud = ramp("#101c48", "#4674b4", "#c4e4fa", "#ffffff");

/** @param {number} x @param {number} y */
function stormClouds(x, y) {
  const radius = length(x, y);
  const angle = Math.atan2(y, x) + 1.9 * Math.log(radius + 14);
  const streaks = aroundNoise(gusts, angle, 1.3, radius / 90);
  return 0.5 + 0.26 * Math.sin(3 * angle) + 0.36 * streaks + 0.1 * rough(x / 26, y / 26);
}

const storm = painted({ size: 460, density: 0.7 }, (raster) => {
  raster.over((x, y) => {
    const [radius, thickness] = [length(x, y), stormClouds(x, y)];
    const slope = thickness - stormClouds(x * 0.975, y * 0.975);
    const lit = thickness * 1.05 + 1.3 * slope + 0.3 * bell(radius - 36, 20);
    const extent = ease(228, 180, radius + 30 * Math.max(0, 0.6 - thickness)) * (0.3 + 0.7 * ease(10, 34, radius));
    return paint(cloud(lit), (0.55 + 0.3 * clamp(thickness)) * extent);
  });
  for (let shard = 0; shard < 70; shard++) {
    const angle = shard * 2.4;
    raster.dab(polar(50 + 160 * Math.sqrt(hash(shard, 3)), angle), 16, (x, y) => {
      const [across, along] = rotate(x, y, -angle - 0.3);
      return paint(cloud(0.7 + 0.3 * hash(shard, 4)), 1.2 * bell(across, 1.3) * bell(along, 3 + 5 * hash(shard, 5)));
    });
  }
});

export const HAZARDS = {
  web,
  "web-shot": webShot,
  "lava-bomb": lavaBomb,
  "lava-splash": lavaSplash,
  storm,
  "bullet-acid": bullet(rgb("#e4e818"), 8),
};
