// The game's own time, and what waits for it.

/** @typedef {{due: number, period: number, action: Function, values: unknown[]}} Timer */

/** In ms since the sketch began. */
export let now = 0;
/** @type {Map<unknown, Timer>} */
export const timers = new Map();

/** @param {number} time In ms. */
export function passTime(time) {
  now = time;
  if (timers.size === 0) return;
  const due = [...timers].filter(([, timer]) => timer.due <= now);
  due.sort(([, first], [, second]) => first.due - second.due);
  for (const [id, timer] of due) {
    // An interval can be shorter than a frame, and any action can clear it.
    while (timers.has(id) && timer.due <= now) {
      if (timer.period) timer.due += timer.period;
      else timers.delete(id);
      timer.action(...timer.values);
    }
  }
}
