// A code club's first two evenings, and what a pupil can do with their work. The whole term is tested in memory, in
// src/games/tests/term.rs.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { startForTests, THUMBNAIL, until, use } from "./harness.js";
import { code, fromFileMenu, isOpen, isSaved, join, notePictures, restartable, shows, signIn, write } from "./pupils.js";

const HALF_AN_EMOJI = String.raw`{"format":"space-stratego-work","version":1,"texts":{"2":"\ud83d"},"passed":[],"earlier":[]}`;

const game = await startForTests();

async function openFile(tab, name, contents) {
  await tab.page.locator("#upload").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  await tab.page.locator("#question").getByText(name).waitFor();
  return tab.page.locator("#question p").textContent();
}

function ageByAWeek(files) {
  const earlier = (_all, field, date) => `"${field}":${date - 7 * 24 * 60 * 60}`;
  for (const file of files) writeFileSync(file, readFileSync(file, "utf8").replace(/"(used|seen|occupied|host_seen|date)":(\d+)/g, earlier));
}

test("on the second evening each pupil has their own work at another's computer, and the leader has the room", async (context) => {
  const { address, restart } = await restartable(context);
  const host = await game.open(address, { permissions: ["clipboard-read"] });
  await use(host, "Host$", "Code club", "Copy link");
  const room = host.page.url();
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), room);
  await use(host, "Save your private link", "Copy my private link", "Remember me");
  assert.match(await host.page.evaluate(() => navigator.clipboard.readText()), /#host=\w{22}$/);
  await host.page.getByRole("button", { name: "Remember me", pressed: true }).waitFor();

  const [tabs, pictures] = [{}, {}];
  for (const name of ["Ida", "Bo"]) {
    const tab = (tabs[name] = await game.open(room, THUMBNAIL));
    await join(tab, name);
    await tab.page.getByRole("link", { name: "Open the editor" }).click();
    pictures[name] = await notePictures(tab);
    await isOpen(tab);
    await write(tab, `function act(me, world) {\n  me.${name === "Ida" ? "shoot" : "dance"}() // by ${name}\n}`);
    await tab.page.locator("#run").click();
  }
  await tabs.Ida.status("Mission passed");
  await use(tabs.Bo, "Raise my hand");
  await use(host, "Code and QR", "Start$", "Bo, hand up, 1. Fire! · Line 2: me has no dance", "Put on the projector");
  await host.sees("me.dance() // by Bo");
  await tabs.Bo.page.getByText("Your code is on the projector").waitFor();
  await use(host, "Back");
  const [cards] = await Promise.all([host.page.context().waitForEvent("page"), host.page.getByRole("link", { name: "Print the cards" }).click()]);
  assert.match(await cards.locator("section", { hasText: "Ida" }).innerText(), new RegExp(pictures.Ida.join("[^a-z]+")));

  for (const tab of Object.values(tabs)) await isSaved(tab);
  const [idas, bos, hosts] = [tabs.Ida, tabs.Bo, host].map((tab) => tab.page.context());
  for (const tab of [...Object.values(tabs), host]) await tab.page.close();
  await restart(ageByAWeek);

  const leader = await game.openIn(hosts, address);
  await leader.page.getByRole("link", { name: room.slice(-6) }).click();
  await use(leader, "Continue as the host", "More", "Pupils' code");
  await leader.button("Ida, away").waitFor();
  for (const [name, browser, passed] of [["Ida", bos, 1], ["Bo", idas, 0]]) {
    const tab = await game.openIn(browser, room);
    await signIn(tab, name.toLowerCase(), pictures[name]);
    await tab.page.getByRole("link", { name: "Open the editor" }).click();
    await shows(tab, new RegExp(`by ${name}`));
    assert.equal(await tab.page.locator(".passed").count(), passed);
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state])), /by (Ida|Bo)/);
    assert.deepEqual(tab.errors, []);
  }
});

