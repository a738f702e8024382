// The server's time in steps, as near as frames can tell it.

const STEPS_PER_MS = 0.06;
/** In steps: a little more than the time between heartbeats. This long after a frame, the clock stops. */
const MAX_GUESS = 150;
/** An offset by which any frame is early, so that the first one sets the clock. */
const UNSET = 1e12;
/** In steps. A frame that is this early shows that the clock is wrong, and sets it at once. */
const FAR_EARLY = 4;
/** The network can only delay a frame, so an early one says more about the time than a late one. */
const EARLY_WEIGHT = 1 / 8;
const LATE_WEIGHT = 1 / 40;

export class Clock {
  /** In steps: how far the page's time is ahead of the server's. */
  #offset = UNSET;
  /** The step at which time stands still. */
  #limit = 0;

  /**
   * Takes note of a frame that has just come.
   * @param {number} step
   */
  hear(step) {
    const lateness = performance.now() * STEPS_PER_MS - step - this.#offset;
    this.#offset += lateness * weightOf(lateness);
    this.#limit = step + MAX_GUESS;
  }

  /** Time stands still until the next frame. */
  stop() {
    this.#limit = this.at();
  }

  /**
   * @param {number} [time] In ms.
   * @returns {number} The step, with its fraction.
   */
  at(time = performance.now()) {
    const guess = time * STEPS_PER_MS - this.#offset;
    return Math.max(0, Math.min(guess, this.#limit));
  }
}

/**
 * The share of a frame's lateness that the clock takes on. It is small, or jitter would shake the picture.
 * @param {number} lateness
 */
function weightOf(lateness) {
  if (lateness < -FAR_EARLY) return 1;
  return lateness < 0 ? EARLY_WEIGHT : LATE_WEIGHT;
}
