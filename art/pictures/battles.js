// Moments between the two teams.

import { chance } from "../lib/random.js";
import { mix, polar, TURN } from "../sprites/paint/maths.js";
import { heading, pointOn, SIZE } from "./stage.js";

/** @import { Point } from "../sprites/paint/maths.js" */
/** @import { Scene, Stage } from "./stage.js" */

/** @type {Scene} */
export function dogfight(stage) {
  stage.ground("jungle", [-520, 470], 1.05);
  stage.fly({ sprite: "power-glider-purple", at: [630, 620], scale: 1.7, turns: -0.24 }, -50);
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
  stage.light([630, 610], 230, "#ff7020");
  stage.put({ sprite: "explosion", at: [630, 610], scale: 1.3 }, { time: 0.34 });
  stage.light([470, 320], 380, "#8a40e0");
  stage.fly({ sprite: "chief-officer-purple", at: [140, 190], scale: 1.7, turns: 0.1 }, 30);
  stage.fly({ sprite: "core-commander-purple", at: [490, 300], scale: 3.9, turns: -0.07 });
  const raider = stage.fly({ sprite: "power-glider-green", at: [275, 520], scale: 3, turns: -0.127 }, 50);
  const touch = pointOn(raider, 54);
  stage.light(touch, 210, "#ffb060");
  stage.put({ sprite: "hit", at: touch, scale: 3.2 }, { time: 0.25 });
  stage.put({ sprite: "sparkle-gold", at: touch, scale: 6, turns: 0.02 });
}

/** @type {Scene} */
export function warp(stage) {
  /** @type {Point} */
  const at = [460, 340];
  stage.ground("desert", stage.planets.desert.gates[0], 1.7, at);
  stage.light(at, 400, "#1060ff");
  stage.fly({ sprite: "ship-captain-green", at: [190, 610], scale: 2.5, turns: -0.125 }, 30);
  stage.fly({ sprite: "engineer-green", at: [560, 690], scale: 1.7, turns: -0.29 }, -50);
  stage.play({ sprite: "vortex-up", at, scale: 2.1, spin: 1, seconds: 5 });
  stage.play({ sprite: "gate-up", at, scale: 2.1 });
  stage.play({ sprite: "warp", at, scale: 2.3, seconds: 1.2, phase: 0.27 });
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

/** All twelve ships in formation. @type {Scene} */
export function fleet(stage) {
  starfield(stage, "fleet");
  stage.context.filter = "blur(2px) brightness(0.62)";
  stage.globe("ice", [400, 1130], 640, [400, 0]);
  stage.context.filter = "none";
  stage.light([400, 380], 420, "#5048c0");
  /**
   * A purple ship, the green one opposite, their way from the middle, their height and their scale.
   * @type {[string, string, number, number, number][]}
   */
  const pairs = [
    ["star-commander", "fleet-admiral", 112, 165, 2],
    ["ship-captain", "squadron-leader", 285, 300, 1.55],
    ["lt-commander", "chief-officer", 195, 490, 1.4],
    ["night-sniper", "engineer", 325, 600, 1.2],
    ["power-glider", "stealth-squad", 140, 680, 1.25],
  ];
  /** @param {string} sprite @param {number} aside @param {number} y @param {number} scale */
  const join = (sprite, aside, y, scale) =>
    stage.fly({ sprite, at: [400 + aside, y], scale, turns: aside / 12000 - 0.25 }, 0, 0);
  for (const [purple, green, aside, y, scale] of pairs) {
    join(`${purple}-purple`, -aside, y, scale);
    join(`${green}-green`, aside, y, scale);
  }
  join("core-commander-purple", 0, 430, 2.3);
  join("recon-drone-green", 0, 700, 1.15);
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
    ["rock", 300, 0.71, 42], ["hive", 385, 0.84, 50], ["desert", 345, 0.135, 76],
    ["ice", 420, 0.635, 50], ["jungle", 390, 0.315, 116],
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
