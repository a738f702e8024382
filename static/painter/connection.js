// The socket to the room: it resumes the seat after any break, until the server refuses.

import { windowState } from "./input.js";
import { decode, encode } from "./msgpack.js";

const PROTOCOL = 1;
const [SEAT_TOKEN, REFUSAL, RELOAD] = [-1, -2, -3];
/** In ms. The server sends something every two seconds. */
const PATIENCE = 6000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: any[]) => void} frame
 * @property {() => void} lost
 * @property {(reason: string) => void} refused
 */

/**
 * `history.state` survives a reload, belongs to one tab, and works where storage is blocked.
 * It also takes the host key out of the address bar, where a projector would show it.
 * @param {object} secrets
 */
const keep = (secrets) => history.replaceState({ ...history.state, ...secrets }, "", location.pathname);

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;

  /** @param {string} room @param {boolean} watching @param {Listener} listener */
  constructor(room, watching, listener) {
    this.address = `${location.origin.replace("http", "ws")}${room}/ws?protocol=${PROTOCOL}`;
    this.watching = watching;
    this.listener = listener;
    const hostKey = new URLSearchParams(location.hash.slice(1)).get("host");
    keep(hostKey ? { hostKey: hostKey.slice(0, 64) } : {});
    this.#open();
  }

  /** @param {import("./msgpack.js").Packable} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encode(message));
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.send([this.watching, windowState(), history.state?.token ?? null, history.state?.hostKey ?? null]);
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => this.#receive(decode(data));
    socket.onclose = () => this.#retry();
    this.#after(PATIENCE, () => this.#retry());
  }

  /** @param {any[]} message */
  #receive(message) {
    this.#failures = 0;
    this.#after(PATIENCE, () => this.#retry());
    if (message[0] >= 0) this.listener.frame(message);
    else if (message[0] === SEAT_TOKEN) keep({ token: message[1] });
    else {
      this.#close();
      if (message[0] === REFUSAL) this.listener.refused(message[1]);
      if (message[0] === RELOAD) setTimeout(() => location.reload(), 1000);
    }
  }

  #retry() {
    this.#close();
    this.listener.lost();
    this.#after(Math.min(100 * 2 ** this.#failures++, 2000), () => this.#open());
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
