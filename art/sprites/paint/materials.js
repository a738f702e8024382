// What solid things are made of.

import { linear } from "./color.js";

/**
 * @typedef {object} Material
 * @property {import("./color.js").Color} color
 * @property {number} gloss From matt at 0 to glass at 1.
 * @property {number} metal How much of its look is mirrored sky.
 * @property {number} emission
 */

/** @param {string} hex @returns {Material} */
export const enamel = (hex, gloss = 0.45) => ({ color: linear(hex), gloss, metal: 0.25, emission: 0 });

/** @param {string} hex @returns {Material} */
export const metal = (hex, gloss = 0.6) => ({ color: linear(hex), gloss, metal: 0.85, emission: 0 });

/** @param {string} hex @returns {Material} */
export const glass = (hex) => ({ color: linear(hex), gloss: 1, metal: 0.7, emission: 0.12 });

/** @param {string} hex @returns {Material} */
export const lamp = (hex, emission = 1.4) => ({ color: linear(hex), gloss: 0.3, metal: 0, emission });

export const STEEL = metal("#b4bccc");
export const IRON = metal("#667088", 0.45);
export const CARBON = enamel("#262a3a", 0.25);
export const GOLD = metal("#ffc850", 0.8);
