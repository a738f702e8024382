// Reads a colour in any of the forms that a sketch can give it in.

import { hexOf } from "./color-names.js";
import { HSB, HSL, RGB } from "./constants.js";
import { warn } from "./news.js";
import { pen } from "./pen.js";

/** @typedef {number[]} Shares Red, green, blue and opacity, each from 0 to 1. */
/** @typedef {(first: any, second?: any, third?: any, fourth?: any) => number} Reader */

const MOST_KNOWN_TEXTS = 500;

/** @type {Record<string, number[]>} In each mode, the greatest value of each part. */
export const maxes = { [RGB]: [255, 255, 255, 255], [HSB]: [360, 100, 100, 1], [HSL]: [360, 100, 100, 1] };
const USUAL_MAXES = maxes[RGB];
/** @type {Map<string, number>} */
const known = new Map();

export class Color {
  /** @param {Shares} shares */
  constructor(shares) {
    this.shares = shares;
    this.levels = shares.map(level);
    this.maxes = maxes[pen.colorMode];
  }

  /** @type {(part: number, share: number) => void} */
  #set(part, share) {
    this.shares[part] = clamp(share);
    this.levels[part] = level(share);
  }

  /** @param {number} value */
  setRed(value) {
    this.#set(0, value / maxes[RGB][0]);
  }

  /** @param {number} value */
  setGreen(value) {
    this.#set(1, value / maxes[RGB][1]);
  }

  /** @param {number} value */
  setBlue(value) {
    this.#set(2, value / maxes[RGB][2]);
  }

  /** @param {number} value */
  setAlpha(value) {
    this.#set(3, value / this.maxes[3]);
  }

  toString() {
    return `rgba(${this.levels.slice(0, 3)},${this.shares[3]})`;
  }
}

/** @type {Reader} As 0xRRGGBBAA. The two usual forms have ways of their own, as they come for nearly every shape. */
export function packed(first, second, third, fourth) {
  if (typeof first === "string" && third === undefined) return known.get(first) ?? learn(first);
  if (typeof first !== "number" || maxes[pen.colorMode] !== USUAL_MAXES) {
    return pack(sharesOf(first, second, third, fourth));
  }
  if (third === undefined) return byte(first) * 0x1010100 + byte(second ?? 255);
  return byte(first) * 0x1000000 + (byte(second) << 16) + (byte(third) << 8) + byte(fourth ?? 255);
}

/** @type {(first: any, second?: any, third?: any, fourth?: any) => Shares} */
export function sharesOf(first, second, third, fourth) {
  if (first instanceof Color) return [...first.shares];
  if (Array.isArray(first)) return sharesOf(first[0], first[1], first[2], first[3]);
  const most = maxes[pen.colorMode];
  if (third !== undefined) {
    const parts = [first, second, third, fourth ?? most[3]].map((value, part) => clamp(value / most[part]));
    return fromMode(pen.colorMode, parts);
  }
  if (typeof first === "number") {
    const grey = clamp(first / most[2]);
    return [grey, grey, grey, clamp((second ?? most[3]) / most[3])];
  }
  const shares = typeof first === "string" ? parse(first.trim().toLowerCase()) : undefined;
  if (!shares) warn("no-color", first);
  return shares ?? [1, 1, 1, 1];
}

/** @type {(mode: string, parts: number[]) => Shares} */
export function fromMode(mode, parts) {
  if (mode === RGB) return parts;
  const [hue, saturation, light, opacity] = parts;
  const brightness = mode === HSB ? light : light + saturation * Math.min(light, 1 - light);
  const chroma = mode === HSB ? brightness * saturation : 2 * (brightness - light);
  const channel = (/** @type {number} */ offset) => {
    const sixth = (offset + 6 * hue) % 6;
    return brightness - chroma * clamp(Math.min(sixth, 4 - sixth));
  };
  return [channel(5), channel(3), channel(1), opacity];
}

/** @type {(mode: string, shares: Shares) => number[]} */
export function inMode(mode, shares) {
  if (mode === RGB) return shares;
  const [red, green, blue, opacity] = shares;
  const brightness = Math.max(red, green, blue);
  const chroma = brightness - Math.min(red, green, blue);
  const strongest = shares.indexOf(brightness);
  const sixths = 2 * strongest + (shares[(strongest + 1) % 3] - shares[(strongest + 2) % 3]) / (chroma || 1);
  const light = mode === HSB ? brightness : brightness - chroma / 2;
  const fullChroma = mode === HSB ? brightness : 2 * Math.min(light, 1 - light);
  return [(sixths / 6 + 1) % 1, chroma && chroma / fullChroma, light, opacity];
}

/** @param {string} text */
function learn(text) {
  if (known.size >= MOST_KNOWN_TEXTS) known.clear();
  const color = pack(sharesOf(text));
  known.set(text, color);
  return color;
}

/** @type {(text: string) => Shares | undefined} */
function parse(text) {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(hexOf(text) ?? text)?.[1];
  if (digits) {
    const pairs = (digits.length < 6 ? digits.replace(/./g, "$&$&") : digits).padEnd(8, "f").match(/../g) ?? [];
    return pairs.map((pair) => parseInt(pair, 16) / 255);
  }
  if (text === "transparent") return [0, 0, 0, 0];
  const [, mode, list] = /^(rgb|hsl|hsb)a?\((.*)\)$/.exec(text) ?? [];
  const values = list?.split(",") ?? [];
  const most = mode === RGB ? [255, 255, 255, 1] : [360, 100, 100, 1];
  const parts = most.map((max, part) => parseFloat(values[part] ?? "1") / (values[part]?.includes("%") ? 100 : max));
  return values.length >= 3 && parts.every(Number.isFinite) ? fromMode(mode, parts.map(clamp)) : undefined;
}

/** @param {Shares} shares */
function pack(shares) {
  return shares.reduce((color, share) => color * 256 + level(share), 0);
}

/** @param {number} share */
function level(share) {
  return byte(255 * share);
}

/** @param {number} value */
function byte(value) {
  if (value >= 255) return 255;
  return value > 0 ? (+value + 0.5) | 0 : 0;
}

/** @param {number} share */
export function clamp(share) {
  return share > 0 ? Math.min(share, 1) : 0;
}
