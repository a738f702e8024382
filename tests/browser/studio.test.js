// Making a game, and playing it with others. The rules of it are tested in memory, in src/games/sketch/tests/.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Playout } from "../../src/games/sketch/static/canvas/playout.js";
import { PHONE, startForTests, until, use } from "./harness.js";
import { code, fromFileMenu, isOpen, isSaved, join, notePictures, restartable, shows, signIn, write } from "./pupils.js";

const game = await startForTests();

const [RED, LIME, BLUE] = ["255,0,0", "0,255,0", "0,0,255"];
const plain = (color, more = "") => `// ${color} game\nfunction setup() { createCanvas(300, 200) }\nfunction draw() { background("${color}") }\n${more}`;

/** At these shares of the pane's width and height. */
const colorAt = (tab, x = 0.5, y = 0.5) =>
  tab.page.locator("#pane").evaluate((pane, [x, y]) => pane.getContext("2d").getImageData(x * pane.width, y * pane.height, 1, 1).data.slice(0, 3).join(), [x, y]);
const paints = (tab, color, ...place) => until(async () => (await colorAt(tab, ...place)) === color, `the colour ${color}`, 30);
const logs = (tab, text) => tab.page.locator("#log").getByText(text).waitFor();
const roomOf = (tab) => tab.page.url().replace(/\/make.*/, "");

async function run(tab, source) {
  await write(tab, source);
  await use(tab, "Run");
}

async function studio(address = "/make", options = {}) {
  const tab = await game.open(address, options);
  await isOpen(tab);
  return tab;
}

test("from the front page a pupil changes the first example, and a friend on a phone plays along through a mistake", async () => {
  const ida = await game.open("/");
  await ida.page.getByRole("link", { name: "Make a game" }).click();
  await paints(ida, "25,25,112", 0.01, 0.01);
  await shows(ida, /Star tag/);

  const bo = await game.open("/", PHONE);
  await bo.page.getByLabel("Room code").fill(await ida.page.locator("#invitation b").textContent());
  await use(bo, "Join");
  await join(bo, "Bo");
  const spectator = await game.open(`${roomOf(ida)}/watch`);
  await run(ida, plain("red", `function keyPressed(player) { print(player.name, key) }
    function drawFor(player) { fill("blue"); if (player.name === "Bo") rect(0, 0, 100, 100) }`));
  await Promise.all([paints(bo, BLUE, 0.1, 0.1), paints(ida, RED, 0.1, 0.1), paints(spectator, RED, 0.1, 0.1)]);
  await ida.keyboard.press("m");
  await bo.page.touchscreen.tap(30, 556);
  await Promise.all([logs(ida, "Maker m"), logs(ida, "Bo ArrowLeft")]);

  await run(ida, plain("red", "circel(1, 2, 3)"));
  await ida.page.getByRole("alert").getByText("Line 4: I do not know circel. Did you mean circle?").waitFor();
  await bo.sees("being mended");
  await run(ida, "function draw() {\n  If (true) {}\n}");
  await ida.page.getByRole("alert").getByText("Line 2: Write if in small letters").waitFor();
  await run(ida, plain("lime"));
  await paints(bo, LIME);
  assert.deepEqual([ida.errors, bo.errors, spectator.errors], [[], [], []]);
});

