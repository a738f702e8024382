// From a key or a finger to the first painting in which what it steers has moved, in both games, 100 ms from the server.
//
//   cargo build --release && SERVER=target/release/space-stratego node benches/browser/answers.js

import { setTimeout as sleep } from "node:timers/promises";

import { fingers } from "../../tests/browser/flying.js";
import { CHROMEBOOK, PHONE, start } from "../../tests/browser/harness.js";
import { percentile } from "../percentile.js";
import { attach, timeSteering } from "./probes.js";
import { delayingProxy } from "./proxy.js";

const PRESSES = 20;

/** Each gives a function that pushes left (0) or right (1), or with no side lets go. */
const byKeys = (page) => async (side) => {
  for (const [index, key] of ["ArrowLeft", "ArrowRight"].entries()) await page.keyboard[side === index ? "down" : "up"](key);
};
const byFinger = (...paths) => async (page) => {
  const touch = await fingers({ page });
  return async (side) => {
    for (const moment of paths[side]?.map((point) => ({ 1: point })) ?? [{}]) await touch(moment);
  };
};
const STICK = byFinger([[90, 400], [40, 400]], [[90, 400], [140, 400]]);
const PADS = byFinger([[40, 540]], [[140, 540]]);

const game = await start();
const site = await delayingProxy(game.address, 100, 30);
for (const [name, form, device, hands] of [
  ["ship by keys", { bots: 1, skill: "easy" }, { viewport: CHROMEBOOK }, byKeys],
  ["ship by touch", { bots: 1, skill: "easy" }, PHONE, STICK],
  ["baby by keys", { game: "invaders" }, { viewport: CHROMEBOOK }, byKeys],
  ["baby by touch", { game: "invaders" }, PHONE, PADS],
]) {
  const page = await game.browser.newPage(device);
  await page.goto(site + (await game.room(form)).pathname);
  await page.evaluate(attach);
  await page.getByLabel("Your name").fill("Bench");
  const press = (name) => page.getByRole("button", { name }).first()[device.hasTouch ? "tap" : "click"]();
  if (form.bots) for (const label of [/^Join/, /^Core Commander/]) await press(label);
  else await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.steeredPlace());
  const [push, times] = [await hands(page), []];
  for (let count = 0; count < PRESSES; count++) {
    await sleep(700 + 17 * Math.random());
    const timing = page.evaluate(timeSteering);
    await page.evaluate(() => window.painted());
    await push(count % 2);
    times.push(await timing);
    await push();
  }
  const timed = times.filter(Boolean);
  console.log(name, JSON.stringify({ timed: timed.length, median_ms: percentile(timed, 0.5), p95_ms: percentile(timed, 0.95) }));
  await page.close();
}
await game.stop();
process.exit();
