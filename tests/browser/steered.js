// A scene with a steered shape and a flash, as a server would declare them.

import { Scene, STEERED, TRIGGERED } from "../../static/painter/scene.js";

export const [FLAGS, ID, POSITION, INSERT, FIRST_CHILD] = [11, 12, 14, 30, 32];
export const [KEYS, TOUCH, SPEED_FIELD, BOUNDS, RELOAD_FIELD, BURST] = [20, 21, 22, 23, 24, 25];
export const [SPEED, RADIUS, RELOAD] = [300, 1000, 36];
export const STICK = [0, 500, 12, 32];

export const quarters = (lengths) => lengths.map((length) => Math.round(4 * length));

export function steeredScene({ touch = STICK, radius = RADIUS, burst = [] } = {}) {
  const steered = [FLAGS, STEERED, POSITION, [0, 0, 0, 0], SPEED_FIELD, 4 * SPEED, BOUNDS, quarters([0, 0, radius]), KEYS, "KeyD ArrowRight,KeyS,KeyA,KeyW", TOUCH, touch, BURST, burst];
  const flash = [FLAGS, TRIGGERED, RELOAD_FIELD, RELOAD, KEYS, "KeyF Mouse", TOUCH, [500, 1000, -1, 32]];
  const scene = new Scene();
  scene.apply([100, INSERT, 0, FIRST_CHILD, steered, INSERT, 1, FIRST_CHILD + 1, flash], 100);
  return scene;
}
