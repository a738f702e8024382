// Tries a running server once through: a page, a room, a socket, the sandbox and the store.
//
//   node scripts/smoke.js http://127.0.0.1:8080

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { newRoom, Player } from "../benches/sketches/crowd.js";

const [, , address] = process.argv;
const read = async (url) => (await fetch(new URL(url, address))).text();

async function until(isSo, what) {
  for (const end = Date.now() + 90_000; !(await isSo().catch(() => false)); await sleep(200)) assert.ok(Date.now() < end, what);
}

await until(async () => (await read("/")).includes("Space Stratego"), "the front page");
const socket = await newRoom(address, { game: "sketch", source: "function playerJoined(player) { player.score = 6 * 7 }" });
await Player.join(socket, "Player 1");
const summary = socket.replace(/^ws/, "http").replace(/ws\?.*/, "watch.json");
await until(async () => JSON.parse(await read(summary)).players[0].score === 42, "the sketch's score");
await sleep(1000);
await until(async () => /unsaved_rooms 0$/m.test(await read("/metrics")), "the room to be saved");
assert.match(await read("/metrics"), /store_faults_total 0$/m);
console.log("It serves, runs a sketch and saves.");
process.exit(0);
