// Images that a game's own script paints from a stream of bytes. The script is fetched when it is first needed.

import { imageFile } from "./files.js";
import { boxOf } from "./pen.js";
import { NO_ID } from "./scene.js";
import { play } from "./sound.js";

/** @import { Moment } from "./paint.js" */
/** @import { Box, Pen, Place } from "./pen.js" */
/** @import { Shape } from "./scene.js" */

/**
 * What `new Player({ imageFile, play })` gives, where `Player` is the script's export.
 * @typedef {object} Player
 * @property {(bytes: any, shape: Shape) => void} take
 * @property {(pen: Pen, box: Box, shape: Shape, moment: Moment) => void} paint The box is in canvas pixels.
 */

/** In ms. A module that has failed to load stays failed until the page is loaded anew. */
const RELOAD_DELAY = 2000;

/** @type {WeakMap<Shape, {loading: Promise<Player>, player: Player | null, lastId: number}>} */
const streams = new WeakMap();

/** @param {Shape} shape */
export function feedCanvas(shape) {
  const stream = streams.get(shape) ?? { loading: load(shape), player: null, lastId: NO_ID };
  const { id, data } = shape;
  streams.set(shape, stream);
  if (id === stream.lastId) return;
  stream.lastId = id;
  stream.loading.then((player) => {
    stream.player = player;
    player.take(data, shape);
  });
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Moment} moment
 * @param {Place} place
 */
export function paintCanvas(pen, shape, moment, place) {
  streams.get(shape)?.player?.paint(pen, boxOf(shape, place), shape, moment);
}

/** @param {Shape} shape */
async function load({ address }) {
  const loading = import(document.body.dataset.scripts + address);
  loading.catch(() => setTimeout(() => location.reload(), RELOAD_DELAY));
  return new (await loading).Player({ imageFile, play });
}
