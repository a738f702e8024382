// Moments with each planet's own enemy.

import { polar, TURN } from "../sprites/paint/maths.js";
import { heading, pointOn } from "./stage.js";

/** @import { Point } from "../sprites/paint/maths.js" */
/** @import { Pose, Scene } from "./stage.js" */

/** @param {string} sprite @param {Point} at @param {number} scale @param {Point} target @returns {Pose} */
const facing = (sprite, at, scale, target) => ({ sprite, at, scale, turns: heading(at, target) });

/** @type {Scene} */
export function cannons(stage) {
  stage.ground("rock", [0, 0], 1.12, [155, 195]);
  /** @type {Point} */
  const shielded = [580, 210];
  stage.fly({ sprite: "fleet-admiral-green", at: shielded, scale: 2.3, turns: -0.13 }, -40);
  const posts = [facing("cannon", [150, 200], 1.9, shielded), facing("cannon", [530, 630], 2.5, shielded)];
  posts.forEach((cannon, index) => {
    stage.light(cannon.at, 110 * cannon.scale, "#ff3020");
    stage.put(cannon, { altitude: 30 });
    const [stopped, beat] = [pointOn(cannon, 300 / cannon.scale), { seconds: 1, phase: 0.25 + 0.5 * index }];
    stage.shoot("bullet-cannon", pointOn(cannon, 66), stopped, beat);
    stage.play({ sprite: "hit", at: stopped, scale: 1.6, ...beat });
  });
  stage.put({ sprite: "shield", at: shielded, scale: 2.4 });
  stage.fly({ sprite: "night-sniper-green", at: [230, 480], scale: 2, turns: -0.1 }, -40);
}

/** @type {Scene} */
export function volcano(stage) {
  /** @type {Point} */
  const crater = [450, 310];
  stage.ground("jungle", [0, 0], 1.35, crater);
  stage.light(crater, 470, "#ff6018");
  stage.put({ sprite: "lava-splash", at: [670, 650], scale: 0.85, turns: 0.3 });
  stage.put({ sprite: "explosion", at: crater, scale: 1.7 }, { time: 0.55 });
  stage.fly({ sprite: "ship-captain-purple", at: [260, 590], scale: 2.6, turns: 0.42 }, 60);
  for (const [index, turns] of [0.2, 0.6, 0.87, 0.04, 0.72].entries()) {
    const [travel, phase] = [polar(700, turns * TURN), (0.3 + 0.21 * index) % 1];
    const flight = { at: crater, travel, seconds: 3.4, phase };
    stage.play({ sprite: "bullet-cannon", scale: 3.4, turns, ...flight });
    stage.play({ sprite: "lava-bomb", scale: 1.1, spin: 1, ...flight });
  }
  // The bombs come out from under the pool, so that they do not pop into view.
  stage.play({ sprite: "lava-splash", at: crater, scale: 0.75, spin: 1, seconds: 20 });
}

/** @type {Scene} */
export function spiders(stage) {
  /** @type {Point} */
  const caught = [300, 490];
  stage.ground("desert", [-230, -60], 1.1);
  stage.put({ sprite: "web", at: caught, scale: 2.3, turns: 0.04 }, { altitude: 8 });
  stage.fly({ sprite: "engineer-purple", at: caught, scale: 2.3, turns: 0.4 });
  stage.put({ sprite: "web", at: caught, scale: 1.15, turns: 0.2 }, { opacity: 0.55 });
  stage.put(facing("spider", [555, 255], 3.2, caught), { altitude: 16 });
  const small = facing("spider", [660, 660], 1.6, caught);
  stage.shoot("web-shot", small.at, pointOn(small, 195), { scale: 1.6, seconds: 1.4, phase: 0.6 });
  stage.play({ ...small, seconds: 0.6 });
}

/** @type {Scene} */
export function storm(stage) {
  /** @type {Point} */
  const eye = [500, 290];
  stage.ground("ice", [-30, -110], 1);
  stage.light(eye, 420, "#204878");
  stage.fly({ sprite: "night-sniper-purple", at: [215, 575], scale: 2.7, turns: 0.43 }, 70);
  stage.fly({ sprite: "stealth-squad-purple", at: [520, 690], scale: 1.8, turns: 0.4 }, 60);
  stage.play({ sprite: "storm", at: eye, scale: 1.45, spin: 1, seconds: 7 });
  for (const [index, y] of [-40, 180, 380].entries()) {
    const phase = 0.25 + 0.25 * index;
    stage.play({ sprite: "snow", at: [1020, y], scale: 1.7, turns: -0.05, travel: [-1240, 420], seconds: 3, phase });
  }
}

/** @type {Scene} */
export function queen(stage) {
  stage.ground("hive", [0, 0], 1.1, [440, 260]);
  const boss = facing("boss", [440, 285], 1.95, [330, 700]);
  stage.light(boss.at, 440, "#ff9828");
  stage.put(boss, { altitude: 30 });
  const attackers = [
    facing("star-commander-green", [150, 610], 2, boss.at),
    facing("squadron-leader-green", [650, 660], 1.7, boss.at),
  ];
  attackers.forEach((ship, index) => {
    stage.fly(ship, index ? 40 : -40);
    const [wound, beat] = [pointOn(ship, 330 / ship.scale), { seconds: 1.2, phase: 0.45 + 0.4 * index }];
    stage.shoot("bullet-green", pointOn(ship, 62), wound, beat);
    stage.play({ sprite: "hit", at: wound, scale: 1.4, ...beat });
  });
  stage.shoot("bullet-acid", pointOn(boss, 130), [400, 960], { scale: 1.7, seconds: 1.6, phase: 0.3 });
}
