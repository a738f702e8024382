// Moments between the two teams.

import { chance } from "../lib/random.js";
import { mix, polar, TURN } from "../sprites/paint/maths.js";
import { heading, pointOn, SIZE } from "./stage.js";

/** @import { Point } from "../sprites/paint/maths.js" */
/** @import { Scene, Stage } from "./stage.js" */

/** @type {Scene} */
export function dogfight(stage) {
  stage.ground("jungle", [-520, 470], 1.05);
  stage.fly({ sprite: "power-glider-green", at: [640, 650], scale: 1.5, turns: -0.22 }, -50);
  const hunter = stage.fly({ sprite: "squadron-leader-purple", at: [230, 560], scale: 3, turns: -0.118 }, 40);
  const prey = stage.fly({ sprite: "lt-commander-green", at: [560, 220], scale: 2.5, turns: -0.03 }, 70);
  const wound = pointOn(prey, -22, -14);
  stage.light(wound, 240, "#ff9040");
  stage.shoot("bullet-purple", pointOn(hunter, 56, -33), wound, { seconds: 1, phase: 0.3, scale: 2.4 });
  stage.play({ sprite: "hit", at: wound, scale: 2.2, seconds: 1, phase: 0.3 });
  for (const phase of [0.15, 0.65]) {
    stage.shoot("bullet-purple", pointOn(hunter, 56, 33), pointOn(hunter, 290, 33), { phase, scale: 2.4 });
  }
}

/** @type {Scene} */
export function capture(stage) {
  stage.ground("ice", [-330, 380], 1);
  stage.put({ sprite: "explosion", at: [640, 610], scale: 1.3 }, { time: 0.36 });
  stage.light([470, 320], 380, "#8a40e0");
  stage.fly({ sprite: "chief-officer-purple", at: [140, 190], scale: 1.7, turns: 0.1 }, 30);
  stage.fly({ sprite: "core-commander-purple", at: [490, 300], scale: 3.9, turns: -0.07 });
  const raider = stage.fly({ sprite: "power-glider-green", at: [275, 520], scale: 3, turns: -0.127 }, 50);
  const touch = pointOn(raider, 54);
  stage.light(touch, 210, "#ffb060");
  stage.put({ sprite: "hit", at: touch, scale: 3.6 }, { time: 0.17 });
  stage.put({ sprite: "sparkle-gold", at: touch, scale: 6, turns: 0.02 });
}

/** @type {Scene} */
export function warp(stage) {
  /** @type {Point} */
  const at = [460, 340];
  stage.ground("desert", stage.planets.desert.gates[0], 1.7, at);
  stage.light(at, 430, "#2090ff");
  stage.fly({ sprite: "ship-captain-green", at: [190, 610], scale: 2.5, turns: -0.125 }, 30);
  stage.fly({ sprite: "engineer-green", at: [560, 690], scale: 1.7, turns: -0.29 }, -50);
  stage.play({ sprite: "vortex-up", at, scale: 2.1, spin: 1, seconds: 5 });
  stage.play({ sprite: "gate-up", at, scale: 2.1 });
  stage.play({ sprite: "warp", at, scale: 2.5, seconds: 1.2, phase: 0.3 });
}

/** @param {Stage} stage @param {string} seed */
function starfield(stage, seed) {
  const random = chance(seed);
  stage.space();
  for (let star = 0; star < 26; star++) {
    const sprite = star % 3 ? "sparkle-blue" : "sparkle-gold";
    stage.put({ sprite, at: [SIZE * random(), SIZE * random()], scale: mix(0.2, 0.8, random() ** 3) });
  }
}

/** Two wedges, each behind its Core Commander's champion. @type {Scene} */
export function fleets(stage) {
  starfield(stage, "fleets");
  stage.globe("jungle", [740, 760], 330, [400, 400]);
  stage.globe("desert", [110, 100], 70, [400, 400]);
  stage.light([400, 400], 420, "#6070e0");
  const wedges = {
    purple: ["star-commander", "squadron-leader", "night-sniper", "stealth-squad", "core-commander", "engineer"],
    green: ["fleet-admiral", "ship-captain", "lt-commander", "power-glider", "chief-officer", "recon-drone"],
  };
  const places = [[-125, 0, 2.2], [-215, -170, 1.55], [-215, 170, 1.55], [-300, -305, 1.2], [-345, 0, 1.6], [-300, 305, 1.2]];
  Object.entries(wedges).forEach(([team, ships], side) => {
    const turns = side / 2 - 0.125;
    for (const [index, [x, y, scale]] of [...places.entries()].reverse()) {
      const at = pointOn({ sprite: "", at: [400, 400], scale: 1, turns }, x, y);
      stage.fly({ sprite: `${ships[index]}-${team}`, at, scale, turns }, 0, 0);
    }
  });
}

/** @type {Scene} */
export function solarSystem(stage) {
  const { context } = stage;
  /** @type {Point[]} */
  const [sun, hole] = [[275, 345], [560, 365]];
  starfield(stage, "system");
  stage.light(sun, 460, "#ff9838");
  /** Name, orbit, turns along it and radius. @type {[string, number, number, number][]} */
  const orbits = [
    ["rock", 300, 0.71, 42], ["hive", 385, 0.84, 50], ["desert", 320, 0.11, 76],
    ["ice", 440, 0.605, 52], ["jungle", 390, 0.315, 122],
  ];
  Object.assign(context, { strokeStyle: "#9fb4ff38", lineWidth: 1.5 });
  for (const [, orbit] of orbits) {
    context.beginPath();
    context.ellipse(400, 380, orbit, orbit * 0.68, 0, 0, TURN);
    context.stroke();
  }
  for (const [name, orbit, turns, radius] of orbits) {
    const [x, y] = polar(orbit, turns * TURN);
    stage.globe(name, [400 + x, 380 + y * 0.68], radius, sun);
  }
  stage.play({ sprite: "corona", at: sun, scale: 0.9, spin: 1, seconds: 40 });
  stage.play({ sprite: "star", at: sun, scale: 0.9, spin: -1, seconds: 90 });
  stage.play({ sprite: "black-hole", at: hole, scale: 0.9, turns: -heading(sun, hole), seconds: 0.7 });
}
