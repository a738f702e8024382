// A planet's map wrapped over a ball, with a night side and an atmosphere.

import { glow, paint, rgb, stack } from "../sprites/paint/color.js";
import { bell, ease, length, polar } from "../sprites/paint/maths.js";
import { Raster } from "../sprites/paint/raster.js";
import { blankContext, reduced, toCanvas } from "./assets.js";

/** @type {Record<string, string>} */
const AIR = { rock: "#b0bce0", jungle: "#58c8ff", desert: "#ffb870", ice: "#90d0ff", hive: "#ff8030" };
/** How much of the map's width is ground, with a margin that keeps its own atmosphere out. */
const GROUND = 0.92;

/**
 * @param {string} name @param {import("@napi-rs/canvas").Image} map
 * @param {number} radius In pixels.
 * @param {number} sunAngle
 */
export function renderGlobe(name, map, radius, sunAngle) {
  const side = Math.round(2.4 * radius);
  const flat = blankContext(side, side);
  flat.drawImage(reduced(map, side), 0, 0, side, side);
  const { data } = flat.getImageData(0, 0, side, side);
  const [[sunX, sunY], air] = [polar(0.8, sunAngle), rgb(AIR[name])];
  const ball = new Raster([side, side], 1).over((x, y) => {
    const distance = length(x, y) + 1e-6;
    const out = Math.min(1, distance / radius);
    const stretch = ((Math.asin(out) / Math.PI) * side * GROUND) / distance;
    const index = 4 * (Math.floor(side / 2 + y * stretch) * side + Math.floor(side / 2 + x * stretch));
    const day = ease(-0.25, 0.95, (x * sunX + y * sunY) / radius + 0.6 * Math.sqrt(1 - out * out));
    const ground = [0, 1, 2].map((part) => Math.min(1, (data[index + part] / 255) * (0.16 + 1.3 * day)));
    const haze = distance < radius ? out ** 12 : bell(distance - radius, 2 + radius * 0.035);
    return stack(paint(ground, radius + 0.5 - distance), glow(air, haze * (0.15 + 1.7 * day)));
  });
  return toCanvas(ball.toPixels());
}
