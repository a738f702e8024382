import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { camera, confirmedPosition, distance, fly, meetBo, position } from "./flying.js";
import { SIZES, startForTests, until } from "./harness.js";

const game = await startForTests();

const IN_THE_WORLD = /^((Ida|Bo|Søren)( \(idle\))?|To \d.*|\+.*|\d [A-Z][a-z]+)$/;
const allFit = (tabs, state) => Promise.all(tabs.map((tab) => assertFits(tab.page, state, IN_THE_WORLD)));

test("three players and a spectator go from the front page through a capture to the next round", async () => {
  const players = await Promise.all(SIZES.map((viewport) => game.open("/", { viewport, prepare: noteTexts })));
  const [glider, ida, bo] = players;
  await allFit(players, "the front page");
  await glider.page.goto((await game.room()).href);
  await glider.page.waitForURL(/\/r\/[A-Z]{6}$/);
  const room = glider.page.url();
  for (const [tab, typed] of [[ida, room], [bo, ` ${room.slice(-6).toLowerCase()}`]]) {
    await tab.page.getByLabel("Room code").fill(typed);
    await tab.page.keyboard.press("Enter");
  }
  await Promise.all(players.map((tab) => tab.page.getByLabel("Your name").waitFor()));
  await allFit(players, "the start screen");
  const spectator = await game.open(await bo.page.getByRole("link", { name: "Just watch" }).getAttribute("href"), { prepare: noteTexts });

  await glider.join("Søren", "Purple");
  await ida.join("Ida", "Purple");
  await bo.join("Bo", "Green");
  await bo.status("A player from your team must select a Core Commander");
  assert.ok(await glider.button(/^Power Glider/).isDisabled());
  await ida.button(/^Core Commander/).click();
  await glider.button(/^Power Glider/).click();
  await ida.status("Waiting for the other team to choose a Core Commander");
  await allFit(players, "setup");
  await bo.button(/^Core Commander/).click();
  await glider.status("A new game is starting in");

  await glider.status("You are a Power Glider (2)");
  await allFit(players, "the game area");
  for (const minimapIsUp of [true, false]) {
    for (const tab of players) {
      await tab.page.keyboard.press("Space");
      await until(() => tab.shows("Who beats whom") === minimapIsUp, "Space to toggle the minimap");
    }
    if (minimapIsUp) await allFit(players, "the minimap");
  }

  const result = "PURPLE TEAM WINS! (Core Commander captured by Søren)";
  await meetBo(glider, bo, () => glider.shows(result));
  assert.ok(!spectator.shows("WINS"), "the spectator is behind");
  await Promise.all(players.map((tab) => tab.status(result)));
  await glider.sees("in slow motion");
  await allFit(players, "the finale");
  await glider.sees("Most battles won: Søren");
  await allFit(players, "the result");

  await spectator.sees("Most battles won");
  for (const size of SIZES) {
    await spectator.resize(size);
    await allFit([spectator], "the spectator's page");
  }
  assert.equal(spectator.texts()[spectator.texts().indexOf("Purple") - 1], "1");
  await spectator.page.close();

  await glider.button(/^Core Commander/).click();
  await bo.button(/^Core Commander/).click();
  await glider.status("You are a Core Commander (C)");
  await glider.sees("The gates open in");
  assert.deepEqual([...players, spectator].flatMap((tab) => tab.errors), []);
});

test("a player alone gets a 5-a-side round, and keeps their ship through a reload and a dropped socket", async () => {
  const tab = await game.open("/", {
    prepare: () => {
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address);
          window.socket = this;
        }
      };
    },
  });
  await tab.button("Play against bots").click();
  await tab.page.getByLabel("Your name").waitFor();
  await tab.page.keyboard.type("<b>Kim wasd</b>\n");
  await tab.sees("<b>Kim wasd</b>");
  assert.equal([...tab.shapes()].filter(([shape]) => /^Bot \w+$/.test(shape.text)).length, 9);
  assert.ok(!tab.page.url().includes("host"), "the host key has left the address bar");

  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander (C)");
  const distanceFrom = (place) => distance(position(tab), place);
  const start = position(tab);
  // Outward, where no cannon reaches.
  await fly(tab, () => start.map((length) => 2 * length), () => distanceFrom(start) > 130, "the ship to move");
  await until(() => camera(tab).position.slice(2, 4).every((speed) => speed === 0), "the ship to rest");
  const place = confirmedPosition(tab);

  for (const interrupt of [() => tab.page.reload(), () => tab.page.evaluate(() => window.socket.close())]) {
    const before = tab.scene;
    await interrupt();
    await until(() => tab.scene !== before && tab.shows("You are a Core Commander (C)"), "the ship to be back");
    assert.ok(position(tab).every((length, axis) => Math.abs(length - place[axis]) < 3));
  }
  await fly(tab, () => start, () => distanceFrom(place) > 50, "the keys to work again");
  assert.deepEqual(tab.errors, []);
});

test("a newcomer starts the warm-up by flying, passes its first lesson, and skips the rest", async () => {
  const tab = await game.open(await game.room(), { prepare: noteTexts });
  await tab.join("Ida", "Green");
  await tab.button("Warm up").waitFor();
  await tab.hold("KeyD");
  await tab.sees("Fly to the marker");
  await fly(tab, () => [110, 400], () => tab.shows("step 2 of 6"), "the second lesson");
  await assertFits(tab.page, "the warm-up", /^(Ida|Bot \w+|To \d.*)$/);
  await tab.button("Skip").dblclick();
  await tab.button("Switch to Purple").waitFor();
  assert.deepEqual(tab.errors, []);
});

test("how to play opens on hover and on focus", async () => {
  const tab = await game.open((await game.room()).href, { prepare: noteTexts });
  await tab.join("Ida", "Green");
  const isOpen = () => tab.page.evaluate(() => window.paintedTexts().some(({ text }) => text === "Battle"));
  await tab.button("How to play").hover();
  await until(isOpen, "the help to open");
  await tab.page.mouse.move(5, 5);
  await until(async () => !(await isOpen()), "the help to close");
  await tab.button("How to play").focus();
  await until(isOpen, "the help to open");
});

test("a seat that is taken over in another tab says so, and does not take it back", async () => {
  const first = await game.open((await game.room()).href);
  await first.join("Ida", "Green");
  await first.sees("Switch to Purple");
  const state = await first.page.evaluate(() => JSON.stringify({ token: history.state.token }));
  const second = await game.open(first.page.url(), { prepare: `history.replaceState(${state}, "")` });
  await first.page.getByRole("alert").filter({ hasText: "another tab" }).waitFor();
  await second.button("Switch to Purple").click();
  await second.sees("Switch to Green");
});
