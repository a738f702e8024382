// Trades looks for speed on a slow device.
//
// While over a fifth of the frames are late, the level goes up. Level 1 is lean: ambient shapes are left out. Each
// level after that lowers the resolution of a dense screen. After 20 s with no frame late the painter goes down a
// level. It waits twice as long each time, so a device that is on the edge settles.
//
// Saving power can slow the screen itself at any time. So before the level goes up, the painter rests for a few frames,
// and learns the screen's pace anew from those.

const LEAN_LEVEL = 1;
const MAX_LEVEL = 4;
/** The share of the resolution that each further level keeps. */
const RESOLUTION_STEP = 0.75;
/** In canvas pixels to a CSS pixel. Below it, scaling the pane up costs more than is saved. */
const MIN_RATIO = 1;

// In ms: the bounds of what counts as the screen's own pace.
const FASTEST_PACE = 16;
const SLOWEST_PACE = 40;
/** A frame is late if it takes this many times the screen's pace. */
const LATE_FACTOR = 1.5;

/** A late frame adds 1 to the strain, and any other takes this off. They balance when a fifth are late. */
const RELIEF = 0.25;
const MAX_STRAIN = 15;
/** When a frame is late, at most this much of the relief that earlier frames earned is kept. */
const MAX_CREDIT = 20;
const RESTING_FRAMES = 4;
/** The relief of 20 s at 60 frames a second. */
const FIRST_PATIENCE = 20 * 60 * RELIEF;

class Quality {
  lean = false;
  /** Canvas pixels to a CSS pixel. */
  ratio = 1;
  /** Nothing is to be painted in this frame. */
  isResting = false;

  #level = 0;
  #strain = 0;
  /** How much relief must build up before the level goes down. */
  #patience = FIRST_PATIENCE;
  /** The shortest frame since the last rest began. */
  #pace = SLOWEST_PACE;
  #paceBeforeRest = 0;
  #restsLeft = 0;
  #lastTime = -Infinity;

  /**
   * Call it at the start of each frame.
   * @param {number} time In ms.
   */
  note(time) {
    this.#weigh(time - this.#lastTime);
    this.#lastTime = time;
    this.#chooseLevel();
    this.isResting = this.#restsLeft > 0;
    this.lean = this.#level >= LEAN_LEVEL;
    const lowered = devicePixelRatio * RESOLUTION_STEP ** (this.#level - LEAN_LEVEL);
    this.ratio = Math.min(devicePixelRatio, Math.max(MIN_RATIO, lowered));
  }

  /** @param {number} duration Of the last frame, in ms. */
  #weigh(duration) {
    this.#pace = Math.max(FASTEST_PACE, Math.min(this.#pace, duration));
    const isLate = duration > LATE_FACTOR * this.#pace;
    this.#strain = isLate ? Math.min(Math.max(this.#strain, -MAX_CREDIT), MAX_STRAIN) + 1 : this.#strain - RELIEF;
  }

  #chooseLevel() {
    if (this.#restsLeft > 0) {
      this.#restsLeft--;
      this.#strain = 0;
      if (this.#restsLeft === 0 && this.#pace < LATE_FACTOR * this.#paceBeforeRest) this.#level++;
    } else if (this.#strain > MAX_STRAIN && this.#level < MAX_LEVEL) {
      this.#restsLeft = RESTING_FRAMES;
      this.#paceBeforeRest = this.#pace;
      this.#pace = SLOWEST_PACE;
    } else if (this.#level > 0 && this.#strain < -this.#patience) {
      this.#level--;
      this.#strain = 0;
      this.#patience *= 2;
    }
  }
}

export const quality = new Quality();
