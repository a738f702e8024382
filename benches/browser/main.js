// One player in a 15-a-side bot round, in Chromium without a GPU, at 1366 x 650. Linux only.
//
//   cargo build --release
//   node benches/browser/main.js [--slowdown 4] [--against BUILD] [--round-trip 100 --jitter 30] [--soak MINUTES]
//
// SERVER names another build to measure, and SCREENSHOT a file for a picture of the round.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { percentile } from "../percentile.js";
import { Player } from "./player.js";
import { countAimFrames, watchFrames } from "./probes.js";
import { sizeOf } from "./size.js";

const SECONDS = 24;
/** In seconds. A shared machine's speed changes by a third within a minute, so two builds take short turns. */
const TURN = 2;

const numbers = ["slowdown", "round-trip", "jitter", "soak"];
const { values } = parseArgs({ options: Object.fromEntries([...numbers, "against"].map((name) => [name, { type: "string" }])) });
const [slowdown, roundTrip, jitter, soak] = numbers.map((name) => Number(values[name] ?? 0));

const rounded = (figure) => Number(figure.toFixed(1));
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

// Easy bots stay at home longest, so the screen is at its fullest.
const settings = { slowdown, roundTrip, jitter, skill: soak ? "normal" : "easy" };
const players = [];
for (const server of [process.env.SERVER ?? "target/release/space-stratego", values.against].filter(Boolean)) {
  players.push(await Player.of(server, settings));
}
await byTurns((player) => player.launch());
if (soak) {
  await byTurns(async (player) => console.log(JSON.stringify(await memory(player))));
} else {
  const turns = new Map(players.map((player) => [player, []]));
  for (let time = 0; time < SECONDS; time += TURN) await byTurns(async (player) => turns.get(player).push(await timeTurn(player)));
  await byTurns(async (player) => {
    const figures = await framesOf(player, turns.get(player));
    await player.rest();
    if (process.env.SCREENSHOT) await player.page.screenshot({ path: process.env.SCREENSHOT });
    console.log(JSON.stringify({ ...figures, ...(values.against ? {} : { aim_frames_p95: percentile(await aimFrames(player), 0.95) }) }));
  });
}
await Promise.all(players.map(({ game }) => game.stop()));

async function byTurns(act) {
  for (const player of players) {
    await player.hold(false);
    await act(player);
    await player.hold(players.length > 1);
  }
}

async function timeTurn(player) {
  // It catches up with what it was held from.
  await sleep(200);
  const before = await player.processorSeconds();
  const playing = player.play(TURN);
  const frames = await player.page.evaluate(watchFrames, TURN);
  const seconds = (await player.processorSeconds()) - before;
  await playing;
  return { ...frames, seconds };
}

async function framesOf({ page }, turns) {
  const [gaps, crowds, speeds, seconds] = ["gaps", "crowds", "speeds", "seconds"].map((name) => turns.flatMap((turn) => turn[name]));
  return {
    frames_per_second: rounded((1000 * gaps.length) / sum(gaps)),
    // Throttling burns what it takes away, so this is of use only with no slowdown.
    cpu_ms_a_frame: rounded((1000 * sum(seconds)) / gaps.length),
    frames_over_25_ms: gaps.filter((gap) => gap > 25).length,
    ships_on_screen: rounded(sum(crowds) / crowds.length),
    lean: await page.evaluate(() => window.quality.lean),
    resolution: await page.evaluate(() => window.quality.ratio),
    // At 60 frames a second. A ship at full speed makes 4.2 of them.
    ship_pixels_a_frame_p99: percentile(speeds.map((speed) => speed / 60), 0.99),
    ship_pixels_a_frame_most: percentile(speeds.map((speed) => speed / 60), 1),
  };
}

async function aimFrames({ page }) {
  const counts = [];
  for (let move = 0; move < 40; move++) {
    const counting = page.evaluate(countAimFrames);
    await sleep(100 + 17 * Math.random());
    await page.mouse.move(600 + 10 * move, 200);
    counts.push(await counting);
  }
  return counts;
}

/** Plays round after round, and notes the tab's size after each fifth of the time. */
async function memory(player) {
  const sizes = [];
  for (let fifth = 0; fifth < 5; fifth++) {
    for (const end = performance.now() + soak * 12_000; performance.now() < end; await player.play(8)) {
      await player.page.evaluate(() => document.querySelector("button.bare:enabled")?.click());
    }
    sizes.push(await sizeOf(player.page));
  }
  const { origin, pathname } = player.room;
  return { sizes, score: (await (await fetch(`${origin}${pathname}/watch.json`)).json()).score };
}
