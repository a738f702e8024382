// Players without a browser, and what they cost a process.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

import { Scene } from "../../static/painter/scene.js";

export const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** As in the painter. */
const FRAMES_A_REPORT = 4;

export async function newRoom(address, form) {
  const post = (path) => fetch(new URL(path, address), { method: "POST", body: new URLSearchParams(form), redirect: "manual" });
  const path = (await post("/rooms")).headers.get("location");
  await post(path);
  return socketOf(address, path);
}

export async function socketOf(address, path) {
  const [, protocol] = /data-protocol="(\d+)"/.exec(await (await fetch(address)).text());
  return `${address.replace("http", "ws")}${path}/ws?protocol=${protocol}`;
}

/** Changes one of the arrows three times a second. It gives a function that stops that. */
export function mashKeys(change) {
  const held = new Set();
  const timer = setInterval(() => {
    const code = ARROWS[Math.floor(4 * Math.random())];
    if (!held.delete(code)) held.add(code);
    change(code, held.has(code));
  }, 280 + 100 * Math.random());
  return () => clearInterval(timer);
}

export async function coresOf(pid, seconds) {
  // The process's own count includes threads that have ended. It is in hundredths of a second.
  const time = () => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13).reduce((sum, it) => sum + it / 100, 0);
  const before = time();
  await sleep(1000 * seconds);
  return (time() - before) / seconds;
}

export const megabytesOf = (pid) => Math.round(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1] / 977);

export class Player {
  #socket;
  #unreported = 0;
  #words = "";
  /** It is only kept until they have joined, as the crowd shares the server's two cores. */
  #scene = new Scene();

  static async join(address, name) {
    const player = new Player(address);
    await once(player.#socket, "open");
    player.#send([false, [1366, 650, false, false, false], null, null, "", false, null]);
    const buttonsIn = (shape) => [shape, ...shape.children.flatMap(buttonsIn)].filter(({ text, id }) => /^Join/.test(text) && id >= 0);
    while (buttonsIn(player.#scene.root).length === 0) {
      if (player.#socket.readyState !== WebSocket.OPEN) throw new Error(`${name} was turned away`);
      await sleep(10);
    }
    const buttons = buttonsIn(player.#scene.root);
    player.#scene = null;
    player.#report([null, null, [[buttons[Number(name.at(-1)) % buttons.length].id, name]]]);
    return player;
  }

  constructor(address) {
    this.reset();
    this.#socket = new WebSocket(address).on("error", () => {});
    this.#socket.on("message", (bytes) => {
      const message = this.#scene && decode(bytes);
      if (message?.[0] < 0) return;
      this.#scene?.apply(message, 0);
      if (bytes.length < 1000) this.#words = bytes.includes("mended") ? bytes.toString() : this.#words;
      this.bytes += bytes.length + (bytes.length < 126 ? 2 : 4);
      this.frames++;
      if (++this.#unreported >= FRAMES_A_REPORT) this.#report([]);
    });
  }

  reset() {
    Object.assign(this, { bytes: 0, frames: 0 });
  }

  hasSeen(text) {
    return this.#words.includes(text);
  }

  key(code, down) {
    this.#report([null, [[code, down]]]);
  }

  #report(parts) {
    this.#send([this.#unreported, ...parts]);
    this.#unreported = 0;
  }

  #send(message) {
    this.#socket.send(encode(message));
  }
}
