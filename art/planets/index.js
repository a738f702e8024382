// Paints the five planets from above, and two views from the surface of each.

import { saveImage, saveManifest, toSharp } from "../lib/output.js";
import { renderMap, roundOff } from "./render/map.js";
import { renderView, VIEW_SIZE } from "./render/view.js";
import { Land, RIM } from "./terrain/land.js";
import { desert } from "./worlds/desert.js";
import { hive } from "./worlds/hive.js";
import { ice } from "./worlds/ice.js";
import { jungle } from "./worlds/jungle.js";
import { rock } from "./worlds/rock.js";

/** @import {Pixels} from "../lib/output.js" */
/** @import {World} from "./worlds/world.js" */

const WORLDS = [rock, jungle, desert, ice, hive];

/** Cells per world unit. The land is finer than the map, which smooths edges and keeps the views sharp up close. */
const SCALE = { land: 1, map: 0.9, sister: 0.25 };
const SMALL_SIZE = 512;
const MAX_BYTES = { map: 420_000, small: 40_000, view: 50_000 };

/** @param {World} world @param {number} scale */
function shapeLand(world, scale) {
  const land = new Land(world.radius, scale);
  world.shape(land);
  return land;
}

/** @param {Pixels} pixels @param {number} size @returns {Promise<Pixels>} */
async function shrink(pixels, size) {
  const data = new Uint8ClampedArray(await toSharp(pixels).resize(size).raw().toBuffer());
  return { data, width: size, height: size };
}

/** Saves at the best quality that fits. @param {string} file @param {Pixels} pixels @param {number} maxBytes */
async function saveWithin(file, pixels, maxBytes) {
  const options = (/** @type {number} */ quality) => ({ quality, alphaQuality: 80, effort: 4, smartSubsample: true });
  let [fits, tooLarge] = [28, 92];
  while (tooLarge - fits > 2) {
    const quality = (fits + tooLarge) / 2;
    if ((await toSharp(pixels).webp(options(quality)).toBuffer()).length <= maxBytes) fits = quality;
    else tooLarge = quality;
  }
  await saveImage(file, pixels, options(fits));
}

/** @param {number[][]} places */
const rounded = (places) => places.map((place) => place.map(Math.round));

export async function generate() {
  const sisters = Object.fromEntries(WORLDS.map((world) => [world.name, renderMap(world, shapeLand(world, SCALE.sister))]));
  /** @type {Record<string, object>[]} */
  const [planets, views] = [{}, {}];
  for (const world of WORLDS) {
    const { name, radius, gates } = world;
    const extent = radius + RIM;
    const land = shapeLand(world, SCALE.land);
    const map = renderMap(world, land);
    await saveWithin(`${name}.webp`, await shrink(map, Math.round(2 * extent * SCALE.map)), MAX_BYTES.map);
    await saveWithin(`${name}-small.webp`, roundOff(await shrink(map, SMALL_SIZE), world), MAX_BYTES.small);
    planets[name] = { radius, extent, gates, glints: rounded(land.glints), eyes: rounded(land.eyes), glows: rounded(land.glows) };

    for (const [index, view] of world.views.entries()) {
      const key = `view-${name}-${index + 1}`;
      const { picture, glints, glows } = renderView(view, land, sisters, 1.5 * VIEW_SIZE);
      await saveWithin(`${key}.webp`, await shrink(picture, VIEW_SIZE), MAX_BYTES.view);
      views[key] = { glints: rounded(glints), glows: rounded(glows) };
    }
  }
  await saveManifest("planets.json", planets);
  await saveManifest("views.json", views);
}
