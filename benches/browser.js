// Frame rate and stream size for one player in a 15-a-side bot round, in Chromium without a GPU.
//
//   cargo build --release && node benches/browser.js [CPU slowdown]

import { setTimeout as sleep } from "node:timers/promises";

import { start } from "../tests/browser/harness.js";

const SECONDS = 30;

process.env.SERVER ??= "target/release/space-stratego";
const game = await start();
const tab = await game.open((await game.room({ bots: 15, artifacts: "on", enemies: "on" })).pathname);
await tab.join("Bench", "Purple");
await tab.button(/^Core Commander/).click();
await tab.status("You are a Core Commander");
const devTools = await tab.page.context().newCDPSession(tab.page);
await devTools.send("Emulation.setCPUThrottlingRate", { rate: Number(process.argv[2] ?? 1) });

await tab.page.waitForLoadState("networkidle");
const bytesBefore = tab.bytes;
const timing = tab.page.evaluate(async (seconds) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}, SECONDS);

// Flies in a square among the guards, aims, shoots, and has the minimap up a third of the time.
await tab.page.mouse.move(800, 300);
await tab.page.mouse.down();
const began = performance.now();
for (let turn = 0; performance.now() - began < SECONDS * 1000; turn++) {
  await tab.hold(["KeyD", "KeyS", "KeyA", "KeyW"][Math.floor((performance.now() - began) / 600) % 4]);
  await tab.page.mouse.move(800 + 200 * Math.cos(turn / 5), 350 + 200 * Math.sin(turn / 5));
  if ([39, 59].includes(turn % 60)) await tab.page.keyboard.press("Space");
  await sleep(100);
}

const gaps = await timing;
console.log({
  framesPerSecond: Number((gaps.length / SECONDS).toFixed(1)),
  framesOver25Ms: gaps.filter((gap) => gap > 25).length,
  bytesPerSecond: Math.round((tab.bytes - bytesBefore) / SECONDS),
  roundLastedThroughout: tab.shows("You are a Core Commander"),
});
await game.stop();
