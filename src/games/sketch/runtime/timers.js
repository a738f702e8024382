// Time, as a sketch asks for it.

import { now, timers } from "./clock.js";

/** In ms, as in a browser. */
const SHORTEST_PERIOD = 4;

let lastId = 0;

export const millis = () => now;
export const second = () => new Date().getSeconds();
export const minute = () => new Date().getMinutes();
export const hour = () => new Date().getHours();
export const day = () => new Date().getDate();
export const month = () => new Date().getMonth() + 1;
export const year = () => new Date().getFullYear();

/** @type {(action: Function, delay?: number, ...values: unknown[]) => number} */
export function setTimeout(action, delay, ...values) {
  return start({ due: now + (Number(delay) || 0), period: 0, action, values });
}

/** @type {(action: Function, delay?: number, ...values: unknown[]) => number} */
export function setInterval(action, delay, ...values) {
  const period = Math.max(SHORTEST_PERIOD, Number(delay) || 0);
  return start({ due: now + period, period, action, values });
}

/** @param {unknown} id */
export function clearTimeout(id) {
  timers.delete(id);
}

export const clearInterval = clearTimeout;

/** @param {import("./clock.js").Timer} timer */
function start(timer) {
  lastId++;
  if (typeof timer.action === "function") timers.set(lastId, timer);
  return lastId;
}
