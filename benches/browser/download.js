// A first visit with an empty cache over a slow line, in Chromium at 1366 x 650. Each figure is the median of the runs.
//
//   cargo build --release
//   node benches/browser/download.js [--mbit 1] [--round-trip 40] [--runs 3]

import { parseArgs } from "node:util";

import { CHROMEBOOK, start, until } from "../../tests/browser/harness.js";
import { percentile } from "../percentile.js";
import { slowLine } from "./line.js";

/** @import { Page } from "playwright-core" */

const defaults = { mbit: "1", "round-trip": "40", runs: "3" };
const options = Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]));
const [mbit, roundTrip, runs] = Object.keys(options).map((name) => Number(parseArgs({ options }).values[name]));

process.env.SERVER ??= "target/release/space-stratego";
const game = await start();
const figures = {};
for (const visit of [byLink, byFrontPage]) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await overTheLine(visit));
  for (const name of Object.keys(results[0])) figures[name] = percentile(results.map((result) => result[name]), 0.5);
}
console.log(JSON.stringify(figures));
await game.stop();

/** @param {(page: Page, line: Awaited<ReturnType<typeof slowLine>>) => Promise<Record<string, number>>} visit */
async function overTheLine(visit) {
  const page = await game.browser.newPage({ viewport: CHROMEBOOK });
  const result = await visit(page, await slowLine(game.address, mbit * 1e6, roundTrip));
  await page.close();
  return result;
}

/** As a pupil comes, by the room's own address. @type {Parameters<typeof overTheLine>[0]} */
async function byLink(page, line) {
  const room = await game.room({ bots: 5 });
  const filesAreIn = watchFiles(page);
  const began = performance.now();
  await page.goto(line.address + room.pathname, { waitUntil: "commit" });
  await typeName(page);
  const nameField = performance.now() - began;
  await filesAreIn("thumbnails.webp");
  const startScreen = performance.now() - began;

  const joined = performance.now();
  await page.getByRole("button", { name: "Join Purple" }).click();
  await filesAreIn("ships.webp", { alone: true });
  const ships = performance.now() - joined;
  await filesAreIn("hive.webp");
  return {
    link_to_name_field_ms: nameField,
    link_to_whole_start_screen_ms: startScreen,
    join_to_ships_ms: ships,
    join_to_all_art_ms: performance.now() - joined,
    link_to_all_art_bytes: line.carried(),
  };
}

/** With a press as soon as there is a button. @type {Parameters<typeof overTheLine>[0]} */
async function byFrontPage(page, line) {
  const began = performance.now();
  await page.goto(line.address, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Play against bots" }).click();
  await typeName(page);
  return { front_page_to_name_field_ms: performance.now() - began };
}

/** Ends when the field has taken a letter. @param {Page} page */
async function typeName(page) {
  const field = page.getByLabel("Your name");
  await until(() => field.isVisible(), "the name field", 120);
  await field.press("A");
  await until(async () => (await field.inputValue()) === "A", "the letter");
}

/**
 * @param {Page} page
 * @returns Waits until a file has come, and unless `alone`, until no other is on its way.
 */
function watchFiles(page) {
  const [pending, finished] = [new Set(), new Set()];
  page.on("request", (request) => request.url().includes("/static/") && pending.add(request));
  page.on("requestfinished", (request) => pending.delete(request) && finished.add(request.url().split("/").pop()));
  return (/** @type {string} */ file, { alone = false } = {}) => until(() => finished.has(file) && (alone || !pending.size), file, 600);
}