test("a slip is pointed out while the sketch runs on, and a mistake in a timer has its line", async () => {
  const ida = await studio();
  const advice = [
    ["function Draw() {}", /^Line 1: Nothing runs Draw. Did you mean draw\?/],
    ["function draw() {}\nfunction draw() {}", /^Line 2: There are two functions called draw/],
    ["function draw() {\n  if (LEFT_ARROW) print(1)\n}", /^Line 2: LEFT_ARROW is only a key's name/],
    ["let x = 0\nfunction draw() {\n  x + 1\n}", /^Line 3: x \+ 1 does nothing by itself/],
    ["function playerJoined() {\n  player.x = 1\n}", /^Line 1: .* Write function playerJoined\(player\)/],
    ["function draw() {\n  if (key) {\n    print(1)\n  print(2)\n}", /^Line 2: The if that opens here/],
    ["function draw() {\n  image(bee, 1, 1)\n}", /^Line 2: .* needs quotes: "bee"/],
    ["function draw() {\n  circle(player.x, 1, 1)\n}", /^Line 2: Which player\?/],
    ["const log = []\nsetTimeout(async () => {\n  await log\n  oops()\n}, 50)", /^Line 4: I do not know oops/],
    ["function draw() {\n  while (true) {\n    for (const it of players) {\n      abs(1)\n    }\n  }\n}", /^Line 2: This took too long/],
  ];
  for (const [source, explanation] of advice) {
    await run(ida, source);
    // The endless loop is stopped after seconds of work, which gives way to the tests beside this one.
    assert.match(await ida.page.locator("#mistake:visible").textContent({ timeout: 90_000 }), explanation, source);
  }
  await run(ida, plain("red", "player = {}\nfunction keyPressed() { player.x = 1 }"));
  await paints(ida, RED);
  assert.equal(await ida.page.locator("#mistake").isHidden(), true);
  await run(ida, plain("lime", "function keypressed() {}"));
  await Promise.all([paints(ida, LIME), ida.page.getByText("Did you mean keyPressed?").waitFor()]);
});

test("in the course a step fails and passes, a pupil catches up and keeps their own code, and the teacher sees it", async () => {
  const room = await game.room({ class: "on", game: "sketch" });
  const [host, ida] = [await game.open(room.href), await game.open(room.origin + room.pathname)];
  await join(ida, "Ida");
  await ida.page.getByRole("link", { name: "Open the editor" }).click();
  await notePictures(ida);
  await use(ida, "My games", "Build Space Invaders");
  await until(() => ida.page.locator("#lesson img:visible").evaluate((clip) => clip.naturalHeight > 1000), "the clip");
  await use(ida, "Run");
  await ida.page.getByText('I saw no picture "baby"').waitFor();
  const own = (await code(ida)).replace('"black")', '"black"); image("baby", 300, 360) // mine');
  await run(ida, own);
  await use(ida, "Next step", "9$", "Take a working start");
  await Promise.all([shows(ida, /let bullets/), ida.page.getByRole("alert").getByText("kept under My games, as Space Invaders 2").waitFor(), isSaved(ida)]);

  await ida.page.reload();
  await ida.page.getByRole("heading", { name: "Step 9: Houses" }).waitFor();
  await use(host, "Start");
  await host.button(/^Ida, Step 9: Houses/).waitFor();
  const token = await host.page.evaluate(() => history.state.token);
  const sheet = await (await fetch(`${room.origin}${room.pathname}/progress.csv`, { method: "POST", body: new URLSearchParams({ token }) })).text();
  const [headings, row] = sheet.trim().split("\r\n").map((line) => line.split(","));
  assert.deepEqual(["Step 1: The baby", "Step 2: Ladybugs and houses"].map((it) => row[headings.indexOf(it)]), ["1", "0"]);
  await use(ida, "My games", "Space Invaders 2");
  await shows(ida, /mine/);
  assert.deepEqual(ida.errors, []);
});

test("a name is completed by Tab and never by Enter, and a picture from the sheet or from letters is painted", async () => {
  const ida = await studio();
  await write(ida, "");
  await ida.keyboard.type("showPo");
  await ida.page.getByRole("option", { name: /showPodium.*highest score/ }).waitFor();
  await ida.keyboard.press("Enter");
  await ida.keyboard.type("player.keyIs");
  await ida.page.getByRole("option", { name: /keyIsDown/ }).waitFor();
  await until(async () => /Down/.test(await code(ida)) || ida.keyboard.press("Tab"), "Tab to complete the name");
  assert.equal(await code(ida), "showPo\nplayer.keyIsDown");

  await write(ida, 'function setup() { createCanvas(200, 200) }\nfunction draw() {\n  background("blue")\n}');
  await use(ida, "Pictures", "ladybug", "Run");
  await shows(ida, /^ {2}image\("ladybug", 100, 100\)\n\}/m);
  await paints(ida, BLUE, 0.1, 0.1);
  await until(async () => (await colorAt(ida, 0.58, 0.6)) !== BLUE, "the ladybug");
  await run(ida, 'function setup() { createCanvas(200, 200); background("blue"); image(makePicture(["r.", ".z"], { z: "lime" }), 0, 0, 200) }');
  await Promise.all([paints(ida, RED, 0.2, 0.2), paints(ida, BLUE, 0.8, 0.2), paints(ida, LIME, 0.8, 0.8)]);
});

