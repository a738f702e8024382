// The winged ships.

import { CARBON, IRON, lamp, STEEL } from "../paint/materials.js";
import { box, honeycomb, inset, line, oval, polygon, rim, slats, symmetric } from "../paint/shapes.js";

/** @import { Design } from "./hull.js" */

/** A crescent, with a gun in each horn. @type {Design} */
export function squadronLeader(hull, team) {
  hull.gun(8, 41, 33, 1, 1.7).frame(symmetric("8,8 -2,22 -22,24 -28,10"));
  hull.wing(polygon("-2,4 -4,17 3,25 32,30 22,37 -8,41 -24,30 -31,13 -22,4", team.round ? 2 : 0), 6, -0.5);
  hull.plate(polygon("-8,40 -24,30 -30,14 -24,14 -19,27 -6,35 14,36 14,39"), team.deep);
  hull.plate(polygon("-4,17 3,25 32,30 28,32.5 1,29 -8,19"), team.trim).flash(polygon("17,26 34,28 24,38 17,38"));
  hull.emblem(-10, 27.5, 4.4).engine(-35, 10, 5, 26, 8);
  hull.body(symmetric("46,0 30,5 10,9.5 -10,7 -27,3.5 -29,0", 2), 11, 8);
  hull.plate(symmetric("47,0 36,5 33,0"), team.trim).vent(box(-14, 0, 5, 2.3)).stripe(1, 0, 6);
  hull.canopy(16, 9, 4, 14.5).beacon(oval(-23, 0, 1.5), 15);
}

/** A jet with swept wings and canards. @type {Design} */
export function ltCommander(hull, team) {
  hull.gun(-6, 21, 18.5, 2).frame(symmetric("12,9 -18,17 -28,10"));
  hull.wing(polygon("30,3 20,14.5 16,14.5 18,3"), 2, 1, team.deep);
  hull.wing(polygon("14,6 -21,39 -31,40 -19,17 -20,6"), 5, 1);
  hull.plate(line("10,10 -21,38.5", 1.7), team.trim, 0.4).flash(polygon("-14,34 -20,42 -34,42 -28,32"));
  hull.plate(polygon("-19,18 -27,32 -23,31 -15.5,18"), team.deep, 0.3).emblem(-9, 20, 3.8);
  hull.engine(-38, 7, 5, 30, 7).wing(polygon("-23,11 -38,21 -43,20 -35,11"), 8, 1);
  hull.body(symmetric("47,0 32,4.6 12,8.5 -6,7 -28,2.4 -31,0", 2), 10, 7.5);
  hull.plate(symmetric("48,0 38,4 38,0"), CARBON, 0.2).stripe(3, 0, 6).stripe(-2, 0, 6).vent(box(-14, 0, 4, 2));
  hull.canopy(20, 9, 3.6, 13).beacon(oval(-24, 0, 1.3), 13);
}

/** Little more than a rail gun with a seat. @type {Design} */
export function nightSniper(hull, team) {
  hull.frame(symmetric("8,5 -8,13 -28,9"));
  hull.wing(polygon("2,6 -6,21 -41,33 -27,17 -26,6"), 4, 1.2, team.deep);
  hull.plate(polygon("1,8 -6.5,20.5 -39,32 -22,19 -14,8"), team.main).flash(polygon("-26,24 -23,29 -43,35 -33,23"));
  hull.emblem(-10, 16.5, 3.4).engine(-38, 0, 5.5, 18, 7);
  hull.solid(box(26, 0, 23, 1.4), team.glow, { base: 5, rise: 0.5 });
  hull.dome(box(27, 2.1, 25, 1.2), STEEL, 6, 1.2).solid(box(48.5, 2.8, 3.4, 1.7, 0.6), IRON, { base: 7, rise: 1 });
  hull.dome(slats(box(23, 0, 10.5, 4.8), 6.6, 0, 0.5), team.main, 7.5, 1.6);
  hull.body(symmetric("15,0 13,5.5 -4,10 -24,8 -28,0", 1), 9, 9).plate(box(5, 0, 10, 2.6), team.trim);
  hull.stripe(-18, 0, 6).canopy(-8, 7, 3.8, 13.5);
  hull.dome(box(6, 9.5, 6, 2, 1), IRON, 11, 2).beacon(oval(12.5, 9.5, 1.3, 1.8), 12);
}

