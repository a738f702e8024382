import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { startForTests, THUMBNAIL, use } from "./harness.js";

const game = await startForTests();

test("one room mixes Danish, Swedish and English, and the front page's switch overrides the browser", async () => {
  const host = await game.open("/", { prepare: noteTexts, locale: "sv-SE" });
  await host.button("Var värd").waitFor();
  await assertFits(host.page, "the Swedish front page");
  await host.page.getByRole("link", { name: "Dansk" }).click();
  await host.button("Vær vært").waitFor();
  await assertFits(host.page, "the Danish front page");
  await host.button("Vær vært").click();
  await host.status("Først til 3 sejre");
  assert.equal(await host.page.locator("html").getAttribute("lang"), "da");

  const room = new URL(host.page.url()).pathname;
  const [asa, kim] = [await game.open(room, { prepare: noteTexts, locale: "sv-SE" }), await game.open(room, THUMBNAIL)];
  await asa.page.getByLabel("Ditt namn").fill("Åsa");
  await assertFits(asa.page, "the Swedish start screen");
  await asa.button("Välj Lila").click();
  await kim.join("Kim", "Green");
  await asa.sees("Kim");
  await assertFits(asa.page, "the Swedish lobby");
  await kim.sees("Åsa");

  await host.sees("2 er med");
  await host.page.reload();
  await host.status("Først til 3 sejre");
  await assertFits(host.page, "the Danish first screen");
  await host.button("Mere").click();
  await host.button("Åsa Lilla").click();
  await host.button("Omdøb").waitFor();
  await assertFits(host.page, "the Danish tools");
});

test("in forced colours the choice in force stands out, and bare buttons hide nothing", async () => {
  const host = await game.open((await game.room()).href, { forcedColors: "active" });
  const background = (button) => button.evaluate((element) => getComputedStyle(element).backgroundColor);
  await host.join("Ida", "Purple");
  assert.equal(await background(host.button(/^Core Commander/)), "rgba(0, 0, 0, 0)");
  await host.button("Host tools").click();
  assert.notEqual(await background(host.button("Running")), await background(host.button("Paused")));
});

test("the switch on the game's page keeps the seat and the host's rights, and links carry the choice on", async () => {
  const host = await game.open((await game.room()).href);
  await host.join("Ida", "Purple");
  await host.page.getByLabel("Language").click();
  await host.page.mouse.click(100, 300);
  await host.page.locator("#languages:not([open])").waitFor();
  assert.notEqual(await host.page.evaluate(() => document.activeElement.tagName), "CANVAS", "the click only closes the menu");
  await host.page.getByLabel("Language").click();
  await host.page.getByRole("link", { name: "Svenska" }).click();
  await host.button("Byt till Grön").waitFor();
  assert.equal(await host.page.locator("html").getAttribute("lang"), "sv");
  await use(host, "Värdmeny", "Rum$");
  const [projector] = await Promise.all([host.page.context().waitForEvent("page"), host.page.locator("#controls a").click()]);
  await projector.locator("html[lang=sv]").waitFor();
});
