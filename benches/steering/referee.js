// Judges each pilot's screens by what the server goes on to say.

import { reckon } from "../../static/painter/motion.js";
import { percentile } from "../percentile.js";
import { distance } from "./pilot.js";

// In u, as in the rules without their allowance for lag.
const TOUCH = 80;
const HIT = 45;
/** In steps. What has touched or hit must be gone by then, or the server has called it a miss. */
const PATIENCE = 21;
/** A ship that is gone this soon was gone on the server already, so a bullet through it counts for nothing. */
const NEWS_TIME = 9;
/** In u: verdicts are sorted by how far within reach the two came, up to each of these. */
const DEPTHS = [5, 10, 15, 20, 30, 80];
/** In u: misses are sorted by how far out of reach the server had the two at their nearest. */
const GAPS = [5, 10, 15, 20, 25, 30, 40, Infinity];
/** In steps before a frame: where the server's own distance is looked at. */
const LOOKS_BACK = [0, 0.5, 1, 1.5, 2, 2.5];

export class Referee {
  #verdicts = { touch: [], hit: [] };
  /** In pixels, for each frame of free flight. */
  #corrections = [];
  /** For each pilot: the last screen, and what has touched or hit on it and waits for its verdict. */
  #cases = new Map();

  watch(pilot, screen) {
    const { last, open = new Map() } = this.#cases.get(pilot) ?? {};
    this.#cases.set(pilot, { last: screen, open });
    this.#judge(open, screen?.camera === last?.camera ? screen : undefined);
    if (!screen) return;
    const suspect = (kind, shape, enemy, depth) => {
      if (depth < 0) return;
      if (!open.has(shape)) open.set(shape, { kind, enemy, since: screen.now, depth, gap: Infinity, course: courseOf(enemy), hasTurned: false });
      open.get(shape).depth = Math.max(open.get(shape).depth, depth);
    };
    for (const [enemy, place] of screen.enemies) {
      suspect("touch", enemy, enemy, TOUCH - distance(place, screen.ship));
      for (const [bullet, point] of screen.bullets) suspect("hit", bullet, enemy, HIT - distance(place, point));
    }
    if (screen.camera === last?.camera && screen.isFree) this.#corrections.push(correction(last, screen));
  }

  /** How many verdicts of this kind there are to go by. */
  count(kind) {
    return this.#verdicts[kind].filter(({ isVoid }) => !isVoid).length;
  }

  figures() {
    return {
      touches: summary(this.#verdicts.touch),
      hits: summary(this.#verdicts.hit),
      frames_of_free_flight: this.#corrections.length,
      correction_pixels_p99: percentile(this.#corrections, 0.99),
      correction_pixels_most: percentile(this.#corrections, 1),
    };
  }

  /** With no screen, the pilot's own ship is gone: that settles a touch, and says nothing of a bullet. */
  #judge(open, screen) {
    for (const [shape, suspect] of open) {
      const { kind, enemy, since, course } = suspect;
      suspect.hasTurned ||= screen?.now - since < NEWS_TIME && courseOf(enemy) !== course;
      if (screen) suspect.gap = Math.min(suspect.gap, gapOnServer(shape, suspect, screen));
      const isGone = !screen?.enemies.has(shape) && !screen?.bullets.has(shape);
      const isMissed = screen && screen.now - since > PATIENCE;
      const isVoid = kind === "hit" && (!screen || (!isGone && !screen.enemies.has(enemy) && screen.now - since < NEWS_TIME));
      if (!isGone && !isMissed && !isVoid) continue;
      open.delete(shape);
      this.#verdicts[kind].push({ ...suspect, isVoid, isMissed: !isGone });
    }
  }
}

const courseOf = (ship) => ship.position.slice(2, 4).join();

function gapOnServer(shape, { kind, enemy }, { step, camera }) {
  const place = (time) => (kind === "hit" ? reckon(shape, time) : reckon(camera, time).map((length) => -length));
  const distances = LOOKS_BACK.map((back) => distance(place(step - back), reckon(enemy, step - back)));
  return Math.min(...distances) - (kind === "hit" ? HIT : TOUCH);
}

function summary(verdicts) {
  const seen = verdicts.filter(({ isVoid }) => !isVoid);
  const missed = (some) => some.filter(({ isMissed }) => isMissed).length;
  const share = (some) => `${missed(some)} of ${some.length}`;
  const upTo = (most) => seen.filter(({ depth }) => DEPTHS.find((it) => depth <= it) === most);
  return {
    missed: share(seen),
    percent: Number(((100 * missed(seen)) / seen.length).toFixed(1)),
    void: verdicts.length - seen.length,
    target_had_turned: share(seen.filter(({ hasTurned }) => hasTurned)),
    by_depth: Object.fromEntries(DEPTHS.map((most) => [most, share(upTo(most))])),
    misses_by_gap: Object.fromEntries(GAPS.map((most) => [most, missed(seen.filter(({ gap }) => GAPS.find((it) => gap <= it) === most))])),
  };
}

/** How far the ship's move from one frame to the next is from what the held keys ask for, in pixels. */
function correction(last, { keys, ship, now, camera, pixelsToUnit }) {
  const way = [keys.has("KeyD") - keys.has("KeyA"), keys.has("KeyS") - keys.has("KeyW")];
  const stride = (-camera.speed * (now - last.now)) / 60 / (Math.hypot(...way) || 1);
  return pixelsToUnit * distance(ship, last.ship.map((length, axis) => length + stride * way[axis]));
}
