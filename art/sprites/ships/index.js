// Every ship in both liveries.

import { painted, sculpt } from "../sprite.js";
import { forBothTeams } from "../teams.js";
import { coreCommander, fleetAdmiral, shipCaptain, starCommander } from "./capital.js";
import { ltCommander, nightSniper, powerGlider, squadronLeader, stealthSquad, veiled } from "./fighters.js";
import { Hull } from "./hull.js";
import { chiefOfficer, engineer, reconDrone } from "./workers.js";

/** @import { Sprite } from "../sprite.js" */

/** Name, design and the character's own colour. @type {[string, import("./hull.js").Design, string][]} */
export const FLEET = [
  ["core-commander", coreCommander, "#b45cff"],
  ["star-commander", starCommander, "#2fe3ff"],
  ["fleet-admiral", fleetAdmiral, "#ff3fc8"],
  ["ship-captain", shipCaptain, "#b8f52e"],
  ["squadron-leader", squadronLeader, "#12b3ad"],
  ["lt-commander", ltCommander, "#cdbcff"],
  ["chief-officer", chiefOfficer, "#b02a42"],
  ["night-sniper", nightSniper, "#a3a532"],
  ["engineer", engineer, "#ffd426"],
  ["power-glider", powerGlider, "#8a35e0"],
  ["stealth-squad", stealthSquad, "#ff8c26"],
  ["recon-drone", reconDrone, "#8f5a30"],
  ["veiled", veiled, "#ffffff"],
];

/** @type {Record<string, Sprite>} */
export const SHIPS = Object.assign(
  {},
  ...FLEET.map(([name, design, accent]) =>
    forBothTeams(name, (team) => {
      /** @param {Hull} hull */
      const build = (hull) => {
        design(Object.assign(hull, { team, accent }), team);
        return hull;
      };
      const sprite = painted({ size: 112, density: 2 }, (raster) => sculpt(raster, Hull, build));
      return { ...sprite, engines: () => build(new Hull([0, 0], 1)).nozzles };
    }),
  ),
);
