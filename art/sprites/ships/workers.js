// The stout ships, none of which has a gun.

import { CARBON, enamel, IRON, lamp, STEEL } from "../paint/materials.js";
import { around, box, line, oval, polygon, ring, slats, symmetric, within } from "../paint/shapes.js";

/** @import { Design } from "./hull.js" */

/** An armoured tortoise. @type {Design} */
export function chiefOfficer(hull, team) {
  hull.engine(-41, 11, 5.5, 18, 2).frame(symmetric("34,8 26,22 6,32 -24,28 -31,12"));
  hull.dome(line("40,0 39,9 32,20", 2.4), STEEL, 3, 2.4);
  const shell = symmetric("36,0 30,21 9,37 -26,33 -35,17 -33,0", team.round ? 5 : 0);
  /** @param {string} outline */
  const scute = (outline) => {
    const warp = (/** @type {number} */ x, /** @type {number} */ y) => -0.007 * (x * x * 0.6 + y * y);
    const form = { base: 13, rise: 2.5, bevel: 3, round: team.round, warp };
    return hull.solid(within(polygon(outline), shell), team.main, form).panels(14, 0.3);
  };
  scute("38,11 24,34 13,37 8,14").stripe(25, 20, 5, 1.1);
  scute("6,14.5 11,40 -14,40 -12,14.5").emblem(-2, 23.5, 5.2).flash(box(0, 36, 14, 4));
  scute("-14,14.5 -16,40 -40,40 -40,12").vent(box(-23, 22, 4, 3.6));
  hull.body(symmetric("36,0 32,8 8,12 -14,12 -31,9 -33,0", 1), 11, 10, team.deep);
  hull.plate(symmetric("12,0 8,8 -13,8 -17,0"), team.trim, 1.2).flash(box(-3, 0, 9, 2.4)).vent(box(-24, 0, 3.6, 4.5));
  hull.canopy(22, 6.5, 5.2, 15.5).beacon(oval(-3, 0, 2.2), 19, 2.2);
}

/** A tug with two claws and a welding torch. @type {Design} */
export function engineer(hull, team) {
  hull.engine(-40, 10, 5, 18, 2).frame(symmetric("14,10 2,19 -30,17"));
  hull.dome(line("-4,14 6,29", 3.4), IRON, 5, 3.4).dome(line("-15,17 2,30", 1.3), STEEL, 5, 1.3);
  hull.solid(polygon("22,29 34,35 47,26 35,29.5 28,24"), STEEL, { base: 5, rise: 2.5 });
  hull.solid(polygon("21,22 29,12 45,16 33,17.5 28,26"), STEEL, { base: 5, rise: 2.5 });
  hull.body(polygon("1,24 20,18 28,21 28,29 20,33 3,35", 1), 8, 6);
  const band = box(20, 26, 4, 10);
  hull.flash(band).coat(slats(band, 4.4, 1), CARBON);
  hull.dome(oval(5, 29.5, 4.2), STEEL, 11, 2).plate(oval(5, 29.5, 1.7), CARBON, -0.5);
  hull.dome(line("-27,19 -14,19", 4.8), enamel(hull.accent), 7, 4.8).plate(slats(box(-20, 19, 6, 6), 8, 0, 0.2), IRON);
  hull.dome(line("16,0 29,0", 2.4, 1), STEEL, 6, 2).dome(oval(31, 0, 2), lamp("#9fe8ff", 2.5), 7, 2);
  hull.body(symmetric("21,0 18,10 4,15 -12,14 -31,12 -32,0", 1.5), 9, 11);
  hull.plate(box(-14, 0, 13, 8, 2), team.deep, -0.6).plate(box(-9, 0, 7, 7, 1.5), team.main, 1).emblem(-9, 0, 5);
  hull.vent(box(-22.5, 0, 3.4, 6)).canopy(9, 6.5, 6.5, 14);
}

/** A spiked mine with one eye, slung between four pods. @type {Design} */
export function reconDrone(hull, team) {
  hull.engine(-27, 0, 4, 12, 1);
  hull.solid(around(12, symmetric("31,0 17,3 17,0")), STEEL, { base: 1, rise: 3 });
  hull.dome(around(4, box(24, 0, 12, 3), 0.5), IRON, 4, 3).groove(around(4, slats(box(24, 0, 5, 4), 2, 0, 0.3), 0.5));
  const pod = team.round ? oval(35, 0, 9) : box(35, 0, 7.5, 8.6, 1.5);
  hull.solid(around(4, pod, 0.5), team.main, { base: 6, rise: 3, bevel: 3.5, round: team.round });
  hull.plate(around(4, oval(35, 0, 4.6), 0.5), enamel(hull.accent), -0.6);
  hull.dome(around(4, oval(35, 0, 2.2), 0.5), lamp("#ffb066"), 9, 2.2);
  hull.dome(oval(0, 0, 20), team.main, 5, 20, 14).groove(around(8, box(16, 0, 6, 0.35), 0.5));
  hull.plate(around(8, team.round ? oval(15.5, 0, 1.7) : box(15.5, 0, 1.5, 1.6)), team.mark, 0.5);
  hull.plate(ring(8.5, 11.3), team.trim).plate(oval(0, 0, 8.5), CARBON, -1.5);
  hull.dome(oval(1.5, 0, 5.4), lamp("#ff4a30"), 18, 5.4, 4).mottle((x, y) => 0.4 + 9 / (3 + (x - 2) ** 2 + y * y));
}
