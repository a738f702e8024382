// How well the painter's forecast holds, with the painter's own code and no browser: 30 pilots chase, dodge and shoot on
// one planet by what their screens show, each behind a delaying proxy.
//
//   cargo build --release
//   node --experimental-websocket benches/steering/main.js [--round-trip 100 --jitter 30 --samples 2000 --shooting]
//
// Most ships are lost by a touch before they have hit much. With --shooting they prefer guns, and keep their distance, and
// the samples are hits.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { serve } from "../../tests/browser/harness.js";
import { delayingProxy } from "../browser/proxy.js";
import { Pilot } from "./pilot.js";
import { Referee } from "./referee.js";

const defaults = { "round-trip": "100", jitter: "0", samples: "200" };
const options = Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]));
const { values } = parseArgs({ options: { ...options, shooting: { type: "boolean" } } });
const [roundTrip, jitter, samples] = Object.keys(options).map((name) => Number(values[name]));

const PILOTS = 30;
const FRAME_TIME = 1000 / 60;

process.env.SERVER ??= "target/release/space-stratego";
const server = await serve();
const post = async (path) => {
  const request = { method: "POST", body: new URLSearchParams({ bots: 0, enemies: "off", artifacts: "off" }), redirect: "manual" };
  return (await fetch(new URL(path, server.address), request)).headers.get("location");
};
const room = new URL(await post(await post("/rooms")), await delayingProxy(server.address, roundTrip, jitter));
const referee = new Referee();
const [, protocol] = /data-protocol="(\d+)"/.exec(await (await fetch(room)).text());
const pilots = Array.from({ length: PILOTS }, (unused, number) => new Pilot(room, protocol, number, values.shooting));

let frames = 0;
const began = performance.now();
for (; referee.count(values.shooting ? "hit" : "touch") < samples; frames++) {
  // As in a browser, a frame that is missed is not made up for.
  await sleep(FRAME_TIME - (performance.now() % FRAME_TIME) + 1);
  for (const pilot of pilots) referee.watch(pilot, pilot.paint());
}
const seconds = Math.round((performance.now() - began) / 1000);
console.log(JSON.stringify({ ...referee.figures(), seconds, frames_per_second: Math.round(frames / seconds) }));
await server.stop();
process.exit();
