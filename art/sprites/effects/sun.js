// The yellow star of the solar system.

import { chance, noise } from "../../lib/random.js";
import { glow, paint, ramp, rgb, stack } from "../paint/color.js";
import { aroundNoise, falloff } from "../paint/lights.js";
import { bell, ease, length, polar, rotate, TURN } from "../paint/maths.js";
import { painted } from "../sprite.js";

const RADIUS = 100;
const plasma = ramp("#8a2400", "#ee6a08", "#ffb01e", "#ffe060", "#fffbd8");
const [granules, regions] = [noise("granules", 12, 2), noise("regions", 60, 4, 0.6)];
const streamers = noise("rays", 1, 4, 0.6);

const star = painted({ size: 224, density: 1.1 }, (raster) =>
  raster.over((x, y) => {
    const radius = length(x, y);
    const out = Math.min(1, radius / RADIUS + 1e-6);
    const stretch = Math.asin(out * 0.98) / out;
    const [region, cells] = [regions, granules].map((field) => field(x * stretch, y * stretch));
    const limbDarkening = 0.3 + 0.54 * Math.sqrt(1 - out * out);
    const warmth = limbDarkening + 0.3 * (Math.abs(cells) - 0.3) + 0.3 * region - 0.4 * ease(-0.56, -0.7, region);
    return stack(
      paint(plasma(warmth), ease(RADIUS + 1, RADIUS - 1, radius)),
      glow(rgb("#ffbe48"), 3.4 * bell(radius - RADIUS, radius > RADIUS ? 4 : 2.6)),
    );
  }),
);

const corona = painted({ size: 400, density: 0.75 }, (raster) => {
  raster.over((x, y) => {
    const above = Math.max(0, length(x, y) - RADIUS + 4);
    const rays = ease(-0.7, 0.8, aroundNoise(streamers, Math.atan2(y, x), 2.2, above / 420));
    return glow(rgb("#ff9430"), 3.6 * falloff(above, 42 + 58 * rays, 2.8) + 0.6 * falloff(above, 100, 2));
  });
  const random = chance("prominences");
  for (let loop = 0; loop < 7; loop++) {
    const [angle, size] = [((loop + 0.7 * random()) / 7) * TURN, 9 + 13 * random()];
    raster.dab(polar(RADIUS + 2, angle), size * 2.2, (x, y) => {
      const [up, along] = rotate(x, y, -angle);
      const fray = granules(x * 0.6 + loop * 50, y * 0.6);
      const arch = length(up / 1.5, along - 0.3 * up) - size + 3.4 * fray;
      const strands = bell(arch, 2.6) + 0.5 * bell(arch + size * 0.35, 2);
      return glow(rgb("#ff7820"), 6 * ease(-0.7, 0.6, fray) * strands);
    });
  }
});

export const SUN = { star, corona };
