// The two ways to reach a room: a WebSocket, or the plain requests of src/web/polling.rs.

import { decode } from "./msgpack.js";

// What a message starts with.
const REFUSAL = -2;
const LINE_NAME = -4;

const HTTP_FORBIDDEN = 403;
const MAX_MESSAGES_PER_REQUEST = 32;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @typedef {object} LineListener
 * @property {(message: any[]) => void} hear
 * @property {() => void} fail
 */

export class SocketLine {
  #socket;
  /** @type {Bytes[]} What was sent before the socket opened. */
  #waiting = [];

  /**
   * @param {string} room The room's path.
   * @param {string} query
   * @param {LineListener} listener
   */
  constructor(room, query, listener) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${room}/ws${query}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#waiting.forEach((message) => socket.send(message));
    socket.onmessage = ({ data }) => listener.hear(decode(data));
    socket.onclose = listener.fail;
    this.#socket = socket;
  }

  /** @param {Bytes} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#waiting.push(message);
    else this.#socket.send(message);
  }

  close() {
    this.#socket.close();
  }
}

export class PollingLine {
  #room;
  #query;
  #listener;
  /** The server gives it in answer to the first message. */
  #name = "";
  /** @type {Bytes[]} */
  #waiting = [];
  #isSending = false;
  #closing = new AbortController();

  /**
   * @param {string} room The room's path.
   * @param {string} query
   * @param {LineListener} listener
   */
  constructor(room, query, listener) {
    this.#room = room;
    this.#query = query;
    this.#listener = listener;
  }

  /** @param {Bytes} message */
  send(message) {
    this.#waiting.push(message);
    if (!this.#isSending) this.#flush().catch(this.#listener.fail);
  }

  close() {
    this.#closing.abort();
  }

  /** One request at a time keeps the messages in order. */
  async #flush() {
    this.#isSending = true;
    while (this.#waiting.length > 0) {
      if (this.#name) await this.#post(`/${this.#name}/send`, this.#waiting.splice(0, MAX_MESSAGES_PER_REQUEST));
      else await this.#post(this.#query, this.#waiting.splice(0, 1));
    }
    this.#isSending = false;
  }

  /** Goes on until a request fails, as one does when the line is closed. */
  async #listen() {
    while (true) await this.#post(`/${this.#name}`, []);
  }

  /**
   * @param {string} path
   * @param {Bytes[]} messages
   */
  async #post(path, messages) {
    const request = { method: "POST", body: new Blob(messages), signal: this.#closing.signal };
    const response = await fetch(`${this.#room}/poll${path}`, request);
    if (response.status === HTTP_FORBIDDEN) {
      this.#listener.hear([REFUSAL, document.body.dataset.forbidden]);
      return;
    }
    if (!response.ok) throw new Error(response.statusText);
    for (const message of decode(await response.arrayBuffer())) this.#receive(message);
  }

  /** @param {any[]} message */
  #receive(message) {
    if (message[0] === LINE_NAME) {
      this.#name = message[1];
      this.#listen().catch(this.#listener.fail);
    } else {
      this.#listener.hear(message);
    }
  }
}
