// Flies the seat's ship by a pupil's program: it starts a mission, passes sights and orders on, and knows when to stop.

import { Sandbox } from "./sandbox.js";
import { Mistake } from "./syntax.js";

/** @import { Fault } from "./mistakes.js" */

/** In sights. A lost start is repeated after this long, and the pupil has this long to pick, or to see a game over. */
const WAITING_TIME = 20;
/** In answers: a program that has given no order in this many does nothing. */
const IDLE_TIME = 10;

/**
 * @typedef {object} Listener
 * @property {(orders: object) => void} send
 * @property {(lines: unknown[]) => void} logged
 * @property {(fault?: Fault) => void} stopped
 * @property {() => void} idled
 */

export class Pilot {
  #listener;
  #sandbox;
  #isRunning = false;
  /** @type {number | null} None in a match. */
  #mission = null;
  /** Until it has, sights are still those of the last try. */
  #hasBegun = false;
  #sightsWaited = 0;
  /** Until the program's first order. */
  #idleAnswers = 0;
  /** @type {object} The orders that end the program's last. */
  #letGo = {};

  /**
   * @param {string} sandboxAddress
   * @param {Listener} listener
   */
  constructor(sandboxAddress, listener) {
    this.#listener = listener;
    this.#sandbox = new Sandbox(sandboxAddress, {
      ordered: (orders) => this.#pass(orders),
      logged: listener.logged,
      failed: (fault) => this.stop(fault),
    });
  }

  /**
   * @param {string} code
   * @param {number | null} mission
   */
  run(code, mission) {
    this.#mission = mission;
    this.#isRunning = true;
    this.#hasBegun = false;
    this.#sightsWaited = 0;
    this.#idleAnswers = 0;
    try {
      this.#sandbox.start(code);
      if (mission) this.#listener.send({ mission, start: true });
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.stop(error.fault);
    }
  }

  /**
   * A mission is set back to its start.
   * @param {Fault} [fault]
   */
  stop(fault) {
    if (this.#isRunning) this.#listener.send(this.#mission ? { mission: this.#mission } : this.#letGo);
    this.#end(fault);
  }

  /** @param {any} sight */
  see(sight) {
    if (!this.#isRunning || sight.paused) return;
    if (sight.mission) this.#followMission(sight);
    else if (sight.phase === "playing" && sight.ship) this.#sandbox.show(sight);
    else if (sight.game === "invaders" && sight.phase === "over") this.#sendAfterWaiting({ start: true });
    else if (sight.free?.length > 0 && !sight.character) this.#sendAfterWaiting({ character: "any" });
  }

  /** @param {Record<string, unknown>} orders */
  #pass({ move, aim, fire, burst, cloak, signal }) {
    this.#listener.send({ move, aim, fire, burst, cloak, signal });
    this.#letGo = { move: null, fire: false, burst: burst === undefined ? undefined : false };
    this.#idleAnswers += fire || `${move}` !== "0,0" ? Infinity : 1;
    if (this.#idleAnswers === IDLE_TIME) this.#listener.idled();
  }

  /** @param {any} sight */
  #followMission(sight) {
    const isOn = sight.mission.state === "running" && sight.mission.number === this.#mission;
    this.#hasBegun ||= isOn;
    if (isOn) this.#sandbox.show(sight);
    else if (this.#hasBegun) this.#end();
    else this.#sendAfterWaiting({ mission: this.#mission, start: true });
  }

  /** @param {object} orders */
  #sendAfterWaiting(orders) {
    this.#sightsWaited++;
    if (this.#sightsWaited % WAITING_TIME === 0) this.#listener.send(orders);
  }

  /** @param {Fault} [fault] */
  #end(fault) {
    this.#isRunning = false;
    this.#sandbox.stop();
    this.#listener.stopped(fault);
  }
}
