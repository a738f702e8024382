// The line to the room: it resumes the seat after any break, until the server refuses.

import { windowState } from "./input.js";
import { encode } from "./msgpack.js";
import { polling, socket } from "./transport.js";

const { room = "", page } = document.body.dataset;
const PROTOCOL = 1;
const [SEAT_TOKEN, RELOAD, COME_BACK] = [-1, -3, -5];
/** In ms. The server sends something every two seconds. */
const PATIENCE = 3000;
/** In ms: how long a socket that has never worked may hang. */
const SOCKET_PATIENCE = 2000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: any[]) => void} frame
 * @property {() => void} lost
 * @property {(reason: string, isFinal: boolean) => void} refused
 */

/**
 * `history.state` is this tab's, and survives a reload. This also takes a key out of the address bar.
 * @param {object} secrets
 */
const keep = (secrets) => history.replaceState({ ...history.state, ...secrets }, "", location.pathname);

export class Connection {
  /** @type {import("./transport.js").Line | undefined} */
  #line;
  #transport = socket;
  /** Since the last message. It starts high, as nothing is known to work. */
  #failures = Infinity;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    const key = /[#?&](?:host|key)=(\w{1,64})/.exec(location.href)?.[1];
    keep(key ? { key } : {});
    // A pasted private link loads no new page.
    window.onhashchange = () => location.reload();
    this.#after(0, () => this.#open());
  }

  /** @param {import("./msgpack.js").Packable} message */
  send(message) {
    this.#line?.send(encode(message));
  }

  #open() {
    const line = this.#transport(
      room,
      `?protocol=${PROTOCOL}`,
      (message) => line === this.#line && this.#receive(message),
      () => line === this.#line && this.#retry(),
    );
    this.#line = line;
    const { token = null, key = null } = history.state;
    this.send([page !== "", windowState(), token, key, location.origin, page === "replay"]);
    this.listener.opened();
    this.#after(this.#transport === socket && this.#failures > 99 ? SOCKET_PATIENCE : 3 * PATIENCE, () => this.#retry());
  }

  /** @param {any[]} message */
  #receive(message) {
    this.#failures = 0;
    this.#after(PATIENCE, () => {
      this.listener.lost();
      this.#after(PATIENCE, () => this.#retry());
    });
    if (message[0] >= 0) this.listener.frame(message);
    else if (message[0] === SEAT_TOKEN) keep({ token: message[1] });
    else {
      this.#close();
      if (message[0] === RELOAD) return this.#after(1000, () => location.reload());
      this.listener.refused(message[1], message[0] !== COME_BACK);
      if (message[0] === COME_BACK) this.#after(700, () => this.#open());
    }
  }

  #retry() {
    this.#close();
    this.listener.lost();
    // A way that has worked gets some tries before the other has its turn.
    if (this.#failures++ > 5) this.#transport = this.#transport === socket ? polling : socket;
    const isFallingBack = this.#transport === polling && this.#failures > 5;
    this.#after(isFallingBack ? 0 : Math.min(50 * 2 ** this.#failures, 2000), () => this.#open());
  }

  #close() {
    clearTimeout(this.#timer);
    this.#line?.close();
    this.#line = undefined;
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
