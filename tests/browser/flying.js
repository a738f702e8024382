// Flies a ship by real keys, steering by what is on the screen.

import { CLIPPED, pose } from "../../static/painter/scene.js";
import { until } from "./harness.js";

export const babyX = (tab) => pose([...tab.shapes()].find(([shape]) => shape.position[1] === 4 * 360)[0], tab.now)[0];

export const camera = (tab) => [...tab.shapes()].find(([shape]) => shape.flags & CLIPPED && shape.width === 1200)?.[0].children[0];

/** Where on its planet the player's ship is. */
export const position = (tab) => pose(camera(tab), tab.now).slice(0, 2).map((length) => -length);

/** Steers toward wherever `goal` says, until `arrived`. */
export async function fly(tab, goal, arrived, what) {
  const steer = async () => {
    if (arrived()) return true;
    const [x, y] = camera(tab) ? position(tab).map((length, axis) => goal()[axis] - length) : [0, 0];
    const key = (distance, back, forth) => (Math.abs(distance) < 25 ? [] : [distance < 0 ? back : forth]);
    await tab.hold(...key(x, "KeyA", "KeyD"), ...key(y, "KeyW", "KeyS"));
    return false;
  };
  await until(steer, what, 90);
  await tab.hold();
}

/** Flies from Purple's first start, through two up gates, into Green's Core Commander. */
export async function meetBo(tab, isOver) {
  const [jungleGate, desertGate, greensStart] = [[-480, -640], [860, -260], [331, 437]];
  let hasLeftGate = false;
  const goal = () => {
    const texts = tab.texts();
    if (!texts.includes("2 Desert")) return texts.includes("1 Jungle") ? jungleGate : greensStart;
    hasLeftGate ||= position(tab)[0] < desertGate[0] - 100;
    return hasLeftGate ? desertGate : [0, desertGate[1]];
  };
  await fly(tab, goal, isOver, "the ships to touch");
}

export const DRAW = "DRAW as the two Core Commanders were in battle!";

/** Bo, who takes Green's Core Commander and then does nothing. His window is small, to spare the processor. */
export async function sittingDuck(game, path) {
  const bo = await game.open(path, { viewport: { width: 400, height: 200 } });
  await bo.join("Bo", "Green");
  await bo.button(/^Core Commander/).click();
  return bo;
}
