// What can go wrong with a browser, and must not stop the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { noteTexts } from "./fit.js";
import { startForTests, until } from "./harness.js";

const game = await startForTests();

for (const file of ["scene.js", "main.js", "room.css", "base.css"]) {
  test(`the page is loaded again when ${file} fails once, and the host is still the host`, async () => {
    const tab = await game.open("about:blank");
    let loads = 0;
    tab.page.on("request", (request) => (loads += request.isNavigationRequest()));
    await tab.page.route(`**/${file}`, (route) => (loads === 1 ? route.abort() : route.continue()));
    await tab.page.goto((await game.room()).href);
    await until(() => loads === 2, "a second load");
    await tab.button("Host tools").waitFor();
  });
}

test("when no script loads, the page says what to do", async () => {
  const { page } = await game.open("about:blank");
  await page.route("**/*.js", (route) => route.abort());
  await page.goto((await game.room()).href);
  await page.getByText("reload the page").waitFor();
});

test("copies are painted again when the canvases' contexts are restored", async () => {
  const tab = await game.open((await game.room()).pathname, { prepare: noteTexts });
  await tab.join("Ida", "Purple");
  const isPainted = () => tab.page.evaluate(() => window.paintedTexts().some(({ text }) => text === "Who beats whom"));
  await until(isPainted, "the lobby");
  await tab.page.waitForLoadState("networkidle");
  // As a reset of the graphics card leaves them.
  await tab.page.evaluate(() => {
    const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
    const lost = new Set();
    window.isLosing = true;
    OffscreenCanvasRenderingContext2D.prototype.drawImage = function (copy, ...place) {
      window.layer = this.canvas;
      if (window.isLosing) lost.add(copy);
      if (!lost.has(copy)) drawImage.call(this, copy, ...place);
    };
  });
  await until(async () => !(await isPainted()), "the copies to be lost");
  await tab.page.evaluate(() => {
    window.isLosing = false;
    window.layer.dispatchEvent(new Event("contextrestored"));
  });
  await until(isPainted, "the lobby again");
});

test("a browser like Safari 15.3, with no Array.at and a WebSocket that throws, plays by polling", async () => {
  const tab = await game.open("about:blank");
  await tab.page.route("**/clock.js", async (route) => {
    const response = await route.fetch();
    const older = `delete Array.prototype.at; window.WebSocket = class { constructor() { throw new DOMException("", "SecurityError"); } };`;
    await route.fulfill({ response, body: older + (await response.text()) });
  });
  await tab.page.goto((await game.room()).href);
  await tab.join("Ida", "Purple");
  await tab.sees("Who beats whom");
  assert.deepEqual(tab.errors, []);
});

test("a screen that slows to 30 Hz costs no quality, and a slow device on it still does", async () => {
  const { page } = await game.open((await game.room()).pathname);
  await page.getByLabel("Your name").waitFor();
  const leanAfter = await page.evaluate(async () => {
    const { quality } = await import(document.querySelector('link[href$="/quality.js"]').href);
    return [[16, 16], [33, 16], [33, 66]].map(([screenTime, frameTime]) => {
      Object.assign(window, { screenTime, frameTime });
      for (let frame = 0; frame < 600; frame++) quality.note();
      return quality.lean;
    });
  });
  assert.deepEqual(leanAfter, [false, false, true]);
});

test("stacked accents stay on their own line", async () => {
  const { page } = await game.open((await game.room()).pathname);
  const inkAbove = await page.evaluate(async () => {
    const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
    const [{ paintText }, { penOf }, { Scene, TOP_ALIGNED }] = await Promise.all(["text", "pen", "scene"].map(module));
    return ["Iiiiiiiiiii a", `Iiiiiiiiiii a${"\u0308\u0301".repeat(2)}`].map((text) => {
      const pen = penOf(document.createElement("canvas"));
      pen.translate(50, 50);
      paintText(pen, { ...new Scene().root, text, flags: TOP_ALIGNED, fontSize: 32, width: 100, height: 100, fill: "#fff" });
      return pen.getImageData(0, 0, 100, 40).data.reduce((sum, value) => sum + value);
    });
  });
  assert.ok(inkAbove[0] > 0);
  assert.equal(inkAbove[1], inkAbove[0]);
});
