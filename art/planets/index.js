// Paints the five planets from above, and two views from the surface of each.

import { saveAvifTwin, saveImage, saveManifest, toSharp } from "../lib/output.js";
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
const SCALE = { land: 1.25, map: 0.9 };
const SMALL_SIZE = 512;
const MAX_BYTES = { map: 420_000, small: 40_000, view: 50_000 };
/** Busy ground hides more than smooth ground does. @type {Record<string, number>} */
const MAP_AVIF_QUALITY = { rock: 56, jungle: 46, desert: 48, ice: 54, hive: 56 };
const SMALL_AVIF_QUALITY = 50;

/** Of the small jungle, what the front page has in view. static/style/front.css places it. */
const FRONT_CORNER = { left: 0, top: 166, width: 320, height: 346 };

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

/** @param {Pixels} globe */
async function saveFrontCorner(globe) {
  const data = new Uint8ClampedArray(await toSharp(globe).extract(FRONT_CORNER).raw().toBuffer());
  const corner = { data, width: FRONT_CORNER.width, height: FRONT_CORNER.height };
  await saveImage("front-planet.webp", corner, { quality: 60, alphaQuality: 80 });
  await saveAvifTwin("front-planet.webp", corner, 40);
}

/** @param {number[][]} places */
const rounded = (places) => places.map((place) => place.map(Math.round));

/** @param {World} world */
async function paintPlanet(world) {
  const { name, radius, gates } = world;
  const extent = radius + RIM;
  const land = new Land(radius, SCALE.land);
  world.shape(land);
  const map = await shrink(renderMap(world, land), Math.round(2 * extent * SCALE.map));
  const small = await shrink(map, SMALL_SIZE);
  await saveWithin(`${name}.webp`, map, MAX_BYTES.map);
  await saveAvifTwin(`${name}.webp`, map, MAP_AVIF_QUALITY[name]);
  const globe = roundOff(small, world);
  await saveWithin(`${name}-small.webp`, globe, MAX_BYTES.small);
  await saveAvifTwin(`${name}-small.webp`, globe, SMALL_AVIF_QUALITY);
  if (world === jungle) await saveFrontCorner(globe);
  const [glints, eyes, glows] = [land.glints, land.eyes, land.glows].map(rounded);
  return { world, land, small, entry: { radius, extent, gates, glints, eyes, glows } };
}

export async function generate() {
  const planets = [];
  for (const world of WORLDS) planets.push(await paintPlanet(world));
  await saveManifest("planets.json", Object.fromEntries(planets.map(({ world, entry }) => [world.name, entry])));

  // The views come last, because the planets hang in each other's skies.
  const sisters = Object.fromEntries(planets.map(({ world, small }) => [world.name, small]));
  /** @type {Record<string, object>} */
  const views = {};
  for (const { world, land } of planets) {
    world.dressForViews?.(land);
    for (const [index, view] of world.views.entries()) {
      const key = `view-${world.name}-${index + 1}`;
      const { picture, glints, glows } = renderView(view, land, sisters, 1.5 * VIEW_SIZE);
      await saveWithin(`${key}.webp`, await shrink(picture, VIEW_SIZE), MAX_BYTES.view);
      views[key] = { glints: rounded(glints), glows: rounded(glows) };
    }
  }
  await saveManifest("views.json", views);
}
