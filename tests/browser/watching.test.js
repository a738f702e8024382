import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { camera, distance, position } from "./flying.js";
import { SIZES, startForTests, THUMBNAIL, until, use } from "./harness.js";

const game = await startForTests();
const MOVING = /^(Bot \w+|Ida|To \d.*|\d [A-Z][a-z]+|Hive queen.*)$/;
const clock = (tab) => tab.texts().find((text) => /^\d+:\d\d/.test(text))?.split(" ")[0];

test("a spectator follows a player, and then seeks in the round's replay", async () => {
  // More bots would attack, and could end the round before the host does.
  const room = await game.room({ bots: 1, skill: "easy" });
  const host = await game.open(room.href, THUMBNAIL);
  await host.join("Ida", "Purple");
  await host.button(/^Core Commander/).click();
  await use(host, "Host tools", "Room$", "With my link", "None");
  await host.page.getByRole("button", { name: "With my link", pressed: true }).waitFor();
  const link = await host.page.getByRole("link").first().getAttribute("href");
  await host.page.keyboard.press("Escape");

  const stranger = await game.open(`${room.pathname}/watch`);
  await stranger.page.getByRole("alert").filter({ hasText: "takes the spectators' link" }).waitFor();
  await stranger.page.close();
  const tab = await game.open(link, { prepare: noteTexts });
  await host.sees("1 watching");
  assert.equal(tab.page.url(), game.address + link, "a bookmark has the key");
  assert.equal((await fetch(`${game.address}${room.pathname}/watch.json`)).status, 403);
  const summary = await (await fetch(game.address + link.replace("watch", "watch.json"))).json();
  assert.deepEqual(summary.players[0], { name: "Ida", team: "purple", bot: false });

  await host.status("You are a Core Commander");
  await tab.button("Follow Ida").click();
  await tab.status("Following Ida");
  const start = position(host);
  // Outward, where no cannon reaches.
  await host.hold(start[0] < 0 ? "KeyA" : "KeyD");
  await until(() => distance(position(host), start) > 150, "Ida to fly");
  await host.hold();
  await until(() => distance(position(tab), position(host)) < 10, "the camera to go with Ida");
  await tab.button("Follow 3 Ice").click();
  await until(() => !camera(tab) && tab.shows("Following 3 Ice"), "the whole planet");
  await tab.page.keyboard.press("Escape");
  await until(() => camera(tab) && !tab.shows("Following"), "the automatic camera");
  for (const size of [...SIZES].reverse()) {
    await tab.resize(size);
    await assertFits(tab.page, "the broadcast", MOVING);
  }

  await until(() => clock(tab) >= "0:16", "enough to seek in");
  const end = position(host);
  await use(host, "Host tools", "Rules", "End the round");
  await tab.status("ROUND ENDED");
  await host.page.close();
  await tab.page.goto(game.address + link.replace("watch", "replay"));
  await tab.button("Pause").click();
  await tab.button("Play").last().waitFor();
  await assertFits(tab.page, "the replay", MOVING);
  await tab.button("Follow Ida").click();
  await tab.page.mouse.click(1075, 543);
  await until(() => clock(tab) >= "0:10" && distance(position(tab), end) < 10, "the end, where Ida had flown");
  await tab.page.mouse.click(283, 543);
  await until(() => clock(tab) === "0:00" && distance(position(tab), start) < 10, "the start");
  await tab.page.mouse.click(600, 543);
  await until(() => clock(tab) > "0:05", "a place in the middle");
  await tab.page.reload();
  await tab.status("Following Ida");
  assert.ok(clock(tab) > "0:05", "a reload goes on from there");
  await tab.page.mouse.click(283, 543);
  await until(() => clock(tab) === "0:00", "the start again");
  await tab.page.keyboard.press("Space");
  await tab.button("2×").click();
  await tab.button("Pause").waitFor();
  await tab.page.keyboard.press("Space");
  await tab.button("Play").last().waitFor();
  assert.ok(clock(tab) < "0:14", "Space paused it, and did not press the button that was clicked last");
  assert.deepEqual(tab.errors, []);
});