/** A dart around one great engine. @type {Design} */
export function powerGlider(hull, team) {
  hull.wing(polygon("24,2 -8,12.5 -42,28 -25,10 -16,2"), 3, 2);
  hull.plate(line("14,5.5 -8,12 -41,27.5", 1.2), team.trim, 0.3).flash(polygon("-28,23 -44,31 -32,15"));
  hull.engine(-33, 0, 6.5, 20, 5);
  hull.body(symmetric("50,0 26,4 2,6.5 -14,5 -20,0", 2), 10, 6).plate(symmetric("51,0 35,4 32,0"), team.trim, 0.3);
  hull.stripe(-3, 0, 5).stripe(-8, 0, 5).canopy(13, 10, 3, 12.5);
}

/** A faceted flying wing. @type {Design} */
export function stealthSquad(hull, team) {
  hull.nozzles.push([-20, 10, 3], [-20, -10, 3]);
  hull.dome(box(-18, 10, 4, 4.4, 1), team.glow, 0, 2);
  const wing = symmetric("34,0 -10,47 -22,36 -11,24 -23,12 -15,5 -23,0");
  hull.solid(wing, team.deep, { base: 2, rise: 7, bevel: 16 }).panels(15, 0.94);
  hull.plate(polygon("30,0 -10,43 -17,36 -4,23 14,0 14,-4 26,-4"), team.main, 0.5);
  hull.plate(line("27,7.5 -10,47", 1), CARBON, 0.2).emblem(-5, 30.5, 3.4).flash(polygon("-5,43 -10,49 -24,36 -20,33"));
  hull.solid(polygon("8,11 0,16 -16,13.5 -16,8 0,7"), team.main, { base: 7, rise: 3, bevel: 4 });
  hull.vent(box(-10, 10.6, 4, 1.8), 0.9);
  hull.solid(symmetric("29,0 12,7 -8,4.5 -19,0"), team.main, { base: 8, rise: 5.5, bevel: 7 }).stripe(4, 0, 5);
  hull.plate(symmetric("23,0 14,5 10,4.6 15,0"), CARBON, -0.2).coat(line("19,0 13.5,3.6", 0.8), lamp(hull.accent));
}

/** A shroud that any ship might be under. @type {Design} */
export function veiled(hull, team) {
  hull.nozzles.push([-33, 0, 6]);
  hull.dome(oval(-31, 0, 5, 6), team.glow, 0, 4);
  const shroud = symmetric("50,0 30,22 2,37 -42,38 -26,24 -45,16 -29,8 -31,0", 5);
  /** @param {number} x @param {number} y */
  const folds = (x, y) => Math.abs(Math.sin(Math.atan2(y, 52 - x) * 15)) * Math.max(0, 30 - x) * 0.055;
  hull.solid(shroud, team.main, { base: 1, rise: 11, bevel: 22, round: true, warp: folds });
  hull.mottle((x, y) => (0.75 + x / 110) * (honeycomb(x, y, 6) < 0.35 ? 0.6 : 1)).plate(rim(shroud, 1.4, 1), team.trim);
  const hood = symmetric("42,0 26,15 2,15 -18,0", team.round ? 6 : 0);
  hull.solid(hood, team.deep, { base: 13, rise: 8, bevel: 11, round: team.round }).panels(14);
  hull.plate(inset(hood, 5), team.main).emblem(4, 0, 5.5);
  hull.plate(symmetric("36,0 25,10 16,10 20,0", 2), CARBON, -1.5).coat(line("28,2.6 23,6.5", 1.1), team.glow);
}
