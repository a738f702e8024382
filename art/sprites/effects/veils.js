// Thin things that lie over a ship or the ground.

import { chance, noise } from "../../lib/random.js";
import { glow, paint, rgb, stack, WHITE } from "../paint/color.js";
import { aroundNoise, falloff, sparks, sphereMesh, spikes } from "../paint/lights.js";
import { bell, ease, length, polar, TURN } from "../paint/maths.js";
import { painted } from "../sprite.js";

const ICE = rgb("#7fd4ff");
/** Lies under pale light, which would be lost on the ice planet without it. */
const DEEP = rgb("#1830a0");
const shimmer = noise("shimmer", 1, 2);

const cloak = painted({ size: 120, density: 1.4 }, (raster) =>
  raster.over((x, y) => {
    const [radius, patches] = [length(x, y), ease(-0.5, 0.6, shimmer(x / 38, y / 38))];
    const mesh = sphereMesh(x, y, 56, 13) * ease(18, 48, radius) * ease(54, 51, radius) * (0.15 + 2.4 * patches);
    const arcs = bell(radius - 53, 1) * (0.4 + 4 * ease(0, 0.7, Math.sin(3 * Math.atan2(y, x))));
    const sheen = glow(rgb("#a8d4ff"), mesh + arcs + 0.45 * bell(radius - 49, 5) * patches);
    return stack(paint(DEEP, 0.3 * bell(radius - 48, 6)), sheen);
  }),
);

const warp = painted({ size: 220, density: 0.7, frames: 8 }, (raster, time) => {
  const closing = Math.min(1, time / 0.78);
  const [edge, strength] = [90 * (1 - closing ** 1.5), ease(-0.25, 0.35, time) * ease(0.9, 0.65, time)];
  const flash = bell(time - 0.72, 0.13);
  raster.over((x, y) => {
    const radius = length(x, y);
    const rays = ease(-0.1, 0.9, aroundNoise(shimmer, Math.atan2(y, x) + radius / 130 + time, 5));
    const trail = radius > edge ? Math.exp((edge - radius) / 20) : bell(radius - edge, 4);
    const rings = 5 * bell(radius - edge, 2) + 1.4 * bell(radius - edge * 0.62, 1.4);
    const inrush = strength * (rings + trail * (0.5 + 6 * rays)) * ease(106, 84, radius);
    const core = (50 * flash + 5 * time * strength) * falloff(radius, 62, 6) + 22 * flash * spikes(x, y, 104, 3.4);
    const backing = 0.6 * strength * bell(radius - edge * 0.9, 14) * ease(106, 84, radius);
    return stack(paint(DEEP, backing), glow(ICE, inrush + core));
  });
  sparks(raster, "warp", { count: 18, color: ICE, reach: edge * 0.9, long: 5, width: 1.1, strength: 12 * strength });
});

const snow = painted({ size: 256, density: 1 }, (raster) => {
  const random = chance("snow");
  raster.over((x, y) => {
    const wisps = ease(0.1, 0.9, shimmer(x / 150, y / 30 - x / 160));
    return paint(WHITE, 0.2 * wisps * ease(124, 50, length(x, y)));
  });
  for (let flake = 0; flake < 80; flake++) {
    const [out, size] = [118 * Math.sqrt(random()), 0.9 + 1.7 * random() ** 3];
    raster.dab(polar(out, random() * TURN), 7, (x, y) =>
      paint(WHITE, 1.3 * bell(length(x / 1.4, y - x * 0.15), size) * ease(128, 85, out)),
    );
  }
});

export const VEILS = { warp, cloak, snow };
