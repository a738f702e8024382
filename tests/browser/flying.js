// Flies a ship by real keys, steering by what is on the screen.

import { CLIPPED, pose } from "../../static/painter/scene.js";
import { until } from "./harness.js";

const camera = (tab) => [...tab.shapes()].find(([shape]) => shape.flags & CLIPPED)?.[0].children[0];

/** Where on its planet the player's ship is. */
export const position = (tab) => pose(camera(tab), tab.now).slice(0, 2).map((length) => -length);

/** The way from the player's ship to the label with this text, if there is one. */
export function wayTo(tab, text) {
  const found = [...tab.shapes()].find(([shape, parents]) => shape.text.startsWith(text) && parents.includes(camera(tab)));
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
