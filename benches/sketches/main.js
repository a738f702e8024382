// What pupils' games cost, and how they feel. Linux only. docs/performance.md says what is measured.
//
//   cargo build --release && SERVER=target/release/space-stratego node benches/sketches/main.js [tag|thirty|worst|feel|soak]...

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { serve, start, until } from "../../tests/browser/harness.js";
import { percentile } from "../percentile.js";
import { write } from "../../tests/browser/pupils.js";
import { sizeOf } from "../browser/size.js";
import { coresOf, megabytesOf, mashKeys, newRoom, Player, socketOf } from "./crowd.js";
import { WORST } from "./worst.js";

const SECONDS = 15;
const WARM_UP = 6000;
const sketch = (name) => readFileSync(new URL(`games/${name}.js`, import.meta.url), "utf8");
const round = (number, digits = 1) => Number(number.toFixed(digits));

async function withPlayers(rooms, measure) {
  const server = await serve();
  const players = [];
  for (const [form, count] of rooms) {
    const room = await newRoom(server.address, form);
    for (let number = 0; number < count; number++) players.push(await Player.join(room, `Player ${number}`));
  }
  const stops = players.map((player) => mashKeys((code, down) => player.key(code, down)));
  await sleep(WARM_UP);
  const figures = await measure(server, players);
  stops.forEach((stop) => stop());
  await server.stop("SIGKILL");
  return figures;
}

async function costs(server, players) {
  players.forEach((player) => player.reset());
  const cores = await coresOf(server.pid, SECONDS);
  const mean = (part) => players.reduce((sum, player) => sum + player[part], 0) / players.length / SECONDS;
  return { cores: round(cores, 3), megabytes: megabytesOf(server.pid), bytes_a_player: round(mean("bytes"), 0), frames: round(mean("frames")) };
}

/** In ms: the upper bound of the histogram's bucket, so the sketches' own rooms are counted too. */
async function lateness(server, players) {
  const buckets = async () => [...(await (await fetch(`${server.address}/metrics`)).text()).matchAll(/lateness_seconds_bucket\{le="(.*)"\} (\d+)/g)];
  const before = await buckets();
  const { cores } = await costs(server, players);
  const counts = (await buckets()).map(([, bound, count], at) => [1000 * bound, count - before[at][2]]);
  const stopped = players.filter((player) => player.hasSeen("being mended")).length;
  return { p99: counts.find(([, count]) => count >= 0.99 * counts.at(-1)[1])[0], cores, stopped };
}

/** Runs in the page: the time from each key to the frame that shows it, and how far a ball moves in each frame. */
async function watchPane(seconds) {
  const [pane, delays, moves] = [document.querySelector("#pane"), [], []];
  let [pressed, isDown, last, changeAt] = [0, false, undefined, 0];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    const row = pane.getContext("2d").getImageData(0, 0, pane.width, 1).data;
    const place = row.findIndex((level, at) => at % 4 === 0 && level > 128) / 4 / (pane.width / 600);
    if (last < place) moves.push(place - last);
    else if (last === place) moves.push(0);
    last = place;
    if (pressed && row[2] > 128 === isDown) [pressed] = [0, delays.push(performance.now() - pressed)];
    if (pressed || changeAt) continue;
    changeAt = setTimeout(() => {
      [isDown, pressed, changeAt] = [!isDown, performance.now(), 0];
      dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code: "Space", key: " " }));
    }, 30 + 50 * Math.random());
  }
  return { delays, moves };
}

const PARTS = {
  tag: () => withPlayers([[{ game: "sketch", source: sketch("tag") }, 30]], costs),

  thirty: () => withPlayers(Array(30).fill([{ game: "sketch", source: sketch("invaders") }, 1]), costs),

  async worst() {
    const [stratego, sketches] = [[{ bots: 15 }, 10], WORST.map((source) => [{ game: "sketch", source }, 1])];
    return { alone: await withPlayers([stratego], lateness), beside: await withPlayers([stratego, ...sketches], lateness) };
  },

  async feel() {
    const game = await start();
    const tab = await game.open("/make");
    await tab.page.locator("#run:enabled").waitFor();
    const runs = [];
    for (let number = 0; number < 6; number++) {
      await write(tab, `function setup() { createCanvas(600, 400); noStroke(); print("run ${number}") }
        function draw() { background(0, 0, keyIsDown(32) ? 255 : 0); fill(255, 0, 0); rect(20 + ((4 * frameCount) % 560), 0, 20, 20) }`);
      const began = performance.now();
      await tab.keyboard.press("Control+Enter");
      await until(async () => (await tab.page.locator("#log").textContent()).includes(`run ${number}`), "the run");
      runs.push(round(performance.now() - began, 0));
      await sleep(500);
    }
    await tab.page.getByRole("button", { name: "Run" }).focus();
    const { delays, moves } = await tab.page.evaluate(watchPane, 2 * SECONDS);
    await game.stop();
    const even = moves.filter((move) => Math.abs(move - 4) < 1).length / moves.length;
    return { run_ms: runs, keys: delays.length, key_p50: round(percentile(delays, 0.5)), key_p95: round(percentile(delays, 0.95)), frames: moves.length, even: round(even, 4) };
  },

  /** The tab's size after each two minutes of tag for ten. */
  async soak() {
    const game = await start();
    const [room, page] = [await game.room({ game: "sketch", source: sketch("tag") }), await game.browser.newPage()];
    await page.goto(game.address + room.pathname);
    await page.getByLabel("Your name").fill("Bench");
    await page.keyboard.press("Enter");
    mashKeys((code, down) => page.keyboard[down ? "down" : "up"](code).catch(() => {}));
    const address = await socketOf(game.address, room.pathname);
    for (let number = 1; number < 10; number++) {
      const player = await Player.join(address, `Player ${number}`);
      mashKeys((code, down) => player.key(code, down));
    }
    const sizes = [];
    while (sizes.length < 5) sizes.push(await sleep(120_000).then(() => sizeOf(page)));
    const { state, players } = await (await fetch(`${game.address}${room.pathname}/watch.json`)).json();
    await game.stop();
    return { sizes, state, players: players.length };
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) console.log(name, JSON.stringify(await PARTS[name]()));
process.exit(0);
