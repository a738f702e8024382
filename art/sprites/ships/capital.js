// The four largest ships.

import { CARBON, GOLD, IRON, lamp, STEEL } from "../paint/materials.js";
import { around, box, line, oval, polygon, rim, ring, slats, symmetric, within } from "../paint/shapes.js";

/** @import { Design } from "./hull.js" */

/** A crown of eight points around a bare reactor. @type {Design} */
export function coreCommander(hull, team) {
  hull.engine(-39, 14.5, 4, 16, 1).gun(22, 44, 14, 2, 1.7);
  hull.frame(oval(0, 0, 30));
  const shortPoint = around(4, symmetric("46,0 31,8.5 18,6"), 0.5);
  hull.solid(shortPoint, team.main, { base: 3, rise: 5, bevel: 8 }).plate(rim(shortPoint, 0.8, 0.5), GOLD, 0.3);
  const longPoint = around(4, symmetric("49,0 33,10.5 18,8"));
  hull.solid(longPoint, team.main, { base: 4, rise: 6, bevel: 10 }).plate(rim(longPoint, 0.8, 0.5), GOLD, 0.3);
  hull.plate(around(4, symmetric("42,0 34,3.6 29,0")), team.trim);
  hull.solid(ring(17, 28), team.main, { base: 9, rise: 3, bevel: 4, round: team.round });
  hull.groove(around(16, box(23, 0, 7, 0.3), 0.5));
  hull.plate(around(8, team.round ? oval(22.5, 0, 2.2) : box(22.5, 0, 2, 2), 0.5), team.mark, 0.3);
  hull.solid(oval(0, 0, 17.5), CARBON, { base: 7, rise: 0.5 });
  hull.coat(around(24, box(14.5, 0, 1.6, 0.8)), team.glow);
  hull.dome(ring(16, 18.6), GOLD, 11, 1.3).dome(ring(27, 29), GOLD, 9.5, 1);
  hull.dome(oval(0, 0, 11.5), { ...team.glow, emission: 1.5 }, 9, 11.5, 9);
  hull.mottle((x, y) => 0.55 + 2.6 * Math.exp(-(x * x + y * y) / 30));
  hull.solid(around(8, symmetric("27,0 19,2.6 8.5,0")), GOLD, { base: 15, rise: 2.6 });
  hull.beacon(around(4, oval(35, 0, 1.7), 0.5), 8.5);
}

/** A star of blades, edged with gold. @type {Design} */
export function starCommander(hull, team) {
  hull.gun(4, 36, 19, 2, 1.8).gun(4, 30, 27, 1.5);
  hull.frame(symmetric("20,10 6,25 -12,24 -28,20 -30,0"));
  hull.wing(polygon("-4,10 -12,25 -42,37 -29,10"), 2, 1, team.deep);
  hull.plate(polygon("-15,24 -42,37 -37,28 -19,19"), team.main).flash(polygon("-33,35 -44,39 -37,25 -29,28"));
  const blade = polygon("21,6 13,21 24,47 1,35 -12,20 -12,6");
  hull.wing(blade, 6, -0.4).plate(line("18,11 12,21 23,46", 1.5), GOLD, 0.4).emblem(2, 24, 5);
  hull.vent(polygon("8,13 6,17 -7,17 -8,13"));
  hull.engine(-37, 12.5, 4.5, 22, 6).engine(-42, 0, 6, 20, 8);
  hull.body(symmetric("50,0 30,7 12,13 -8,11 -28,7 -30,0"), 10, 11);
  hull.plate(symmetric("47,0 28,3.6 8,7 -24,4"), team.trim).plate(line("49,0 30,7 12,13", 1.1), GOLD, 0.3);
  hull.vent(box(-20, 0, 4, 2.6)).canopy(20, 8, 3.4, 16.5);
  hull.solid(around(5, symmetric("11,0 3.3,2.6 -1,0")), GOLD, { base: 18, rise: 2.4 });
  hull.beacon(oval(0, 0, 2.4), 20.5, 2.4).beacon(line("8,32 14,38", 1), 7.5);
}

