// The parts that all ships are built from. A hull is mirrored, so a design gives only its starboard side.

import { CARBON, enamel, glass, IRON, lamp, STEEL } from "../paint/materials.js";
import { clamp } from "../paint/maths.js";
import { Relief } from "../paint/relief.js";
import { box, inset, line, oval, rim, slats, within } from "../paint/shapes.js";
import { PURPLE } from "../teams.js";

/** @import { Material } from "../paint/materials.js" */
/** @import { Shape } from "../paint/shapes.js" */
/** @typedef {(hull: Hull, team: import("../teams.js").Team) => void} Design */

const [CANOPY, GLEAM] = [glass("#1c78c8"), glass("#8cd8ff")];

export class Hull extends Relief {
  mirrored = true;
  team = PURPLE;
  /** The character's own colour. */
  accent = "#ffffff";
  /** @type {number[][]} */
  nozzles = [];

  /** The bare machinery that shows between the armour. @param {Shape} shape */
  frame(shape, base = 1) {
    return this.solid(shape, IRON, { base, rise: 1.5 }).panels(5, 0, 1.3);
  }

  /** Thin armour that droops towards its tip. @param {Shape} shape @param {number} base */
  wing(shape, base, slant = 0, material = this.team.main) {
    const droop = (/** @type {number} */ _, /** @type {number} */ y) => -0.004 * y * y;
    const form = { base: base + 2.4, rise: 1, bevel: 1.6, camber: 2.8, round: this.team.round, warp: droop };
    this.solid(shape, material, form).panels(15, slant);
    // Darker towards the tail and the root, which sets the wing off from the body above it.
    return this.mottle((x, y) => clamp(0.8 + 0.009 * x + 0.011 * y, 0.6, 1.15));
  }

  /** A thick body with a ridge along it. @param {Shape} shape @param {number} base @param {number} halfWidth */
  body(shape, base, halfWidth, material = this.team.main) {
    const { round } = this.team;
    const form = { base, rise: halfWidth * 0.55, bevel: halfWidth * (round ? 0.95 : 0.7), round };
    return this.solid(shape, material, form).panels(12);
  }

  /** @param {number} x Of the nozzle. @param {number} y @param {number} radius @param {number} long */
  engine(x, y, radius, long, base = 4) {
    this.nozzles.push(...(y ? [y, -y] : [0]).map((side) => [x, side, radius]));
    /** @param {number} from @param {number} to @param {number} width @param {Material} material */
    const drum = (from, to, width, material, rounding = 1) => {
      const warp = (/** @type {number} */ _, /** @type {number} */ at) =>
        0.8 * Math.sqrt(Math.max(0, width ** 2 - (at - y) ** 2));
      const outline = box(x + (from + to) / 2, y, (to - from) / 2, width, rounding);
      return this.solid(outline, material, { base, rise: 0.8, warp });
    };
    this.dome(oval(x + 0.6, y, 2.4, radius * 0.8), this.team.glow, base - 1, 2);
    drum(0, long, radius * 0.82, IRON).groove(slats(box(x + 5, y, 3, radius), 1.5, 0, 0.35));
    drum(0, 3, radius, STEEL);
    drum(7, long, radius * 1.05, this.team.trim, radius * 0.55).panels(9);
    return this.plate(box(x + 11, y, 1.5, radius * 1.2), this.team.deep, 0.3);
  }

  /** @param {number} from The breech. @param {number} to The muzzle. @param {number} y @param {number} base */
  gun(from, to, y, base, radius = 1.5) {
    this.dome(box((from + to) / 2, y, (to - from) / 2, radius), STEEL, base, radius);
    this.dome(box(to - 1.8, y, 1.8, radius * 1.35, 0.5), STEEL, base + 0.3, radius);
    const sleeve = box(from + (to - from) * 0.22, y, (to - from) * 0.22, radius * 1.6, 1);
    return this.dome(sleeve, IRON, base + 0.3, radius * 1.6).groove(slats(inset(sleeve, 0.6), 1.8, 0, 0.3));
  }

  /** @param {number} x @param {number} y @param {number} radius @param {number} base */
  turret(x, y, radius, base) {
    this.solid(oval(x, y, radius + 1), CARBON, { base, rise: 0.6 });
    for (const side of [-0.42, 0.42]) this.gun(x, x + radius * 3.1, y + side * radius, base + 1.5, radius * 0.22);
    const housing = box(x, y, radius, radius * 0.9, radius * (this.team.round ? 0.85 : 0.35));
    this.solid(housing, this.team.trim, { base: base + 2, rise: 2, round: this.team.round });
    return this.plate(box(x - 0.5, y, radius * 0.35, radius * 0.35, 0.6), enamel(this.accent), 0.3);
  }

  /** @param {number} x @param {number} halfLength @param {number} halfWidth @param {number} base */
  canopy(x, halfLength, halfWidth, base) {
    this.solid(oval(x, 0, halfLength + 1.4, halfWidth + 1), CARBON, { base, rise: 1 });
    this.dome(oval(x, 0, halfLength, halfWidth), CANOPY, base + 1, halfWidth);
    this.coat(oval(x + halfLength * 0.25, 0, halfLength * 0.35, halfWidth * 0.3), GLEAM);
    return this.plate(box(x - halfLength * 0.35, 0, 0.35, halfWidth), IRON, 0.2);
  }

  /** A grille in the latest solid. @param {Shape} shape */
  vent(shape, slant = 0) {
    return this.plate(shape, CARBON, -0.7).plate(slats(inset(shape, 0.4), 2, slant, 0.42), STEEL, 0.5);
  }

  /** A light in the character's own colour. @param {Shape} shape @param {number} base */
  beacon(shape, base, radius = 1.5) {
    this.solid(rim(shape, 0.7), CARBON, { base, rise: 0.6 });
    return this.dome(shape, lamp(this.accent), base, radius, radius * 0.7);
  }

  /** Paint in the character's own colour, on the latest solid. @param {Shape} shape */
  flash(shape) {
    return this.plate(shape, enamel(this.accent), 0.15);
  }

  /** The team's ring or square, on the latest solid. @param {number} x @param {number} y @param {number} radius */
  emblem(x, y, radius) {
    const outline = this.team.round ? oval(x, y, radius) : box(x, y, radius * 0.88, radius * 0.88);
    this.coat(rim(outline, radius * 0.16, radius * 0.16), this.team.mark);
    return this.coat(inset(outline, radius * 0.6), this.team.mark);
  }

  /** The team's arc or chevron, on the latest solid. @param {number} x @param {number} y @param {number} reach */
  stripe(x, y, reach, halfWidth = 1) {
    const arc = within(rim(oval(x - reach, y, reach), halfWidth), box(x, y, reach * 0.8, reach * 2));
    const chevron = line([[x - reach * 0.8, y - reach], [x, y], [x - reach * 0.8, y + reach]], halfWidth);
    return this.coat(this.team.round ? arc : chevron, this.team.mark);
  }
}
