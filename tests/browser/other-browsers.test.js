import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { test } from "node:test";

import sharp from "sharp";

import { DRAW, meetBo, sittingDuck } from "./flying.js";
import { startForTests, Tab, THUMBNAIL, until, use } from "./harness.js";
import { firefox, webkit } from "./other-browsers.js";

const game = await startForTests();

/** A way to the game on which fonts wait for `release`. */
async function holdingFonts(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const proxy = createServer((browser) => {
    const server = connect(new URL(game.address).port, "127.0.0.1");
    browser.on("data", async (bytes) => {
      if (bytes.includes(".woff2 HTTP")) await released;
      server.write(bytes);
    });
    // A browser that quits resets its connections, also those that the server has ended.
    for (const socket of [browser, server]) socket.on("error", () => {});
    pipeline(server, browser, () => server.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => void proxy.close());
  return { address: `http://127.0.0.1:${proxy.address().port}`, release };
}

/** Runs in the page. */
function noteTexts() {
  // A change of resolution on a busy machine would paint them again too.
  import(document.querySelector('link[href$="/quality.js"]').href).then(({ quality }) => (quality.note = () => {}));
  window.painted = [];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      window.painted.push(text);
      fillText.call(this, text, ...place);
    };
  }
}

/** Runs in the page, as Ctrl+A and a paste would. */
function replaceCode(text) {
  const editor = document.querySelector(".cm-content");
  const all = /Mac/.test(navigator.platform) ? { metaKey: true } : { ctrlKey: true };
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true, ...all }));
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
}

function controlsOf(browser) {
  const find = (label) => `[...document.querySelectorAll("#controls > *")].find((control) => (control.getAttribute("aria-label") ?? control.textContent).startsWith("${label}"))`;
  const waitFor = (label) => until(() => browser.run(`Boolean(${find(label)})`), label, 40);
  const waitForNo = (label) => until(() => browser.run(`!${find(label)}`), `no more ${label}`, 40);
  const click = async (label) => {
    let box;
    await until(async () => (box = await browser.run(`${find(label)}?.getBoundingClientRect().toJSON()`)), label, 40);
    await browser.click(Math.round(box.x + 20), Math.round(box.y + 15));
  };
  return { waitFor, waitForNo, click };
}

for (const launch of [firefox, webkit]) {
  test(`a round is played in ${launch.name}`, async (context) => {
    const browser = await launch(context);
    const { waitFor, click } = controlsOf(browser);
    const { pathname, href } = await game.room();
    const bo = await sittingDuck(game, href);
    await use(bo, "Host tools", "Room", "None", "To the game");
    // A spectator with no delay follows the ship, and shows the way.
    const guide = await game.open(`${pathname}/watch`, THUMBNAIL);

    await browser.visit(game.address + pathname);
    await click("Your name");
    for (const letter of "ida") for (const down of [true, false]) await browser.key(letter, down);
    await click("Join Purple");
    await click("Core Commander");
    await waitFor("You are a Core Commander");
    await guide.button("Follow ida").click();
    await guide.status("Following ida");
    await until(async () => {
      const screenshot = await browser.screenshot();
      writeFileSync(`target/${launch.name}.png`, screenshot);
      const ground = await sharp(screenshot).extract({ left: 500, top: 150, width: 600, height: 400 }).toBuffer();
      return (await sharp(ground).stats()).entropy > 6;
    }, "the painted planet");

    const letter = (code) => code.at(-1).toLowerCase();
    guide.keyboard = { up: (code) => browser.key(letter(code), false), down: (code) => browser.key(letter(code), true) };
    // WebKit's driver lets go of the wrong key when two are down. A slow driver overshoots, so a key is kept only
    // while it leads the right way, and then the longer way is next.
    guide.hold = (...keys) => Tab.prototype.hold.apply(guide, [...keys.filter((key) => guide.held.includes(key)), ...keys].slice(0, 1));
    await meetBo(guide, bo, () => guide.shows(DRAW));
    await waitFor(DRAW);
    assert.equal(await browser.run(`performance.getEntriesByType("resource").some(({ name }) => name.includes("/poll"))`), false);
  });

  test(`a phone's layout is played in Danish in ${launch.name}`, async (context) => {
    const browser = await launch(context, { width: 480, height: 700 });
    const { waitFor, waitForNo, click } = controlsOf(browser);
    const flawed = () => [...document.querySelectorAll("#controls > :not(.bare)")].filter((it) => parseFloat(it.style.fontSize) < 12 || it.scrollHeight > it.clientHeight + 1 || it.getBoundingClientRect().right > innerWidth).map((it) => it.textContent);
    await browser.visit(`${game.address}${(await game.room({ bots: 2 })).pathname}?lang=da`);
    await click("Dit navn");
    for (const letter of "ida") for (const down of [true, false]) await browser.key(letter, down);
    // Each sign is one that the screen before does not give.
    const steps = [
      ["Vælg Lilla", waitFor, "Night Sniper"],
      ["Rang", waitForNo, "Night Sniper"],
      ["Figurer", waitFor, "Night Sniper"],
      ["Night Sniper", waitFor, "Kort"],
      ["Kort", waitFor, "Rang"],
    ];
    for (const [label, wait, sign] of steps) {
      await click(label);
      await wait(sign);
      assert.deepEqual(await browser.run(`(${flawed})()`), [], `after ${label}`);
    }
    writeFileSync(`target/${launch.name}-phone.png`, await browser.screenshot());
    assert.equal(await browser.run("document.documentElement.lang"), "da");
  });

  test(`a mistake gets its line, and a mission is passed, in ${launch.name}`, async (context) => {
    const browser = await launch(context);
    // WebKit's driver does not wait for a page, and fails a script that the next page cuts short.
    const arrive = (sign) => until(() => browser.run(sign).catch(() => false), sign, 40);
    const run = async (line) => {
      await browser.run(`(${replaceCode})(${JSON.stringify(`function act(me, world) {\n${line}\n}`)})`);
      await browser.run(`document.querySelector("#run").click()`);
    };
    await browser.visit(`${game.address}/code`);
    await arrive(`Boolean(document.querySelector("#run:enabled"))`);
    await run("shoot()");
    await until(() => browser.run(`/^Line 2: .*me.shoot/.test(document.querySelector("#mistake").textContent)`), "the explanation");
    await run("me.shoot()");
    await controlsOf(browser).waitFor("Mission passed");
  });

  test(`texts are painted again when the font comes late in ${launch.name}`, async (context) => {
    const browser = await launch(context);
    const proxy = await holdingFonts(context);
    await browser.visit(proxy.address + (await game.room()).pathname);
    await until(() => browser.run(`Boolean(document.querySelector("#controls > input"))`), "the start screen", 40);
    await browser.run(`(${noteTexts})()`);
    const isTitlePainted = () => browser.run(`painted.splice(0).includes("SPACE STRATEGO")`);
    await until(async () => {
      await browser.run(`(window.hasPainted = false, (function wait(left) { left ? requestAnimationFrame(() => wait(left - 1)) : (window.hasPainted = true); })(30))`);
      await until(() => browser.run("window.hasPainted"), "thirty frames");
      return !(await isTitlePainted());
    }, "the title to be kept as a copy");
    proxy.release();
    await until(isTitlePainted, "the title in its own font");
  });
}
