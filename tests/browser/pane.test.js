import assert from "node:assert/strict";
import { test } from "node:test";

import sharp from "sharp";

import { noteTexts } from "./fit.js";
import { camera } from "./flying.js";
import { PHONE, startForTests, until } from "./harness.js";

const game = await startForTests();

/** A Core Commander in a round that nothing else happens in. */
async function flying(options) {
  const room = await game.room({ bots: 1, skill: "easy" });
  const tab = await game.open(room, { prepare: noteTexts, ...options });
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  await until(() => camera(tab), "the planet");
  await tab.page.waitForLoadState("networkidle");
  return { tab, room };
}

const standingTexts = (tab) => tab.page.evaluate(() => window.standingTexts().map(({ text }) => text));

test("in flight, what stands still is painted only when it changes", async () => {
  const { tab } = await flying();
  await tab.keyboard.down("d");
  const { frames, paintings, changes } = await tab.page.evaluate(async () => {
    const counts = { frames: 0, paintings: 0, changes: 0 };
    const deadline = performance.now() + 90_000;
    // On a busy computer the clock changes in nearly every frame, so this waits for enough others.
    for (let last; counts.changes < 3 || counts.frames < counts.changes + 60; counts.frames++) {
      if (performance.now() > deadline) throw new Error(`The texts changed in ${counts.changes} of ${counts.frames} frames`);
      await new Promise(requestAnimationFrame);
      const texts = window.standingTexts();
      counts.paintings += texts !== last;
      counts.changes += texts.map(({ text }) => text).join() !== last?.map(({ text }) => text).join();
      last = texts;
    }
    return counts;
  });
  assert.ok(paintings >= changes && paintings - changes < (frames - changes) / 4, `${paintings} paintings for ${changes} changes in ${frames} frames`);
});

test("the maps and a new window reach the screen beside the pane", async () => {
  const { tab } = await flying();
  await tab.keyboard.press("Space");
  await until(async () => (await standingTexts(tab)).includes("Who beats whom"), "the maps");
  await tab.keyboard.press("Space");
  await until(async () => !(await standingTexts(tab)).includes("Who beats whom"), "the game area");
  await tab.page.setViewportSize({ width: 1000, height: 700 });
  await tab.page.waitForFunction(() => {
    const { right, width } = document.querySelector("#pane").getBoundingClientRect();
    return right <= 1000 && width === document.querySelector("#pane").width;
  });
});

test("with no line to the server, a new window does not stretch what stands beside the pane", async () => {
  const deafen = () => {
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(hear) {
        set.call(this, (message) => window.isDeaf || hear(message));
      },
    });
  };
  const { tab } = await flying({ prepare: deafen });
  await tab.page.evaluate(() => (window.isDeaf = true));
  await tab.page.getByText("Trying to reach the server").waitFor();
  await tab.page.setViewportSize({ width: 1000, height: 700 });
  await tab.page.waitForFunction(() => document.querySelector("canvas").width === 1000);
});

/** It is never cleared, so a pixel that nothing paints would keep this colour. */
async function barePixels({ page }) {
  await page.waitForFunction(() => document.querySelector("#pane").offsetWidth > 0);
  await page.evaluate(async () => {
    const pen = document.querySelector("#pane").getContext("2d");
    pen.reset();
    pen.fillStyle = "#f0f";
    pen.fillRect(0, 0, 9999, 9999);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  const pixels = await sharp(await page.screenshot()).ensureAlpha().raw().toBuffer();
  return new Uint32Array(new Uint8Array(pixels).buffer).filter((pixel) => pixel === 0xffff00ff).length;
}

for (const [device, options] of Object.entries({ "a Chromebook": {}, "a dense phone": { ...PHONE, deviceScaleFactor: 1.3 } })) {
  test(`on ${device}, every pane is painted all over`, async () => {
    const { tab, room } = await flying(options);
    assert.equal(await barePixels(tab), 0, "the game area");
    await tab.keyboard.press("p");
    await tab.keyboard.press("Space");
    await until(() => !camera(tab), "the maps");
    assert.equal(await barePixels(tab), 0, "the plain maps");
    assert.equal(await barePixels(await game.open(`${room.pathname}/watch`, options)), 0, "a spectator's");

    const invaders = await game.room({ game: "invaders" });
    const baby = await game.open(invaders, options);
    await baby.page.getByLabel("Your name").fill("Ida");
    await baby.keyboard.press("Enter");
    assert.equal(await barePixels(baby), 0, "a board");
    assert.equal(await barePixels(await game.open(`${invaders.pathname}/watch`, options)), 0, "the wall of boards");
  });
}
