// Gives up ambient effects, then sharpness, while over a fifth of frames are late.

let [level, strain, patience, last] = [0, 0, 300, -1e9];
/** In ms. Saving power makes all frames long, and none late. */
let shortest = 40;

export const quality = {
  lean: false,
  /** Canvas pixels to a CSS pixel. */
  ratio: 1,
  /** @param {number} time */
  note(time) {
    shortest = Math.max(16, Math.min(shortest, time - last));
    strain = time - last > 1.5 * shortest ? Math.max(strain, -20) + 1 : strain - 0.25;
    last = time;
    if (strain > 15) [level, strain] = [Math.min(level + 1, 4), 0];
    if (level && strain < -patience) [level, strain, patience] = [level - 1, 0, 2 * patience];
    this.lean = level > 0;
    this.ratio = Math.min(devicePixelRatio, Math.max(0.75, devicePixelRatio * 0.75 ** (level - 1)));
  },
};