test("text outlasts a break in the network and a closed tab, and what a second device wrote meanwhile survives too", async () => {
  const room = `${(await game.room({ game: "missions", class: "on" })).pathname}/code`;
  const first = await game.open(room, THUMBNAIL);
  await join(first, "Ida");
  const pictures = await notePictures(first);
  await isOpen(first);
  const browser = first.page.context();
  await write(first, "x".repeat(100_001));
  await first.page.locator("#problem").getByText("over 100 KB").waitFor();
  await write(first, "// shorter");
  await first.page.locator("#upload").setInputFiles({ name: "half.json", mimeType: "", buffer: Buffer.from(HALF_AN_EMOJI) });
  await use(first, "Bring it back");
  await isSaved(first);
  await first.page.reload();
  await shows(first, /shorter/);
  await browser.route(/\/work\?/, (route) => route.abort());
  await write(first, "// on the bus");
  await first.page.locator("#saved").getByText("Not saved yet").waitFor();
  await first.page.reload();
  await shows(first, /on the bus/);

  const second = await game.open(room, THUMBNAIL);
  await signIn(second, "Ida", pictures);
  await isOpen(second);
  await until(async () => !/on the bus/.test(await first.page.locator(".cm-content").textContent()), "the first tab to close");
  await write(second, "// at home");
  await isSaved(second);

  await first.page.close();
  await browser.unrouteAll();
  const back = await game.openIn(browser, room);
  await signIn(back, "Ida", pictures);
  await shows(back, /at home/);
  await back.page.locator("#question").getByText("some older text of yours").waitFor();
  await fromFileMenu(back, "Earlier versions");
  await back.page.locator("#versions li", { hasText: "on the bus" }).getByRole("button").click();
  await shows(back, /on the bus/);
  await fromFileMenu(back, "Earlier versions");
  await back.page.locator("#versions li", { hasText: "at home" }).waitFor();

  // The tab at home was left open, and has not seen that.
  await second.page.getByRole("alert").filter({ hasText: "another tab" }).waitFor();
  assert.equal(await second.page.locator(".cm-content").isVisible(), false);
});

test("someone alone keeps one room, takes up code from before, and hands the computer on with nothing in it", async (context) => {
  const { address, folder } = await restartable(context);
  const first = await game.open(address, THUMBNAIL);
  await first.page.evaluate(() => Object.assign(localStorage, { "code 1": "// from last year", "code 5": "// gate", "code passed": "[1,5]" }));
  await first.page.getByRole("link", { name: "Write code" }).click();
  await use(first, "Yes, it is mine");
  await shows(first, /from last year/);
  await until(() => first.page.evaluate(() => !localStorage["code 1"]), "the old keys to go");
  assert.equal(await first.page.locator(".passed").count(), 2);
  await notePictures(first);
  await fromFileMenu(first, "My secret pictures");
  const pictures = await notePictures(first);
  await first.page.close();

  const tab = await game.openIn(first.page.context(), `${address}/code`);
  await use(tab, "Continue with my code");
  await shows(tab, /from last year/);
  await use(tab, "Real match");
  await tab.page.getByRole("heading", { name: "Space Stratego" }).waitFor();
  await use(tab, "Back to the missions");
  await Promise.all([tab.page.waitForEvent("load"), use(tab, "I am someone else", "Put it away")]);
  await join(tab, "Bo");
  await tab.page.locator("#name").getByText("Bo").waitFor();
  await tab.keyboard.press("Control+z");
  assert.match(await code(tab), /ten times a second/);
  assert.equal(await tab.page.locator(".passed").count(), 0);
  await Promise.all([tab.page.waitForEvent("load"), use(tab, "I am someone else", "Put it away")]);
  await signIn(tab, "Me", pictures);
  await tab.page.locator(".passed", { hasText: "5" }).click();
  await shows(tab, /gate/);
  assert.equal(readdirSync(folder).filter((name) => name.endsWith(".json")).length, 1);
});