/** A terraced battleship. @type {Design} */
export function fleetAdmiral(hull, team) {
  hull.engine(-43, 15, 5.5, 18, 2).engine(-45, 0, 6, 18, 3);
  hull.frame(symmetric("40,0 38,5 -20,36 -30,30 -30,0"));
  hull.wing(polygon("49,3 43,8.5 8,25 4,23 -2,26 -1,30 -23,41 -37,32 -30,22 -30,3"), 5, 0.5);
  hull.plate(polygon("-8,31 -23,38.5 -33,31.5 -29,25 -16,25"), team.deep).flash(line("-11,33.5 -23,39.5", 1.4));
  hull.plate(line("47,4 42,7.5 10,22.5", 1.2), team.trim, 0.4).vent(box(-25, 18, 3.5, 3.6)).emblem(-22, 30.5, 4);
  hull.beacon(line("42,0 31,0", 1.2), 5);
  hull.solid(symmetric("31,0 27,4.5 -6,13 -34,11 -34,0"), team.deep, { base: 10, rise: 3, bevel: 2.5 }).panels(8);
  hull.coat(slats(line("20,5.6 -6,12", 0.5), 2.6), lamp("#ffe9b0"));
  hull.plate(symmetric("26,0 24,2.5 -6,9 -31,8"), team.main).stripe(2, 0, 6);
  hull.turret(-10, 20, 5.4, 10).turret(11, 0, 5.4, 14);
  hull.body(symmetric("-5,0 -9,6 -30,5.5 -32,0"), 15, 5, team.trim).vent(box(-27, 0, 2.6, 2.6));
  hull.solid(symmetric("-12,0 -16,12 -21,12.5 -22,0"), team.trim, { base: 18, rise: 2 });
  hull.plate(line("-14.3,0 -17,8", 0.8), lamp("#7fe0ff"), -0.2).plate(box(-20.5, 0, 0.9, 13), GOLD, 0.3);
}

/** A hammer-headed ram, with no guns. @type {Design} */
export function shipCaptain(hull, team) {
  hull.frame(symmetric("30,12 -30,15 -32,0"));
  hull.dome(line("20,13 -14,14", 2), STEEL, 3, 2).dome(slats(box(4, 14, 9, 3.2), 6), IRON, 3.5, 1.5);
  hull.wing(polygon("-6,8 -11,22 -17,37 -34,31 -32,8"), 4, 0.3).flash(polygon("-13,32 -36,27 -36,38 -15,39"));
  hull.engine(-41, 17, 6.5, 29, 7);
  hull.body(symmetric("26,8 6,10 -8,12 -33,9 -36,0", 2), 7, 10);
  hull.plate(box(-3, 0, 26, 4.6, 2), team.trim).vent(box(-22, 0, 5, 3)).stripe(15, 0, 8, 1.2);
  hull.dome(symmetric("47,0 44,16 37,32 30,32 30,0", 2), STEEL, 7, 3);
  hull.groove(around(48, box(42, 0, 12, 0.3)));
  const head = symmetric("42,0 39,16 33,34 19,33 18,17 21,0", team.round ? 3 : 0);
  hull.solid(head, team.main, { base: 9, rise: 2, camber: 4, round: team.round, warp: (_, y) => -0.003 * y * y });
  hull.panels(12, 0.2).plate(within(head, box(30, 31, 14, 3)), team.deep).emblem(28, 19, 5);
  hull.plate(symmetric("39,0 37,9 24,8 24,0"), team.trim).plate(line("34.5,0 33.5,6", 1.1), lamp("#7fe0ff"), -0.3);
  hull.beacon(line("23,30.5 29,30.5", 1.1), 11.5).canopy(-4, 6.5, 4, 13.5);
}
