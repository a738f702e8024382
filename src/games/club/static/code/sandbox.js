// Runs a pupil's program in a worker within a sandboxed frame. All that it gets is sights, and nothing that it says
// is trusted.

import { workerSource } from "./compile.js";

/** @import { Fault } from "./mistakes.js" */

// In ms.
const STARTING_PATIENCE = 8000;
/** The worker itself ends a loop sooner, and then knows the line. */
const ANSWERING_PATIENCE = 900;

/**
 * @typedef {object} Listener
 * @property {(orders: Record<string, unknown>) => void} ordered
 * @property {(lines: unknown[]) => void} logged
 * @property {(fault: Fault) => void} failed The program has been stopped.
 */

export class Sandbox {
  #address;
  #listener;
  #frame = document.createElement("iframe");
  /** @type {Promise<string[]> | null} The worker's own scripts, once the frame has loaded too. */
  #runtime = null;
  /** @type {MessagePort | null} */
  #port = null;
  #isBusy = false;
  #timer = 0;

  /**
   * @param {string} address Of the frame.
   * @param {Listener} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    document.body.append(this.#frame);
  }

  /**
   * It throws a `Mistake` if the code cannot be run at all.
   * @param {string} code
   */
  start(code) {
    this.stop();
    const source = workerSource(code);
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#hear(data);
    this.#await(STARTING_PATIENCE, "no-sandbox");
    this.#runtime ??= this.#load();
    const send = (/** @type {string[]} */ runtime) => this.#port === port1 && this.#tellFrame(source(runtime), port2);
    this.#runtime.then(send, () => this.#fail({ kind: "no-sandbox" }));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#port?.close();
    this.#port = null;
    this.#tellFrame("");
  }

  /**
   * A program that is still busy with the last one skips it.
   * @param {object} sight
   */
  show(sight) {
    if (!this.#port || this.#isBusy) return;
    this.#await(ANSWERING_PATIENCE, "too-slow");
    this.#port.postMessage(sight);
  }

  async #load() {
    const loading = new Promise((resolve) => this.#frame.addEventListener("load", resolve, { once: true }));
    this.#frame.src = this.#address;
    const read = async (/** @type {string} */ file) => (await fetch(new URL(file, import.meta.url))).text();
    const runtime = await Promise.all(["worker/vocabulary.js", "worker/main.js"].map(read));
    await loading;
    return runtime;
  }

  /** @param {any} answer */
  #hear(answer) {
    clearTimeout(this.#timer);
    this.#isBusy = false;
    if (Array.isArray(answer?.lines)) this.#listener.logged(answer.lines);
    if (answer?.fault) this.#fail(answer.fault);
    else if (answer?.orders) this.#listener.ordered(answer.orders);
  }

  /**
   * @param {number} patience
   * @param {string} kind Of the fault that it is if no answer comes.
   */
  #await(patience, kind) {
    this.#isBusy = true;
    this.#timer = setTimeout(() => this.#fail({ kind }), patience);
  }

  /** @param {Fault} fault */
  #fail(fault) {
    if (fault.kind === "no-sandbox") this.#runtime = null;
    this.stop();
    this.#listener.failed(fault);
  }

  /**
   * @param {string} source Empty to end the worker, and start none.
   * @param {MessagePort[]} ports
   */
  #tellFrame(source, ...ports) {
    this.#frame.contentWindow?.postMessage(source, "*", ports);
  }
}