test("one file holds all the work, Open asks first and refuses what is no code, and each can be undone", async () => {
  const tab = await game.open("/code", THUMBNAIL);
  await isOpen(tab);
  await write(tab, "// one");
  await use(tab, "2$");
  await write(tab, "// two");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), fromFileMenu(tab, "Save all")]);
  const saved = readFileSync(await download.path(), "utf8");

  const other = await game.open("/code", THUMBNAIL);
  await isOpen(other);
  await write(other, "// mine");
  for (const [name, contents, reason] of [
    ["empty.js", " \r\n", /is empty/],
    ["shot.js", readFileSync("docs/images/code.webp"), /is a picture/],
    ["code.rtf", "{\\rtf1\\ansi me.shoot()}", /formatted text/],
    ["code.docx", "PK\x03\x04\x14\0", /such as \.docx/],
    ["latin.js", Buffer.from("// æøå", "latin1"), /not text in UTF-8/],
    ["cut.json", saved.slice(0, -9), /cut short/],
    ["long.js", "x".repeat(100_001), /over 100 KB/],
  ]) {
    assert.match(await openFile(other, name, contents), reason);
    assert.equal(await other.page.locator("#yes").isVisible(), false);
  }
  await openFile(other, "all.json", saved);
  await use(other, "Cancel");
  assert.equal(await code(other), "// mine");
  await openFile(other, "again.json", saved);
  await use(other, "Bring it back");
  await shows(other, /^\/\/ one$/);
  await openFile(other, "notepad.js", Buffer.from("\ufeff// æ\r\n// ø", "utf16le"));
  await use(other, "Replace");
  await shows(other, /^\/\/ æ\n\/\/ ø$/);
  await fromFileMenu(other, "Start over");
  await use(other, "2$");
  await shows(other, /two/);
  await use(other, "1$");
  await isSaved(other);
  await other.page.reload();
  await isOpen(other);
  await fromFileMenu(other, "Earlier versions");
  await other.page.locator("#versions li").first().waitFor();
  assert.deepEqual(await other.page.locator("#versions pre").allTextContents(), ["// æ\n// ø", "// one", "// mine"]);
});

test("a server that cannot keep work says so and offers the file, and someone alone still has theirs after a wipe", async (context) => {
  const { address, restart } = await restartable(context, { KEEPS_ROOMS: "off" });
  const tab = await game.open(`${address}/code`, THUMBNAIL);
  await isOpen(tab);
  await write(tab, "// precious");
  await tab.page.locator("#problem").getByText("cannot keep your work").waitFor();
  await Promise.all([tab.page.waitForEvent("download"), use(tab, "Save to a file")]);
  await until(() => tab.page.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("backup"))), "a backup");
  await restart((files) => files.forEach((file) => rmSync(file)));
  await tab.page.locator("#problem").getByText("no longer has this room").waitFor();
  await Promise.all([tab.page.waitForEvent("download"), use(tab, "Save to a file")]);
  await tab.page.goto(`${address}/code`);
  await shows(tab, /precious/);
});

test("signing out with no network closes the editor at once, and the text is still saved for its owner", async () => {
  const room = `${(await game.room({ game: "missions", class: "on" })).pathname}/code`;
  const tab = await game.open(room, THUMBNAIL);
  await join(tab, "Ida");
  const pictures = await notePictures(tab);
  await isOpen(tab);
  await tab.page.context().route(/\/work\?/, (route) => route.abort());
  await write(tab, "// last words");
  await use(tab, "I am someone else", "Sign out");
  assert.equal(await tab.page.locator(".cm-content").textContent(), "");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.context().unrouteAll()]);
  await tab.page.getByLabel("Your name").waitFor();
  const elsewhere = await game.open(room, THUMBNAIL);
  await signIn(elsewhere, "Ida", pictures);
  await shows(elsewhere, /last words/);
});