test("a test player plays beside its author, and a sketch can paint nowhere but on its own canvas", async () => {
  const ida = await studio();
  await run(ida, `function setup() { createCanvas(300, 300) }
    function drawFor(player) { fill(player.keyIsDown(UP_ARROW) ? "lime" : "blue"); pop(); if (player.name === "Test") rect(-9e9, -9e9, 2e10); else rect(0, 0, 300) }`);
  await use(ida, "Add a test player");
  await paints(ida, BLUE, 0.8, 0.5);
  await ida.hold("w");
  await Promise.all([paints(ida, LIME, 0.8, 0.5), paints(ida, BLUE, 0.2, 0.5), paints(ida, "7,9,23")]);
});

test("a pupil has several games, keeps them over a reload and on another device, and hands the computer on", async () => {
  const ida = await studio();
  await run(ida, plain("red"));
  await use(ida, "My games", "Pong");
  await shows(ida, /robot/);
  const pictures = await notePictures(ida);
  await use(ida, "My games", "red game");
  await paints(ida, RED);
  await isSaved(ida);
  await fromFileMenu(ida, "My secret pictures");
  assert.deepEqual(await notePictures(ida), pictures);
  await ida.page.reload();
  await shows(ida, /red game/);

  const room = roomOf(ida);
  await use(ida, "I am someone else", "Put it away");
  await join(ida, "Bo");
  await until(() => !ida.page.url().startsWith(room), "a room of their own");
  await shows(ida, /Star tag/);

  const atHome = await game.open(room);
  await signIn(atHome, "Maker", pictures);
  await atHome.page.getByRole("link", { name: "Open the editor" }).click();
  await shows(atHome, /red game/);
  await use(atHome, "My games");
  assert.deepEqual(await atHome.page.locator("#own-games .open").allTextContents(), ["red game", "Pong"]);
  await use(atHome, "Close", "Host tools", "Locked");
});

test("a link plays the last version that worked, can be remixed once that is allowed, and can be taken back", async () => {
  const ida = await studio();
  await run(ida, plain("red"));
  await use(ida, "Share", "Make a link");
  await ida.button("Take the link back").waitFor();
  const link = await ida.page.locator("#link-address").inputValue();
  await ida.page.getByLabel("remix a copy").check();
  await run(ida, plain("lime"));
  await until(async () => (await (await fetch(`${link}/source`)).text()) === plain("lime"), "the new version");
  await run(ida, plain("blue", "function keyPressed() { oops() }"));
  await until(async () => /blue/.test(await (await fetch(`${link}/source`)).text()), "the version that seems to work");
  await ida.keyboard.press("x");
  await until(async () => (await (await fetch(`${link}/source`)).text()) === plain("lime"), "the version before it");
  await run(ida, "broken(");

  const bo = await game.open(`/join?${new URLSearchParams({ code: link })}`);
  await use(bo, "Play");
  await join(bo, "Bo");
  await paints(bo, LIME);
  await bo.page.goto(link);
  await bo.page.getByRole("link", { name: "Remix it" }).click();
  await shows(bo, /lime game/);
  assert.notEqual(roomOf(bo), roomOf(ida));

  await use(ida, "Share", "Take the link back");
  await until(async () => (await fetch(link)).status === 404, "the link to end");
});

