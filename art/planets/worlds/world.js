// What every planet's file describes.

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */
/** @import {View} from "../render/view.js" */

/**
 * @typedef {object} World
 * @property {string} name
 * @property {number} radius
 * @property {Point[]} gates Up, then down.
 * @property {string} air The colour of the atmosphere at the rim.
 * @property {string} sunlight
 * @property {string} skylight What lights the shadows.
 * @property {(land: Land) => void} shape
 * @property {(land: Land) => void} [dressForViews] Adds what the game draws over the map.
 * @property {View[]} views
 */

export {};
