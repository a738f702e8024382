// Composes the start screen's moments of play, and the medallions of all its pictures.

import { artPath, saveAvifTwin, saveManifest } from "../lib/output.js";
import { TURN } from "../sprites/paint/maths.js";
import { blankContext, PLANET_NAMES, readImage, readManifest, readSprites, reduced, saveCanvas } from "./assets.js";
import { capture, dogfight, fleet, solarSystem, warp } from "./battles.js";
import { cannons, queen, spiders, storm, volcano } from "./perils.js";
import { posed, SIZE, Stage } from "./stage.js";

/** @import { Canvas, SKRSContext2D as Context } from "@napi-rs/canvas" */
/** @import { Layer, Planet } from "./stage.js" */

const SCENES = [dogfight, capture, warp, cannons, volcano, spiders, storm, queen, fleet, solarSystem];
/** The view after each scene, of another planet than its neighbours in the ring. */
const VIEWS = [
  "desert-2", "rock-1", "ice-1", "hive-1", "ice-2", "jungle-2", "rock-2", "desert-1", "jungle-1", "hive-2",
];
const MEDALLION = 128;
const COLUMNS = 5;
const MAX_BYTES = { picture: 55_000, thumbnails: 60_000 };
const THUMBNAILS_AVIF_QUALITY = 37;

/**
 * A picture with its layers as they are when the game starts to play them.
 * @param {string} name @param {Layer[]} layers @param {Awaited<ReturnType<typeof readSprites>>} sprites
 */
export async function still(name, layers, sprites) {
  const context = blankContext(SIZE, SIZE);
  context.drawImage(await readImage(name), 0, 0);
  for (const { sprite, at: [x, y], scale, turns, travel: [right, down], spin, phase } of layers) {
    const pose = { scale, turns: turns + spin * phase };
    posed(context, { ...pose, at: [x + right * phase, y + down * phase] }, () => sprites.draw(context, sprite, phase));
  }
  return context.canvas;
}

/**
 * Its rim is added where it is shown.
 * @param {Context} context @param {Canvas} picture @param {number} left @param {number} top
 */
function medallion(context, picture, left, top) {
  const radius = MEDALLION / 2 - 2.5;
  posed(context, { at: [left + MEDALLION / 2, top + MEDALLION / 2], scale: 1 }, () => {
    context.beginPath();
    context.arc(0, 0, radius, 0, TURN);
    context.clip();
    context.drawImage(reduced(picture, MEDALLION), -radius, -radius, 2 * radius, 2 * radius);
  });
}

export async function generate() {
  /** @type {Record<string, Planet>} */
  const planets = await readManifest("planets.json");
  for (const name of PLANET_NAMES) planets[name].image = await readImage(name);
  const [nebula, sprites] = await Promise.all([readImage("nebula"), readSprites()]);

  /** @type {[string, Layer[]][]} */
  const ring = [];
  for (const [index, scene] of SCENES.entries()) {
    const stage = new Stage(planets, nebula);
    scene(stage);
    await saveCanvas(artPath(`play-${index + 1}.webp`), stage.context, MAX_BYTES.picture);
    ring.push([`play-${index + 1}`, stage.layers], [`view-${VIEWS[index]}`, []]);
  }

  const thumbnails = blankContext(COLUMNS * MEDALLION, (ring.length / COLUMNS) * MEDALLION);
  /** @type {Record<string, object>} */
  const manifest = {};
  for (const [index, [name, layers]] of ring.entries()) {
    const [left, top] = [(index % COLUMNS) * MEDALLION, Math.floor(index / COLUMNS) * MEDALLION];
    medallion(thumbnails, await still(name, layers, sprites), left, top);
    manifest[name] = { thumbnail: [left, top], layers };
  }
  await saveCanvas(artPath("thumbnails.webp"), thumbnails, MAX_BYTES.thumbnails);
  const { width, height } = thumbnails.canvas;
  await saveAvifTwin("thumbnails.webp", thumbnails.getImageData(0, 0, width, height), THUMBNAILS_AVIF_QUALITY);
  await saveManifest("pictures.json", manifest);
}
