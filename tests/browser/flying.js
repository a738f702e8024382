// Flies a ship by real keys, steering by what is on the screen.

import { pose, reckon } from "../../static/painter/motion.js";
import { CLIPPED, LIVELY, STAMP } from "../../static/painter/scene.js";
import { THUMBNAIL, until } from "./harness.js";

/** As of the server's last frame. A sting can pass at the same height, but is a stamp. */
export const babyX = (tab) => reckon([...tab.shapes()].find(([shape]) => shape.kind !== STAMP && shape.position[1] === 4 * 360)[0], tab.scene.step)[0];

const gameArea = (tab) => [...tab.shapes()].find(([shape]) => shape.flags & CLIPPED && shape.children[0]?.flags & LIVELY)?.[0];

export const camera = (tab) => gameArea(tab)?.children[0];

/** The number of the planet that the game area shows. */
export const planet = (tab) => Number([...tab.shapes(gameArea(tab))].find(([{ text }]) => /^\d [A-Z][a-z]+$/.test(text))?.[0].text[0]);

/** Where on its planet the player's ship is. */
export const position = (tab) => pose(camera(tab), tab.now).slice(0, 2).map((length) => -length);

/** Where the server had the ship at its last frame. While frames are late, `position` runs on to places that the ship never reaches. */
export const confirmedPosition = (tab) => reckon(camera(tab), tab.scene.step).slice(0, 2).map((length) => -length);

export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Steers toward wherever `goal` says, until `arrived`. The key for the longer way comes first. */
export async function fly(tab, goal, arrived, what) {
  const steer = async () => {
    if (arrived()) return true;
    // A slow pilot can be shot down by the cannons.
    if (tab.shows("Any")) await tab.keyboard.press("Enter");
    const [x, y] = camera(tab) ? goal().map((length, axis) => length - position(tab)[axis]) : [0, 0];
    const key = (distance, back, forth) => (Math.abs(distance) < 25 ? [] : [distance < 0 ? back : forth]);
    const keys = [...key(x, "KeyA", "KeyD"), ...key(y, "KeyW", "KeyS")];
    await tab.hold(...(Math.abs(x) < Math.abs(y) ? keys.reverse() : keys));
    return false;
  };
  await until(steer, what, 90).catch((cause) => {
    const place = camera(tab) ? `${confirmedPosition(tab)} on planet ${planet(tab)}, bound for ${goal()}` : "no place";
    throw new Error(`${cause.message}. The ship is at ${place}. The screen says: ${tab.texts().join(" | ")}`, { cause });
  });
  await tab.hold();
}

/** Each planet's up gate and down gate. */
export const GATES = [
  [[560, -480], [-560, 480]],
  [[-480, -640], [560, 580]],
  [[860, -260], [-860, 260]],
  [[-560, -540], [470, 620]],
  [[120, -620], [-120, 620]],
];

/** Flies through the gates into Bo's ship, whose place it reads off his own screen. */
export async function meetBo(tab, bo, isOver) {
  await until(() => camera(bo), "Bo to launch");
  const [bosPlanet, bosPlace] = [planet(bo), confirmedPosition(bo)];
  let [lastPlanet, isInGate] = [planet(tab), false];
  const goal = () => {
    const here = planet(tab);
    if (here === bosPlanet) return bosPlace;
    const gate = GATES[here][(bosPlanet - here + 5) % 5 <= 2 ? 0 : 1];
    // The gate that a ship came by works again only once it has been left.
    isInGate = here !== lastPlanet || (isInGate && distance(confirmedPosition(tab), gate) < 110);
    lastPlanet = here;
    return isInGate ? [0, 0] : gate;
  };
  await fly(tab, goal, isOver, "the ships to touch");
}

export const DRAW = "DRAW as the two Core Commanders were in battle!";

/** Bo, who takes Green's Core Commander and then does nothing. His window is small, to spare the processor. */
export async function sittingDuck(game, path) {
  const bo = await game.open(path, THUMBNAIL);
  await bo.join("Bo", "Green");
  await bo.button(/^Core Commander/).click();
  return bo;
}

/** The velocities, in units a second, of everything that moves. */
export const velocities = (tab) => [...tab.shapes()].map(([shape]) => `${shape.position.slice(2, 4).map((speed) => Math.round(speed / 4) + 0)}`);

/** Gives a function that puts exactly these fingers on the screen, each as [x, y] under its id. */
export async function fingers(tab) {
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const send = (type, fingers) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([id, [x, y]]) => ({ id: Number(id), x, y })) });
  let held = {};
  return async (wanted) => {
    const lifted = Object.entries(held).filter(([id]) => !wanted[id]);
    if (lifted.length) await send("touchEnd", lifted);
    if (Object.keys(wanted).length) await send(Object.keys(wanted).every((id) => held[id]) ? "touchMove" : "touchStart", Object.entries(wanted));
    held = wanted;
  };
}
