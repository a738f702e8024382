import assert from "node:assert/strict";
import { test } from "node:test";

import jsQR from "jsqr";
import sharp from "sharp";

import { assertFits, noteTexts } from "./fit.js";
import { SIZES, startForTests, THUMBNAIL, until, use } from "./harness.js";

const game = await startForTests();

/** The second click comes when the first has had its answer, and is dated as a person's would be. */
async function doubleClick(host, label) {
  const button = host.button(new RegExp(`^${label}$`));
  const box = await button.boundingBox();
  const [devTools, timestamp] = [await host.page.context().newCDPSession(host.page), Date.now() / 1000];
  const click = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" };
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devTools.send("Input.dispatchMouseEvent", { type, ...click, clickCount, timestamp: timestamp + 0.2 * (clickCount - 1) });
    }
    await button.waitFor({ state: "detached" });
  }
}

test("a teacher shows the code, holds the start, and runs a round from the tools", async () => {
  const host = await game.open("/", { prepare: noteTexts });
  await host.button(/^Host$/).click();
  await host.button("Start").waitFor();
  const room = host.page.url();
  const { data, info } = await sharp(await host.page.screenshot()).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  assert.equal(jsQR(data, info.width, info.height).data, room);

  const [ida, bo] = [await game.open(room, THUMBNAIL), await game.open(room, THUMBNAIL)];
  await ida.join("Ida", "Purple");
  await bo.join("Bo", "Purple");
  await host.page.reload();
  await host.sees("2 have joined");
  await host.button("Start").waitFor();
  await assertFits(host.page, "the invitation");
  await use(host, "More", "Teams", "Make even", "Rules", "No end", "Bo Green", "Make Core Commander");
  // A character is a secret, so these presses change nothing on the host's screen.
  await use(host, "Ida Purple", "Make Core Commander");
  await use(host, "3 min");
  await ida.status("The host is holding the start");
  for (const size of SIZES) {
    await host.resize(size);
    await assertFits(host.page, "the host's tools");
  }
  await host.resize(SIZES[0]);

  await use(host, "Let rounds start");
  await ida.status("You are a Core Commander");
  await ida.sees("/ 3:00");
  await use(host, "Host tools", "Paused");
  await ida.status("The host has paused the game");
  await use(host, "Running", "Hand ship to a bot");
  await ida.status("Pick a character");
  await host.page.getByLabel("New name for Ida").fill("Ida B");
  await use(host, "Rename", "Room", "Everyone muted", "Rules", "End the round");
  await ida.status("ROUND ENDED by the host");
  await ida.sees("Ida B");
  await use(host, "Room", "Generated", "Move to Green", "Host tools", "Fill the teams");
  await until(() => !ida.shows("Ida B") && ida.shows("Switch to Purple") && ida.shows("Bot "), "a new name, a new team and bots");
  assert.deepEqual([host, ida, bo].flatMap((tab) => tab.errors), []);
});

test("the host decides who gets in, and the private link makes another device the host", async () => {
  const first = await game.open("/");
  await use(first, "Play against bots", "You are the host. Save", "Show the links");
  const link = await first.page.getByLabel("Your private link").inputValue();
  await first.page.close();
  const host = await game.open(link);
  await use(host, "Host tools", "Locked");
  assert.ok(!host.page.url().includes("#"));

  const pupil = await game.open(host.page.url(), THUMBNAIL);
  await pupil.status("The host has locked this room");
  await use(host, "Ask me");
  await pupil.page.getByLabel("Your name").fill("Kim");
  await pupil.page.keyboard.press("Enter");
  await pupil.status("Waiting for the host");
  await use(host, "Kim waiting");
  await doubleClick(host, "Let in");
  await pupil.button("Join Green").click();
  await use(host, "Kim Green");
  await doubleClick(host, "Remove");
  await pupil.page.reload();
  await pupil.status("The host has removed you");
  await use(host, "Readmit");
  await pupil.button("Switch to Purple").waitFor();
  assert.equal(await pupil.button("Host tools").count(), 0);
});

test("the widest room code ends before the host's button", async () => {
  const host = await game.open((await game.room()).href);
  const button = await host.button("Host tools").boundingBox();
  const [text, parents] = [...host.shapes()].find(([shape]) => shape.text.startsWith("Room "));
  const left = [...parents, text].reduce((x, shape) => x + shape.position[0] / 4, -text.width / 2);
  const width = await host.page.evaluate(async (font) => {
    await document.fonts.load(font);
    return Object.assign(document.createElement("canvas").getContext("2d"), { font }).measureText("Room WWWWWW").width;
  }, `700 ${text.fontSize}px "Exo 2"`);
  assert.ok(left > 0 && left + width < button.x, `${left} + ${width}, ${button.x}`);
});
