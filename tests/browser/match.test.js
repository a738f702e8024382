// A lesson as a whole, and the ways back into it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { camera, meetBo } from "./flying.js";
import { SIZES, startForTests, THUMBNAIL, until, use } from "./harness.js";

const game = await startForTests();

async function hostAClass(options) {
  const host = await game.open("/?lang=en", options);
  await use(host, "Host$");
  await host.status("First to 3 wins");
  return host;
}

async function download(host) {
  const file = Promise.race([
    host.page.waitForEvent("download"),
    host.page.waitForEvent("popup").then((popup) => popup.waitForEvent("download")).catch(() => new Promise(() => {})),
  ]);
  await host.page.getByRole("link", { name: "Download the results" }).click();
  return readFileSync(await (await file).path(), "utf16le");
}

test("a class plays a whole match, from one Start to the podium and the CSV, and goes on to the other game", async () => {
  const host = await hostAClass({ prepare: noteTexts, locale: "da-DK" });
  const pupils = [];
  for (const name of ["=1+1", "Søren Ærø", "Bo"]) {
    pupils.push(await game.open(host.page.url(), THUMBNAIL));
    await pupils.at(-1).join(name, name === "Bo" ? "Green" : "Purple");
    await host.sees(name);
  }
  const [formula, soren, bo] = pupils;
  await use(host, "More", "Rules", "1 win", "Code and QR", "First time", "More", "Rules", "Escape", "Code and QR");
  await host.status("First to 1 win");
  for (const tab of [formula, bo]) await use(tab, "Core Commander");
  await use(host, "Start");

  // Bo is alone on Green. Søren flies into him.
  await formula.status("You are a Core Commander");
  await until(() => camera(soren), "Søren to launch");
  await host.sees("10 s behind");
  await meetBo(soren, bo, () => soren.shows("PURPLE TEAM WINS!"));
  for (const tab of [...pupils, host]) await tab.status("PURPLE WINS THE MATCH!");
  await soren.sees("You: 1 capture");
  for (const size of [...SIZES].reverse()) {
    await host.resize(size);
    await assertFits(host.page, "the podium");
  }

  const rows = (await download(host)).split("\r\n").map((row) => row.split("\t"));
  assert.deepEqual(rows.map((row) => row.slice(0, 5).join("|")), [
    "\ufeffName|Team|Result|Rounds played|Captures",
    "'=1+1|Purple|won|1|0",
    "Søren Ærø|Purple|won|1|1",
    "Bo|Green|lost|1|0",
    "",
  ]);
  assert.equal(rows[2].at(-1), "Captures + Scouting");

  await use(host, "Play again");
  await soren.status("Find the other team's Core Commander");
  await use(host, "Host tools", "Room", "Change to Space Invaders", "Change to Space Invaders", "Start");
  await until(() => bo.texts().some((text) => /^\d:\d\d left$/.test(text)), "the contest's clock");
  await bo.sees("Søren Ærø");
  await use(host, "Host tools", "Finish now");
  await bo.sees("Nobody scored");
  assert.match(await download(host), /^\ufeffName\tPlace\tBest score/);
  assert.deepEqual([host, ...pupils].flatMap((tab) => tab.errors), []);
});

test("the same browser has its seat and its host rights back in one press, and nobody gets them unasked", async () => {
  const host = await hostAClass(THUMBNAIL);
  const room = host.page.url();
  const [ida, bo] = [await game.open(room, THUMBNAIL), await game.open(room, THUMBNAIL)];
  await ida.join("Ida", "Purple");
  await bo.join("Bo", "Green");
  await host.sees("2 have joined");
  for (const tab of [ida, bo]) await use(tab, "Core Commander");
  await use(host, "Start");
  await bo.status("You are a Core Commander");

  const [bosBrowser, hostsBrowser] = [bo, host].map((tab) => tab.page.context());
  await bo.page.close();
  const back = await game.openIn(bosBrowser, room);
  await use(back, "Continue as Bo");
  await back.status("You are a Core Commander");
  await back.page.reload();
  await back.status("You are a Core Commander");
  const second = await game.openIn(bosBrowser, room);
  await second.join("Kim", "Green");
  await second.sees("Kim");

  await host.page.goBack();
  await host.page.getByLabel("Room code").fill(new URL(room).pathname.slice(-6).toLowerCase());
  await use(host, "Join$", "Continue as the host", "Host tools", "Room", "Private link", "Show the links");
  const link = await host.page.getByLabel("Your private link").inputValue();
  await host.page.close();

  const nextPupil = await game.openIn(hostsBrowser, room);
  await use(nextPupil, "I am someone else");
  await nextPupil.page.getByLabel("Your name").waitFor();
  assert.equal(await nextPupil.button(/Host tools|Continue/).count(), 0);
  for (const cut of [link.slice(0, -5), link.slice(0, link.indexOf("="))]) {
    await (await game.open(cut, THUMBNAIL)).status("This host link is not complete");
  }
});

test("with storage blocked a reload still keeps the seat", async () => {
  const blockStorage = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Access is denied", "SecurityError"); } });
  const tab = await game.open((await game.room()).href, { prepare: blockStorage });
  await tab.join("Bo", "Green");
  await tab.button("Switch to Purple").waitFor();
  await tab.page.reload();
  await tab.button("Switch to Purple").waitFor();
  await tab.button("Host tools").waitFor();
  assert.deepEqual(tab.errors, []);
});
