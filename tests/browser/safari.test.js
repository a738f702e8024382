// What only Safari does, as WebKit's source has it, acted out in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startForTests, THUMBNAIL, until } from "./harness.js";

const game = await startForTests();
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15";

test("an iPad, which calls itself a Mac, is not offered full screen", async () => {
  const { pathname } = await game.room();
  for (const [device, isOffered] of [[{ userAgent: MAC, hasTouch: true }, false], [{ hasTouch: true }, true]]) {
    const tab = await game.open(pathname, { ...THUMBNAIL, ...device });
    await tab.button("Join Purple").waitFor();
    assert.equal(await tab.button("Full screen").isVisible(), isOffered, JSON.stringify(device));
  }
});

test("a round keeps the screen awake where the first lock is granted only in a gesture", async () => {
  const prepare = () => {
    let isAllowed = false;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      isAllowed ||= ["click", "touchend", "keydown"].includes(window.event?.type);
      if (!isAllowed) throw new DOMException("Permission was denied", "NotAllowedError");
      window.locks++;
      return { release: () => window.locks-- };
    };
  };
  const tab = await game.open((await game.room({ bots: 1 })).pathname, { ...THUMBNAIL, prepare });
  const locks = () => tab.page.evaluate(() => window.locks);
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).waitFor();
  assert.equal(await locks(), 0);
  await tab.button(/^Core Commander/).click();
  await until(async () => (await locks()) === 1, "the screen to be kept awake");
  assert.deepEqual(tab.errors, []);
});

test("with no OffscreenCanvas, a copy is zeroed however it is dropped, and only then", async () => {
  const tab = await game.open("/", { prepare: "delete window.OffscreenCanvas" });
  const room = await (await fetch(await game.room())).text();
  const widths = await tab.page.evaluate(async (folder) => {
    const [{ paint }, { penOf, placeAt }, S] = await Promise.all(["paint", "pen", "scene"].map((name) => import(`${folder}/${name}.js`)));
    const shape = (fields) => Object.assign(new S.Scene().root, fields);
    const cached = (...children) => shape({ flags: S.CACHED, width: 60, height: 20, children });
    const pen = penOf(document.createElement("canvas"));
    const ways = {
      kept: () => {},
      patched: (scene) => scene.apply([0, 32, [5, 80]], 0),
      removed: (scene) => scene.apply([0, 29, 0], 0),
      outdated: () => S.outdate(),
      "painted without its image": (scene) => void (scene.root.children[0].prepared.copies.get(60).lacksImageAt = -1),
      "on a new line": () => new S.Scene(),
    };
    const widths = {};
    for (const [way, drop] of Object.entries(ways)) {
      const show = async (scene) => (scene.root.children.push(cached(cached())), paint(pen, scene.root, { scene, now: 0 }, placeAt(1)));
      const scene = new S.Scene();
      await show(scene);
      const [outer] = scene.root.children;
      const copies = [outer, outer.children[0]].map((group) => group.prepared.copies.get(60).picture);
      await show(drop(scene) ?? scene);
      widths[way] = copies.map((copy) => copy.width);
    }
    return widths;
  }, room.match(/"([^"]*\/painter)\/main\.js"/)[1]);
  assert.deepEqual(widths, { kept: [60, 60], patched: [0, 60], removed: [0, 0], outdated: [0, 0], "painted without its image": [0, 60], "on a new line": [0, 0] });
});

test("Safari 15 on macOS 10.15, which cannot decode WebP, plays in plain shapes", async () => {
  const tab = await game.open("/", { prepare: "delete window.OffscreenCanvas" });
  await tab.page.route("**/*.webp", (route) => route.fulfill({ contentType: "image/webp", body: "undecodable" }));
  await tab.page.goto((await game.room({ bots: 1 })).href);
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  const plainGround = () => {
    const grounds = [0xff54484a, 0xff3a4f1d, 0xff305a7a, 0xff8c6942, 0xff3a2858];
    const { data } = document.querySelector("#pane").getContext("2d").getImageData(300, 290, 400, 200);
    return new Uint32Array(data.buffer).filter((pixel) => grounds.includes(pixel)).length;
  };
  await until(async () => (await tab.page.evaluate(plainGround)) > 10_000, "the plain ground");
  assert.deepEqual(tab.errors, []);
});
