// Phones and tablets, by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFits, noteTexts } from "./fit.js";
import { babyX, DRAW, fingers, meetBo, sittingDuck, velocities } from "./flying.js";
import { PHONE, SIDEWAYS_PHONE, startForTests, THUMBNAIL, until } from "./harness.js";

const game = await startForTests();
const TABLET = { ...PHONE, viewport: { width: 1180, height: 820 } };
const MOVING = /^(Bot \w+|Ida|Bo|To \d.*|\d [A-Z][a-z]+|\d|!)$/;

async function assertFitsBothWays(tab, state) {
  for (const { viewport } of [SIDEWAYS_PHONE, PHONE]) {
    await tab.resize(viewport);
    await assertFits(tab.page, state, MOVING);
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a round of Space Stratego is played by touch alone", async () => {
  const { pathname } = await game.room();
  const bo = await sittingDuck(game, pathname);
  const tab = await game.open(pathname, { ...PHONE, prepare: noteTexts });
  await tab.page.getByLabel("Your name").fill("Ida");
  await assertFitsBothWays(tab, "the start screen");
  await tab.button("Join Purple").tap();
  for (const [sheet, text] of [["Teams", "0 wins"], ["Ranks", "Beats 8"], ["How to play", "left thumb"], ["Characters", "1 free"]]) {
    await tab.button(sheet).tap();
    await tab.sees(text);
    await assertFitsBothWays(tab, sheet);
  }
  await tab.button(/^Core Commander/).tap();
  await tab.sees("Aim and shoot");
  await assertFitsBothWays(tab, "flight");
  const touch = await fingers(tab);

  await touch({ 1: [60, 400], 2: [300, 400] });
  await touch({ 1: [60, 450], 2: [250, 400] });
  await until(() => velocities(tab).includes("0,-300") && velocities(tab).includes("-600,0"), "flying down and shooting left");
  const minimap = await middleOf(tab.button("Minimap"));
  for (const isUp of [true, false]) {
    await touch({ 1: [60, 400] });
    await touch({ 1: [60, 400], 3: minimap });
    await touch({ 1: [60, 400] });
    await until(() => tab.shows("Ranks") === isUp, "the minimap button to work with a thumb down");
  }
  const push = (keys, back, forth) => 40 * (keys.includes(forth) - keys.includes(back));
  tab.hold = (...keys) => touch({ 1: [60 + push(keys, "KeyA", "KeyD"), 400 + push(keys, "KeyW", "KeyS")] });
  await meetBo(tab, bo, () => tab.shows(DRAW));
  assert.deepEqual(tab.errors, []);
});

test("a slide from a button or from the minimap only steers, a tap signals, and a round keeps the screen awake", async () => {
  const prepare = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  };
  const tab = await game.open((await game.room({ bots: 1 })).pathname, { ...PHONE, prepare });
  const locks = () => tab.page.evaluate(() => window.locks);
  await tab.join("Ida", "Purple");
  await tab.button("Teams").waitFor();
  assert.equal(await locks(), 0);
  await tab.button(/^Core Commander/).tap();
  await tab.sees("Aim and shoot");
  await until(async () => (await locks()) === 1, "the screen to be kept awake");
  const [touch, [x, y]] = [await fingers(tab), await middleOf(tab.button(/^1 /))];
  await touch({ 1: [x, y] });
  await touch({ 1: [x, y - 50] });
  await until(() => velocities(tab).includes("0,300"), "the ship to fly up");
  await touch({});

  await tab.button("Minimap").tap();
  await tab.sees("Ranks");
  for (const fingers of [{ 1: [170, 250] }, { 1: [170, 300] }, {}]) await touch(fingers);
  await tab.button("Minimap").tap();
  await tab.sees("Aim and shoot");
  assert.ok(!tab.shows("Ida: "));
  await tab.button(/^1 /).tap();
  await tab.sees("Ida: Everyone attack!");
  await tab.setHidden(true);
  await until(async () => (await locks()) === 0, "a hidden tab to let the screen sleep");
});

