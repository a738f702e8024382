// A jitter buffer: frames come unevenly, and are to be shown evenly, with no more delay than that takes.
//
// A frame that is late holds up those behind it, and so the buffer grows. It shrinks when every frame for a while has
// waited longer than it needed to.

// In ms.
const FRAME_TIME = 1000 / 60;
/** What is left of the shortest wait when the buffer shrinks. */
const MARGIN = 3;
const REVIEW_PERIOD = 1500;

/** In frames. A screen's pace that is this near a whole number of frames counts as that. */
const SNAP = 0.2;
/** With more than this waiting, the connection has stalled, and all but the last few are shown at once. */
const MOST_WAITING = 10;
const LEFT_AFTER_STALL = 2;

/** @template Frame */
export class Playout {
  /** @type {{frame: Frame, arrived: number}[]} */
  #waiting = [];
  #lastTime = 0;
  /** How many frames are due. */
  #credit = 0;
  #shortestWait = Infinity;
  #lastReview = 0;

  /**
   * @param {Frame[]} frames
   * @param {number} time In ms.
   * @returns Those that are too late to wait for their turn.
   */
  add(frames, time) {
    for (const frame of frames) this.#waiting.push({ frame, arrived: time });
    const overdue = this.#waiting.length > MOST_WAITING ? this.#waiting.length - LEFT_AFTER_STALL : 0;
    return this.#waiting.splice(0, overdue).map(({ frame }) => frame);
  }

  /**
   * @param {number} time That of the screen's frame, in ms.
   * @returns Those that are to be shown in it.
   */
  take(time) {
    const passed = (time - this.#lastTime) / FRAME_TIME;
    const isWhole = passed > 1 - SNAP && Math.abs(passed - Math.round(passed)) < SNAP;
    this.#lastTime = time;
    this.#credit += (isWhole ? Math.round(passed) : passed) + this.#review(time);
    const due = this.#waiting.splice(0, Math.floor(this.#credit));
    const isStarved = due.length < Math.floor(this.#credit);
    this.#credit = isStarved ? 0 : this.#credit - due.length;
    if (due.length > 0) this.#shortestWait = Math.min(this.#shortestWait, time - due[due.length - 1].arrived);
    return due.map(({ frame }) => frame);
  }

  /**
   * @param {number} time
   * @returns How many frames to catch up by.
   */
  #review(time) {
    if (time - this.#lastReview < REVIEW_PERIOD) return 0;
    const spare = Math.floor((this.#shortestWait - MARGIN) / FRAME_TIME);
    this.#lastReview = time;
    this.#shortestWait = Infinity;
    return Number.isFinite(spare) ? Math.max(0, spare) : 0;
  }
}
