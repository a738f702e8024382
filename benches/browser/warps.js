// The longest frame around each warp, on a flight through all five planets.
//
//   cargo build --release && SERVER=target/release/space-stratego node benches/browser/warps.js

import { setTimeout as sleep } from "node:timers/promises";

import { camera, distance, fly, GATES, planet, position, sittingDuck } from "../../tests/browser/flying.js";
import { start, until } from "../../tests/browser/harness.js";

/** Runs in the page. It times the main thread, as a frame's own time stamp hides how late it is. */
function watchGaps() {
  let last = performance.now();
  requestAnimationFrame(function note() {
    window.longest = Math.max(window.longest, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(note);
  });
}

const game = await start();
const { pathname } = await game.room({ bots: 0 });
await (await sittingDuck(game, pathname)).page.evaluate(() => (window.requestAnimationFrame = () => 0));
const tab = await game.open(pathname, { prepare: watchGaps });
await tab.join("Bench", "Purple");
await tab.button(/^Core Commander/).click();
await until(() => camera(tab), "the launch");

const longest = [];
while (longest.length < GATES.length) {
  const from = planet(tab);
  const [gate] = GATES[from];
  const isWithin = (reach, place) => planet(tab) !== from || distance(position(tab), place) < reach;
  // A gate that a ship starts in works only once it has been left.
  await fly(tab, () => [0, 0], () => isWithin(100, [0, 0]), "the middle");
  await tab.page.evaluate(() => (window.longest = 0));
  await fly(tab, () => gate, () => planet(tab) !== from, "the warp");
  await sleep(1000);
  longest.push(Math.round(await tab.page.evaluate(() => window.longest)));
}
console.log(JSON.stringify({ longest_frames_ms: longest }));
await game.stop();
