// The server's time in steps, as near as frames can tell it.

const STEPS_PER_MS = 0.06;
/** A little more than the time between heartbeats. Past it, everything stands still. */
const MAX_GUESS = 150;

export class Clock {
  #offset = 1e12;
  #latest = 0;

  /** Quick frames count most, so jitter does not shake the picture. @param {number} step */
  hear(step) {
    const lateness = performance.now() * STEPS_PER_MS - step - this.#offset;
    this.#offset += lateness / (lateness < -4 ? 1 : lateness < 0 ? 8 : 40);
    this.#latest = step;
  }

  /** @param {number} time As `performance.now()` gives it. */
  at(time) {
    return Math.max(0, Math.min(time * STEPS_PER_MS - this.#offset, this.#latest + MAX_GUESS));
  }
}