test("Space Invaders is played by touch alone", async () => {
  const tab = await game.open((await game.room({ game: "invaders" })).pathname, { ...PHONE, prepare: noteTexts });
  await tab.page.getByLabel("Your name").fill("Ida");
  await assertFitsBothWays(tab, "the start screen");
  await tab.button("Play").tap();
  await tab.status("Hold an arrow");
  await assertFitsBothWays(tab, "the board");
  await tab.resize(TABLET.viewport);
  const touch = await fingers(tab);
  await touch({ 1: [40, 740], 2: [1100, 740] });
  await until(() => babyX(tab) < 100 && velocities(tab).includes("0,-1200"), "the baby to go left and shoot");
  await touch({ 1: [140, 740] });
  await until(() => babyX(tab) > 200, "the baby to go right");
});

test("a teacher runs a class from a phone", async () => {
  const host = await game.open("/", { ...PHONE, prepare: noteTexts });
  await host.button(/^Host$/).tap();
  await host.sees("Purple team");
  const pupil = await game.open(new URL(host.page.url()).pathname, THUMBNAIL);
  await pupil.join("Bo", "Green");
  await host.sees("Bo");
  await assertFitsBothWays(host, "the first screen");
  for (const label of ["More", "Players", /^Bo/]) {
    await host.button(label).tap();
    await assertFitsBothWays(host, `${label}`);
  }
  await host.page.getByLabel("New name for Bo").fill("Kim");
  await host.button("Rename").tap();
  await pupil.sees("Kim");
  for (const label of ["Settings", "Paused"]) await host.button(label).tap();
  await pupil.status("The host has paused");
  for (const label of ["Code and QR", /^Start$/]) await host.button(label).tap();
  await host.button("Automatic camera").waitFor();
  await assertFitsBothWays(host, "the broadcast");
  await host.button("Full screen").tap();
  await host.page.waitForFunction(() => document.fullscreenElement);
});

for (const locale of ["en", "da", "sv"]) {
  test(`on a sideways phone every way into a game is in view, in ${locale}`, async () => {
    const { page } = await game.open("/", { ...SIDEWAYS_PHONE, viewport: { width: 640, height: 300 }, locale, prepare: noteTexts });
    await assertFits(page, "the front page");
  });
}

test("the picture keeps clear of notches, and keeps its size while a keyboard shrinks the window", async () => {
  const tab = await game.open((await game.room()).pathname, SIDEWAYS_PHONE);
  const field = tab.page.getByLabel("Your name");
  await field.fill("Ida");
  const before = await field.boundingBox();
  await tab.page.setViewportSize({ width: 640, height: 110 });
  const isInView = async () => field.boundingBox().then(({ y, height }) => y >= 0 && y + height <= 110);
  await until(isInView, "the field to slide into view");
  assert.equal((await field.boundingBox()).height, before.height);
  await tab.page.setViewportSize({ width: 360, height: 330 });
  await tab.page.waitForFunction(() => document.body.clientHeight === 640);
  await field.blur();
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.button("Join Purple").tap();
  await tab.sees("Teams");

  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  const areClear = () => [...document.querySelectorAll("#controls > *, #corner")].map((it) => it.getBoundingClientRect()).every(({ left, right, bottom }) => left >= 47 && right <= 797 && bottom <= 369);
  await tab.page.waitForFunction(areClear);
  await tab.button("Teams").tap();
  await tab.sees("0 wins");
});

test("on a Chromebook's touch screen, How to play closes at a second tap or one beside it", async () => {
  const prepare = () => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.replace("coarse", "none"));
  };
  const tab = await game.open((await game.room()).pathname, { hasTouch: true, prepare });
  await tab.page.context().addInitScript(noteTexts);
  await tab.page.reload();
  await tab.join("Ida", "Purple");
  const help = tab.button("How to play");
  const isUp = () => tab.page.evaluate(() => window.paintedTexts().some(({ text }) => text.includes("left thumb")));
  for (const close of [() => help.tap(), () => tab.page.touchscreen.tap(600, 300)]) {
    await help.tap();
    await until(isUp, "the help");
    await close();
    await until(async () => !(await isUp()), "the help to close");
  }
});
