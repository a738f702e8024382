// The two liveries. Purple is dark with round marks and green is light with angular ones, for the colour-blind.

import { rgb } from "./paint/color.js";
import { enamel, lamp } from "./paint/materials.js";

export const PURPLE = {
  name: "purple",
  round: true,
  light: rgb("#b266ff"),
  main: enamel("#a25cff"),
  deep: enamel("#4f2aa0"),
  trim: enamel("#d8c2ff"),
  mark: enamel("#f6efff"),
  glow: lamp("#cf94ff"),
};

/** @type {Team} */
export const GREEN = {
  name: "green",
  round: false,
  light: rgb("#40f082"),
  main: enamel("#62f79c"),
  deep: enamel("#20b070"),
  trim: enamel("#effff3"),
  mark: enamel("#0b3d2b", 0.15),
  glow: lamp("#66ffa6"),
};

/** @typedef {typeof PURPLE} Team */

/** @template T @param {string} name @param {(team: Team) => T} make @returns {Record<string, T>} */
export const forBothTeams = (name, make) =>
  Object.fromEntries([PURPLE, GREEN].map((team) => [`${name}-${team.name}`, make(team)]));
