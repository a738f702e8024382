import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { after, test } from "node:test";

import * as stock from "@msgpack/msgpack";

import { Clock } from "../../static/painter/clock.js";
import { decode, encode } from "../../static/painter/msgpack.js";
import { pose, Scene } from "../../static/painter/scene.js";
import { start } from "./harness.js";

const game = await start();
after(() => game.stop());

const edges = (...bits) => bits.flatMap((bit) => [2 ** bit - 1, 2 ** bit]);
const TEXTS = ["Søren 👩‍🚀 李明", ...[0, ...edges(4, 5, 8)].map((length) => "x".repeat(length))];
const LISTS = [[], [[null, true], [false]], ...edges(4, 8).map((length) => Array(length).fill(1))];

test("the painter reads what a stock encoder writes", () => {
  const numbers = [0, ...edges(5, 7, 8, 15, 16), 2 ** 31 - 1].flatMap((number) => [number, -number - 1]);
  for (const value of [...numbers, 2 ** 32 - 1, ...TEXTS, "x".repeat(70_000), ...LISTS, Array(70_000).fill(0)]) {
    assert.deepEqual(decode(stock.encode(value).slice().buffer), value);
  }
});

test("a stock decoder reads what the painter writes", () => {
  for (const value of [0, -1, -32768, 65535, ...edges(7, 8, 15), ...TEXTS, ...LISTS]) {
    assert.deepEqual(stock.decode(encode(value)), value);
  }
});

test("a patch inserts, moves, removes, sets and resets", () => {
  const scene = new Scene();
  scene.apply([1, 30, 0, 32, [16, "a"], 30, 1, 33, [16, "b", 3, 128], 30, 2, 34, [16, "c"]], 1);
  scene.apply([1, 31, [2, 0], 29, 1, 33, [3, null]], 2);
  assert.deepEqual(scene.root.children.map(({ text, opacity }) => [text, opacity]), [["c", 1], ["b", 1]]);
});

test("motion goes on between frames, and a correction is blended in without a jump", () => {
  const scene = new Scene();
  scene.apply([100, 30, 0, 32, [14, [0, 0, 1200, 0]]], 100);
  const x = (now) => pose(scene.root.children[0], now)[0];
  assert.equal(x(130), 150);
  scene.apply([30, 32, [14, [560, 0, 0, 0]]], 130);
  assert.equal(x(130), 150);
  assert.ok(x(131) < 150 && x(131) > 145);
  assert.equal(Math.round(x(160)), 140);
});

test("the clock follows the quickest frame, and a late one hardly moves it", (context) => {
  let time = 5000;
  context.mock.method(performance, "now", () => time);
  const clock = new Clock();
  clock.hear(600);
  time += 1000 + 50;
  clock.hear(660);
  assert.ok(Math.abs(clock.at(time) - 663) < 0.1);
});

test("a busy player sends under 0.5 KB a second", async (context) => {
  let [time, bytes] = [0, 0];
  const listeners = {};
  context.mock.method(performance, "now", () => time);
  const page = { window: {}, document: {}, HTMLInputElement: class {}, matchMedia: () => ({}), addEventListener: (type, listener) => (listeners[type] = listener) };
  Object.assign(globalThis, page);
  context.after(() => Object.keys(page).forEach((name) => delete globalThis[name]));
  const { Input } = await import("../../static/painter/input.js");
  // With the WebSocket's own header.
  const input = new Input({ hasPointerCapture: () => true }, (report) => (bytes += encode(report).length + 6));
  for (let frame = 0; frame < 600; frame++, time += 1000 / 60) {
    listeners.pointermove({ pointerType: "mouse", clientX: 400 + frame, clientY: 300 });
    if (frame % 10 === 0) listeners[frame % 20 ? "keyup" : "keydown"]({ key: "w", code: "KeyW", preventDefault() {} });
    input.painted(frame % 2);
  }
  context.diagnostic(`${bytes / 10} B/s`);
  assert.ok(bytes / 10 > 200 && bytes / 10 < 500, `${bytes / 10} B/s`);
});

test("the painter is under 16 KB as served", async (context) => {
  const room = await fetch(`${game.address}/rooms`, { method: "POST" });
  const modules = [...(await room.text()).matchAll(/modulepreload" href="(.*?)"/g)].map((match) => match[1]);
  assert.equal(modules.length, readdirSync("static/painter").length);
  let bytes = 0;
  for (const path of modules) {
    const response = await new Promise((resolve) => get(game.address + path, { headers: { "accept-encoding": "gzip" } }, resolve));
    assert.equal(response.headers["content-encoding"], "gzip");
    for await (const chunk of response) bytes += chunk.length;
  }
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 16_000, `${bytes} bytes`);
});

test("the painter holds no word of either game", () => {
  const words = /stratego|invader|ship|planet|team|commander|gate|bullet|baby|\bbugs?\b|lizard|house|score|board\b(?<!keyboard)/i;
  for (const file of readdirSync("static/painter")) {
    assert.equal(readFileSync(`static/painter/${file}`, "utf8").match(words)?.[0], undefined, file);
  }
});