test("in a class the host puts a pupil's game on for everyone and deletes it, and a restart loses nobody", async (context) => {
  const server = await restartable(context);
  const room = await game.room({ class: "on" }, server.address);
  const host = await game.open(room.href);
  await use(host, "Make a game");
  const [ida, bo] = await Promise.all([["Ida", "red"], ["Bo", "blue"]].map(async ([name, color]) => {
    const tab = await game.open(room.origin + room.pathname);
    await join(tab, name);
    await tab.page.getByRole("link", { name: "Open the editor" }).click();
    await notePictures(tab);
    await run(tab, plain(color, "function playerJoined(player) { print(players.length + ' with ' + player.name) }"));
    return tab;
  }));
  await paints(bo, BLUE);
  await use(bo, "All games", "Ida");
  await Promise.all([paints(bo, RED), isSaved(ida), isSaved(bo)]);
  await ida.page.locator("#log").evaluate((log) => log.replaceChildren());
  await server.restart(() => {});
  await logs(ida, "2 with Bo");
  await use(bo, "All games", "Ida");

  await use(host, "Start");
  const [games] = await Promise.all([host.page.waitForEvent("popup"), host.page.getByRole("link", { name: "Pupils' games" }).click()]);
  const row = games.locator("form", { hasText: "blue game" });
  await row.getByRole("button", { name: "Put on for everyone" }).click();
  await host.page.bringToFront();
  await Promise.all([ida, bo, host].map((tab) => paints(tab, BLUE)));
  await row.getByText("Delete", { exact: true }).click();
  await row.getByRole("button", { name: "Delete for good" }).click();
  await games.getByText("blue game is deleted").waitFor();
  await Promise.all([paints(ida, RED), shows(bo, /Star tag/)]);
  assert.deepEqual([ida.errors, bo.errors, host.errors], [[], [], []]);
});

test("a player who asks for less motion is spared a strobe, of a background or of any other shape", async () => {
  const flashes = (tab) =>
    tab.page.locator("#pane").evaluate(async (pane) => {
      const [levels, start] = [[], performance.now()];
      while (performance.now() - start < 2000) {
        await new Promise(requestAnimationFrame);
        levels.push(pane.getContext("2d").getImageData(9, 9, 1, 1).data[0]);
      }
      return levels.filter((level, at) => Math.abs(level - levels[at - 1]) > 25).length;
    });
  const ida = await studio();
  const calm = await game.open(`${roomOf(ida)}/watch`, { reducedMotion: "reduce" });
  for (const [number, strobe] of ["background(level)", "background(0); fill(level); rect(0, 0, 100)"].entries()) {
    await run(ida, `print("strobe ${number}"); function draw() { const level = frameCount % 8 < 4 ? 0 : 255; ${strobe} }`);
    await logs(ida, `strobe ${number}`);
    await until(async () => (await flashes(ida)) > 10, "the strobe");
    assert.ok((await flashes(calm)) <= 5, strobe);
  }
});

test("frames that come unevenly are shown one to each of the screen's, and with little delay once they come evenly", () => {
  const [playout, period, steps, waits] = [new Playout(), 1000 / 60, [], []];
  // For ten seconds each is up to 40 ms late, but none overtakes another.
  const arrivals = [];
  for (let frame = 0; frame < 1200; frame++) arrivals.push(Math.max(arrivals.at(-1) ?? 0, frame * period + (frame < 600 ? (frame * 17) % 41 : 0)));
  for (let [tick, next] = [0, 0]; tick < 1190; tick++) {
    const time = tick * period + 5;
    for (; arrivals[next] <= time; next++) playout.add([next], arrivals[next]);
    const shown = playout.take(time);
    steps.push(shown.length);
    waits.push(time - arrivals[shown.at(-1)]);
  }
  assert.deepEqual(new Set([...steps.slice(60, 600), ...steps.slice(900)]), new Set([1]));
  assert.ok(Math.max(...waits.slice(900)) < period);
});
