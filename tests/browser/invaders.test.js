import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { babyX } from "./flying.js";
import { SIZES, startForTests, until } from "./harness.js";

const game = await startForTests();
const RELOAD_STEPS = 50;

/** Runs in the page, and counts the notes that it starts. */
function countNotes() {
  window.notes = 0;
  const { createGain } = AudioContext.prototype;
  AudioContext.prototype.createGain = function () {
    window.notes++;
    return createGain.call(this);
  };
}

async function play(name, options) {
  const tab = await game.open("/", options);
  await tab.button("Space Invaders").click();
  await tab.page.getByLabel("Your name").fill(name);
  return tab;
}

const score = (tab) => Number(tab.texts().find((text) => text.startsWith("Score "))?.slice(6));

test("a player scores, loses three lives, sees Game over and plays again, while a spectator watches", async () => {
  const tab = await play("Ida", { prepare: noteTexts });
  await assertFits(tab.page, "the start screen");
  await tab.button("Play").click();
  const spectator = await game.open(`${tab.page.url()}/watch`, { prepare: noteTexts });
  await spectator.sees("Ida");

  // Between two houses, under the bugs. A game can be lost before any shot hits, so try until one does.
  const lives = new Set();
  tab.onFrame = () => lives.add(tab.texts().find((text) => text.endsWith(" left")));
  do {
    lives.clear();
    await tab.page.keyboard.press("Enter");
    await until(() => !tab.shows("Game over"), "a new game");
    await tab.page.getByLabel("Your name").waitFor({ state: "detached" });
    while (babyX(tab) > 240) await tab.page.keyboard.press("KeyA", { delay: 20 });
    await tab.hold("Space");
    const isOver = async () => {
      if (score(tab)) await tab.hold();
      return tab.shows("Game over");
    };
    await until(isOver, "the end", 120);
  } while (!score(tab));
  await tab.hold();
  assert.ok(lives.has("2 lives left") && lives.has("1 life left"));
  await tab.status(`Game over, with ${score(tab)} points`);
  await spectator.sees("Game over");
  await until(() => spectator.texts().filter((text) => text === `${score(tab)}`).length === 2, "the board's and the best score");

  for (const size of SIZES) {
    for (const viewer of [tab, spectator]) {
      await viewer.resize(size);
      await assertFits(viewer.page, "game over", /^\+/);
    }
  }
  await tab.page.keyboard.press("Enter");
  await until(() => !tab.shows("Game over") && !spectator.shows("Game over") && score(tab) === 0, "a new game");
  assert.deepEqual([...tab.errors, ...spectator.errors], []);
});

test("shots sound until M mutes them", async () => {
  const tab = await play("Ida", { prepare: countNotes });
  await tab.page.keyboard.press("Enter");
  await tab.status("M mutes");
  const notes = () => tab.page.evaluate(() => window.notes);
  await tab.hold("Space");
  await until(async () => (await notes()) > 4, "sound");
  await tab.page.keyboard.press("m");
  await tab.status("M turns the sound on");
  const before = await notes();
  const { step } = tab.scene;
  await until(() => tab.scene.step > step + 2 * RELOAD_STEPS, "two more shots");
  assert.equal(await notes(), before);
});

test("a board pauses while its tab is hidden", async () => {
  const tab = await play("Ida");
  await tab.button("Play").click();
  const spectator = await game.open(`${tab.page.url()}/watch`);
  for (const hidden of [true, false]) {
    await tab.setHidden(hidden);
    await until(() => spectator.shows("Ida") && spectator.shows("Paused") === hidden, `paused to be ${hidden}`);
  }
});
