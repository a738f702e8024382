// Flies a ship by real keys, steering by what is on the screen.

import { CLIPPED, pose } from "../../static/painter/scene.js";
import { until } from "./harness.js";

export const babyX = (tab) => pose([...tab.shapes()].find(([shape]) => shape.position[1] === 4 * 360)[0], tab.now)[0];

export const camera = (tab) => [...tab.shapes()].find(([shape]) => shape.flags & CLIPPED && shape.width === 1200)?.[0].children[0];

/** Where on its planet the player's ship is. */
export const position = (tab) => pose(camera(tab), tab.now).slice(0, 2).map((length) => -length);

/** The way from the player's ship to the label with this text, if there is one. */
export function wayTo(tab, text) {
  const lens = camera(tab);
  const found = [...tab.shapes()].find(([shape, parents]) => shape.text.startsWith(text) && parents.includes(lens));
  if (!found) return undefined;
  const chain = [...found[1].slice(found[1].indexOf(camera(tab))), found[0]];
  return chain.map((shape) => pose(shape, tab.now)).reduce(([x, y], [dx, dy]) => [x + dx, y + dy], [0, 0]);
}

/** `way` gives the way to go; `above` is how far above its thing the label is. */
export async function fly(tab, way, above, arrived, what) {
  const steer = async () => {
    if (arrived()) return true;
    const [x, y] = way() ?? [0, -above];
    const key = (distance, back, forth) => (Math.abs(distance) < 25 ? [] : [distance < 0 ? back : forth]);
    await tab.hold(...key(x, "KeyA", "KeyD"), ...key(y + above, "KeyW", "KeyS"));
    return false;
  };
  await until(steer, what, 40);
  await tab.hold();
}

export const warpTo = (tab, planet) =>
  fly(tab, () => wayTo(tab, `To ${planet}`), 110, () => [...tab.shapes()].some(([shape]) => shape.text === planet), planet);

/** Flies from Purple's first start into Green's Core Commander, whose player is Bo. */
export async function meetBo(tab, isOver) {
  await until(() => wayTo(tab, "To 2 Desert"), "the launch");
  await warpTo(tab, "2 Desert");
  await fly(tab, () => [-300, 0], 0, () => wayTo(tab, "To 3 Ice")[0] > 200, "the ship to leave the gate");
  await warpTo(tab, "3 Ice");
  await fly(tab, () => wayTo(tab, "Bo") ?? wayTo(tab, "To 2 Desert"), 60, isOver, "the ships to touch");
}

export const DRAW = "DRAW as the two Core Commanders were in battle!";

/** Bo, who takes Green's Core Commander and then does nothing. His window is small, to spare the processor. */
export async function sittingDuck(game, path) {
  const bo = await game.open(path, { viewport: { width: 400, height: 200 } });
  await bo.join("Bo", "Green");
  await bo.button(/^Core Commander/).click();
  return bo;
}
