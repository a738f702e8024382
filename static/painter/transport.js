// The two ways to reach a room: a WebSocket, or the plain requests of src/web/polling.rs.

import { decode } from "./msgpack.js";

/** @typedef {{send: (message: Uint8Array<ArrayBuffer>) => void, close: () => void}} Line */
/** @typedef {(room: string, query: string, hear: (message: any[]) => void, fail: () => void) => Line} Transport */

/** @type {Transport} */
export function socket(room, query, hear, fail) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${room}/ws${query}`);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const early = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.forEach((message) => socket.send(message));
  socket.onmessage = ({ data }) => hear(decode(data));
  socket.onclose = fail;
  return { send: (message) => (socket.readyState ? socket.send(message) : early.push(message)), close: () => socket.close() };
}

/** @type {Transport} */
export function polling(room, query, hear, fail) {
  const ending = new AbortController();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const waiting = [];
  let [line, isSending] = ["", false];

  /** @param {string} path @param {BlobPart[]} parts */
  async function post(path, parts) {
    const response = await fetch(`${room}/poll${path}`, { method: "POST", body: new Blob(parts), signal: ending.signal });
    if (response.status === 403) return hear([-2, document.body.dataset.forbidden]);
    if (!response.ok) throw new Error(response.statusText);
    for (const message of decode(await response.arrayBuffer())) {
      if (message[0] === -4) listen((line = `/${message[1]}`)).catch(fail);
      else hear(message);
    }
  }
  /** @param {string} line */
  async function listen(line) {
    for (;;) await post(line, []);
  }
  // One request at a time keeps the messages in order.
  async function flush() {
    for (isSending = true; waiting.length; ) await post(line ? `${line}/send` : query, waiting.splice(0, line ? 32 : 1));
    isSending = false;
  }
  return { send: (message) => waiting.push(message) && !isSending && flush().catch(fail), close: () => ending.abort() };
}
