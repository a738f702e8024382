// The line to the room: a WebSocket, or the plain requests of src/engine/web/polling.rs. It resumes the seat
// after any break, until the server refuses. src/engine/room/protocol.rs describes the messages.

import { windowState } from "./input.js";
import { decode, encode } from "./msgpack.js";
import {
  browserSecret, changeOwner, keepToken, listRoom, onChangeOfOwner, seatToken, setTokenAside, takeSecrets,
} from "./secrets.js";

/** @import { Packable } from "./msgpack.js" */

// What a message starts with, unless it is a frame.
const SEAT_TOKEN = -1;
const RELOAD = -3;
const LINE_NAME = -4;
const COME_BACK = -5;
const NEW_OWNER = -6;
const REMEMBERED = -7;

// In ms.
/** The server sends something every two seconds. A silence this long is shown, and half as much again ends the line. */
const SILENCE = 3000;
const OPENING_PATIENCE = 9000;
/** Some filters leave a WebSocket hanging, and a network that is down does so with any request. */
const HANGING_TIME = 1700;
/** A browser has six connections to a server, which may all be dead. Each is tried within the time above. */
const PROBE_PERIOD = 300;
const RELOAD_DELAY = 1000;
/** It grows with each line that brings no frame. Chance takes off up to half, so that a class does not come as one. */
const RETRY_DELAY = 100;
const RETRY_GROWTH = 3;
const MAX_RETRY_DELAY = 8000;

const MAX_MESSAGES_PER_REQUEST = 32;

const { room = "", page } = document.body.dataset;
const { lang, dataset } = document.documentElement;
const query = `?protocol=${dataset.protocol}&lang=${encodeURIComponent(lang)}`;

/**
 * @typedef {object} Listener
 * @property {() => void} opened A new line is on its way, and will start from an empty scene.
 * @property {(frame: any[]) => void} frame
 * @property {() => void} lost The line is quiet or broken.
 * @property {(reason: string, isFinal: boolean) => void} refused
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @typedef {object} LineListener
 * @property {(message: any[]) => void} hear
 * @property {() => void} fail
 */

export class Connection {
  #listener;
  /** @type {SocketLine | PollingLine | undefined} */
  #line;
  #isPolling = false;
  /** If a line fails before it has, the other kind is tried. */
  #hasSpoken = false;
  /** Since the last frame. */
  #failures = 0;
  /** The line has ended or gone quiet, and no frame has come since. */
  #isBroken = false;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    takeSecrets();
    addEventListener("pagehide", () => this.#isBroken && setTokenAside());
    addEventListener("offline", () => this.#line && this.#break());
    onChangeOfOwner(() => this.#line && this.#reopen());
    this.#schedule(0, () => this.#open());
  }

  /**
   * While there is no line, the message is dropped.
   * @param {Packable} message
   */
  send(message) {
    this.#line?.send(encode(message));
  }

  #open() {
    const Line = this.#isPolling ? PollingLine : SocketLine;
    this.#hasSpoken = false;
    this.#schedule(OPENING_PATIENCE, () => this.#break());
    try {
      // A line that has been given up can still call back.
      /** @type {SocketLine | PollingLine} */
      const line = new Line({
        hear: (message) => line === this.#line && this.#receive(message),
        fail: () => line === this.#line && this.#break(),
      });
      this.#line = line;
    } catch {
      // Safari before 15.4 takes the page's policy to forbid a WebSocket, and throws.
      this.#break();
    }
    this.send(hello());
    this.#listener.opened();
  }

  /** @param {any[]} message */
  #receive(message) {
    this.#hasSpoken = true;
    this.#watchForSilence();
    const [type, content] = message;
    if (type >= 0) {
      this.#failures = 0;
      this.#isBroken = false;
      this.#listener.frame(message);
    } else if (type === SEAT_TOKEN) {
      keepToken(content);
    } else if (type === REMEMBERED) {
      listRoom(content);
    } else if (type === NEW_OWNER) {
      changeOwner();
      this.#reopen();
    } else {
      this.#end(type, content);
    }
  }

  #watchForSilence() {
    this.#schedule(SILENCE, () => {
      this.#isBroken = true;
      this.#listener.lost();
      this.#schedule(SILENCE / 2, () => this.#break());
    });
  }

  /**
   * Does what the server's last message asks.
   * @param {number} type
   * @param {string} reason
   */
  #end(type, reason) {
    this.#close();
    if (type === RELOAD) {
      this.#schedule(RELOAD_DELAY, () => location.reload());
      return;
    }
    this.#listener.refused(reason, type !== COME_BACK);
    if (type === COME_BACK) this.#retry();
  }

  #reopen() {
    this.#close();
    this.#open();
  }

  #break() {
    this.#close();
    this.#listener.lost();
    if (!this.#hasSpoken) this.#isPolling = !this.#isPolling;
    this.#retry();
  }

  #retry() {
    this.#isBroken = true;
    const delay = Math.min(RETRY_DELAY * RETRY_GROWTH ** this.#failures++, MAX_RETRY_DELAY);
    this.#schedule(delay * (1 - Math.random() / 2), () => this.#probe());
  }

  /** A line that is opened while the network is down can hang for long after. So it waits for a plain answer. */
  async #probe() {
    this.#schedule(PROBE_PERIOD, () => this.#probe());
    const failures = this.#failures;
    const closing = new AbortController();
    setTimeout(() => closing.abort(), HANGING_TIME);
    const answer = await fetch(`${room}/poll`, { cache: "no-store", signal: closing.signal }).catch(() => null);
    if (answer?.ok && !this.#line && failures === this.#failures) this.#open();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#line?.close();
    this.#line = undefined;
  }

  /**
   * A connection waits for one thing at a time, so this replaces whatever was scheduled.
   * @param {number} delay
   * @param {() => void} action
   */
  #schedule(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

class SocketLine {
  #socket;
  /** @type {Bytes[]} What was sent before the socket opened. */
  #waiting = [];

  /** @param {LineListener} listener */
  constructor(listener) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${room}/ws${query}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#waiting.forEach((message) => socket.send(message));
    socket.onmessage = ({ data }) => listener.hear(decode(data));
    socket.onclose = listener.fail;
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && listener.fail(), HANGING_TIME);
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

class PollingLine {
  #listener;
  /** The server gives it in answer to the first message. */
  #name = "";
  /** @type {Bytes[]} */
  #waiting = [];
  #isSending = false;
  #closing = new AbortController();

  /** @param {LineListener} listener */
  constructor(listener) {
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
      const messages = this.#waiting.splice(0, this.#name ? MAX_MESSAGES_PER_REQUEST : 1);
      if (this.#name) await this.#post("/send", [this.#name, " ", ...messages]);
      else await this.#post(query, messages);
    }
    this.#isSending = false;
  }

  /** Goes on until a request fails, as one does when the line is closed. */
  async #listen() {
    while (true) await this.#post("/next", [this.#name]);
  }

  /**
   * @param {string} path
   * @param {BlobPart[]} parts
   */
  async #post(path, parts) {
    const request = { method: "POST", body: new Blob(parts), signal: this.#closing.signal };
    const response = await fetch(`${room}/poll${path}`, request);
    // Whatever its status, any other answer is a filter's or a proxy's, or says that the line is gone.
    if (!response.headers.get("content-type")?.includes("octet")) throw new Error();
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

/** The first message on a line. */
function hello() {
  const { key } = history.state;
  const isWatching = page !== "";
  return [isWatching, windowState(), seatToken(), key, location.origin, page === "replay", browserSecret()];
}
