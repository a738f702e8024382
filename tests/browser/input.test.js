// Keyboards of any layout, a keyboard alone, and the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";

import { camera, DRAW, meetBo, sittingDuck, velocities } from "./flying.js";
import { startForTests, until } from "./harness.js";

const game = await startForTests();

/** Presses Tab until the control has the focus, and then Enter. */
async function reach(tab, name) {
  await tab.button(name).and(tab.page.locator(":enabled")).waitFor();
  await until(async () => {
    await tab.page.keyboard.press("Tab");
    return tab.button(name).evaluate((button) => button === document.activeElement);
  }, `Tab to reach ${name}`);
  await tab.page.keyboard.press("Enter");
}

test("a round of Space Stratego is played by keyboard alone", async () => {
  const tab = await game.open("/");
  await tab.page.keyboard.type((await game.room()).pathname.slice(-6));
  await reach(tab, /^Join$/);
  await tab.page.getByLabel("Your name").waitFor();
  const bo = await sittingDuck(game, tab.page.url());
  await tab.page.keyboard.type("Pam C Moss");
  await reach(tab, "Join Purple");
  await reach(tab, /^Core Commander/);
  await tab.status("You are a Core Commander");
  assert.ok(tab.shows("M mute") && tab.shows("Pam C Moss"), "the name's letters were no hotkeys");
  await tab.hold("KeyK", "KeyF");
  await until(() => velocities(tab).includes("0,600"), "a shot downward");
  await meetBo(tab, bo, () => tab.shows(DRAW));
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("in flight Space is the minimap even when a button has the focus, and Enter still presses that", async () => {
  const tab = await game.open((await game.room({ bots: 1 })).href);
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).focus();
  await tab.page.keyboard.press("Space");
  await tab.status("You are a Core Commander");
  await tab.button("1 · Everyone attack!").focus();
  await tab.page.keyboard.press("Space");
  await tab.sees("Who beats whom");
  await tab.page.keyboard.press("Space");
  await until(() => !tab.shows("Who beats whom"), "the game area");
  assert.ok(!tab.shows("Ida: Everyone attack!"));
  await tab.page.keyboard.press("Enter");
  await tab.sees("Ida: Everyone attack!");
});

test("on a French keyboard Z flies up and M mutes, and keys are let go when the window loses the focus or Cmd goes down", async () => {
  const tab = await game.open((await game.room({ bots: 1 })).href, { deviceScaleFactor: 2 });
  await tab.join("Zoé", "Purple");
  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander");
  const devTools = await tab.page.context().newCDPSession(tab.page);
  for (const [key, code] of [["m", "Semicolon"], ["z", "KeyW"]]) await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await until(() => velocities(tab).includes("0,300") && tab.shows("M sound on"), "the ship to fly up in silence");
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await until(() => `${camera(tab).position.slice(2, 4)}` === "0,0", "the ship to stop");

  await tab.keyboard.down("KeyD");
  await until(() => velocities(tab).includes("-300,0"), "the ship to fly right");
  await tab.keyboard.down("Meta");
  await until(() => `${camera(tab).position.slice(2, 4)}` === "0,0", "Cmd to stop it, as no keyup may come");

  await tab.page.setViewportSize({ width: 900, height: 500 });
  await until(() => tab.page.evaluate(() => document.querySelector("canvas").width === 1800), "a canvas pixel for each of the screen's");
});

test("an Enter that confirms an input method's word does not join, and only fields and links have the browser's menu", async () => {
  const tab = await game.open((await game.room()).pathname);
  const field = tab.page.getByLabel("Your name");
  await field.fill("Li");
  await field.dispatchEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229 });
  const hasMenu = (element) => element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  const targets = [field, tab.page.getByRole("link", { name: "Just watch" }), tab.button("Join Green"), tab.page.getByRole("img")];
  assert.deepEqual(await Promise.all(targets.map((target) => target.first().evaluate(hasMenu))), [true, true, false, false]);
  await field.fill("Li Ming");
  await field.press("Enter");
  await tab.sees("Li Ming");
});

test("within another page the game takes the keyboard only when it is given it", async () => {
  const { pathname } = await game.room();
  const tab = await game.open("/");
  await tab.page.getByLabel("Room code").focus();
  await tab.page.evaluate((src) => document.body.prepend(Object.assign(document.createElement("iframe"), { src, width: 700, height: 400 })), pathname);
  const field = tab.page.frameLocator("iframe").getByLabel("Your name");
  await field.waitFor();
  await tab.keyboard.type("abc");
  assert.equal(await tab.page.getByLabel("Room code").inputValue(), "abc");
  await field.click();
  await tab.keyboard.type("Ida");
  await tab.keyboard.press("Enter");
  await field.waitFor({ state: "detached" });
  await tab.keyboard.down("KeyD");
  await tab.sees("Warm-up, step 1");
});
