// One player in a 15-a-side bot round, in Chromium without a GPU, at 1366 x 650. Linux only.
//
//   cargo build --release
//   node benches/browser/main.js [--slowdown 4] [--round-trip 100 --jitter 30] [--soak MINUTES]
//
// SERVER names another build to measure, and SCREENSHOT a file for a picture of the round.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { start } from "../../tests/browser/harness.js";
import { attach, bareFrameRate, countAimFrames, timeKey, watchFrames } from "./probes.js";
import { delayingProxy } from "./proxy.js";

const options = Object.fromEntries(["slowdown", "round-trip", "jitter", "soak"].map((name) => [name, { type: "string", default: "0" }]));
const [slowdown, roundTrip, jitter, soak] = Object.keys(options).map((name) => Number(parseArgs({ options }).values[name]));

const rounded = (figure) => Number(figure.toFixed(1));
const mean = (figures) => rounded(figures.reduce((sum, figure) => sum + figure) / figures.length);
const percentile = (figures, share) => rounded(figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1]);

process.env.SERVER ??= "target/release/space-stratego";
const game = await start();
const site = roundTrip ? await delayingProxy(game.address, roundTrip, jitter) : game.address;
// Easy bots stay at home longest, so the screen is at its fullest.
const room = await game.room({ bots: 15, skill: soak ? "normal" : "easy", artifacts: "on", enemies: "on" });
// A bare page, as the tests' own listeners would slow it down.
const page = await game.browser.newPage({ viewport: { width: 1366, height: 650 } });
const devTools = await page.context().newCDPSession(page);
const browserTools = await game.browser.newBrowserCDPSession();
await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown || 1 });
const bare = !soak && rounded(await page.evaluate(bareFrameRate, 6));
await page.goto(site + room.pathname);
await page.evaluate(attach);
await page.getByLabel("Your name").fill("Bench");
await page.getByRole("button", { name: "Join Purple" }).click();
await page.getByRole("button", { name: /^Core Commander/ }).click();
await page.getByRole("status").filter({ hasText: "You are a Core Commander" }).waitFor();
await page.waitForLoadState("networkidle");

console.log(JSON.stringify(soak ? await memory() : { ...(await frames()), ...(await responses()) }));
await game.stop();

/** Flies in squares, aims and shoots, and has the minimap up for the last 2 s of every 8. */
async function play(seconds) {
  await page.mouse.move(800, 300);
  await page.mouse.down();
  for (let side = 0; side < seconds * 2; side++) {
    const [key, end] = [["KeyD", "KeyS", "KeyA", "KeyW"][side % 4], performance.now() + 500];
    await page.keyboard.down(key);
    while (performance.now() < end) {
      const angle = performance.now() / 500;
      // Playwright's own drag runs scripts in the page at every move.
      const move = { type: "mouseMoved", button: "left", buttons: 1, x: 800 + 200 * Math.cos(angle), y: 350 + 200 * Math.sin(angle) };
      await Promise.all([devTools.send("Input.dispatchMouseEvent", move), sleep(50)]);
    }
    await page.keyboard.up(key);
    if ([11, 15].includes(side % 16)) await page.keyboard.press("Space");
  }
  await page.mouse.up();
}

/** Used so far by all of the browser's processes. */
async function processorSeconds() {
  const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function frames() {
  const secondsBefore = await processorSeconds();
  const [{ gaps, crowds, speeds }] = await Promise.all([page.evaluate(watchFrames, 24), play(24)]);
  const seconds = (await processorSeconds()) - secondsBefore;
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  return {
    frames_per_second: rounded(gaps.length / 24),
    bare_frames_per_second: bare,
    // Throttling burns what it takes away, so this is of use only with no slowdown.
    cpu_ms_a_frame: rounded((1000 * seconds) / gaps.length),
    frames_over_25_ms: gaps.filter((gap) => gap > 25).length,
    ships_on_screen: mean(crowds),
    lean: await page.evaluate(() => window.quality.lean),
    resolution: await page.evaluate(() => window.quality.ratio),
    // At 60 frames a second. A ship at full speed makes 4.2 of them.
    ship_pixels_a_frame_p99: percentile(speeds.map((speed) => speed / 60), 0.99),
    ship_pixels_a_frame_most: percentile(speeds.map((speed) => speed / 60), 1),
  };
}

async function responses() {
  const [keyTimes, aimFrames] = [[], []];
  for (let press = 0; press < 40; press++) {
    await sleep(450 + roundTrip);
    const [key, timing, aiming] = [["KeyD", "KeyA"][press % 2], page.evaluate(timeKey), page.evaluate(countAimFrames)];
    await page.waitForFunction(() => window.isReadyForKey);
    await sleep(17 * Math.random());
    await page.keyboard.down(key);
    keyTimes.push(await timing);
    await page.keyboard.up(key);
    await page.mouse.move(600 + 10 * press, 200);
    aimFrames.push(await aiming);
  }
  const times = keyTimes.filter(Boolean);
  return {
    keys_timed: times.length,
    key_to_pixels_median_ms: percentile(times, 0.5),
    key_to_pixels_p95_ms: percentile(times, 0.95),
    aim_frames_p95: percentile(aimFrames.filter((_, press) => keyTimes[press]), 0.95),
  };
}

/** Plays round after round, and notes the tab's size in MB after each fifth of the time. */
async function memory() {
  const samples = { heap_mb: [], process_mb: [], elements: [] };
  for (let fifth = 0; fifth < 5; fifth++) {
    for (const end = performance.now() + soak * 12_000; performance.now() < end; await play(8)) {
      await page.evaluate(() => document.querySelector("button.bare:enabled")?.click());
    }
    await devTools.send("HeapProfiler.collectGarbage");
    const tabs = (await browserTools.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
    const kilobytes = tabs.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1]);
    samples.process_mb.push(rounded(Math.max(...kilobytes) / 1000));
    samples.heap_mb.push(rounded((await devTools.send("Runtime.getHeapUsage")).usedSize / 1e6));
    samples.elements.push((await devTools.send("Memory.getDOMCounters")).nodes);
  }
  return { ...samples, score: (await (await fetch(`${room.origin}${room.pathname}/watch.json`)).json()).score };
}
