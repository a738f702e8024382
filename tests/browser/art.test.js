import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { noteTexts } from "./fit.js";
import { camera, planet } from "./flying.js";
import { startForTests, until } from "./harness.js";

const game = await startForTests();

/** Runs in the page, and notes the files that are painted and the flashes that fill the window. */
function notePainting() {
  window.painted = new Set();
  const [{ blob }, decode] = [Response.prototype, createImageBitmap];
  Response.prototype.blob = async function () {
    return Object.assign(await blob.call(this), { src: this.url });
  };
  window.createImageBitmap = async (bytes) => Object.assign(await decode(bytes), { src: bytes.src });
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { drawImage, fill } = prototype;
    prototype.drawImage = function (image, ...place) {
      if (image.src && place.at(-1)) window.painted.add(image.src.split("/").pop());
      drawImage.call(this, image, ...place);
    };
    prototype.fill = function (path) {
      const isScreen = this.canvas.width === innerWidth;
      if (isScreen && this.isPointInPath(path, 1, 1) && this.isPointInPath(path, innerWidth - 1, innerHeight - 1)) window.painted.add("flash");
      fill.call(this, path);
    };
  }
}

const paints = (tab, what) => tab.page.evaluate((what) => window.painted.has(what), what);

/** A new tab that adds up what it downloads, from the front page on. */
async function visit(options) {
  const tab = await game.open("about:blank", { prepare: notePainting, ...options });
  const downloads = { bytes: 0, responses: [] };
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Network.enable");
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => (downloads.bytes += encodedDataLength));
  tab.page.on("response", (response) => downloads.responses.push(response));
  await tab.page.goto(game.address);
  await tab.button("Play against bots").click();
  return { tab, downloads };
}

async function launch(tab) {
  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander");
}

test("the start screen is whole within 160 KB and a first round within 2 MB, and all files are cached for good", async (context) => {
  const { tab, downloads } = await visit();
  for (const file of ["thumbnails.webp", "start.webp", "nebula.webp"]) await until(() => paints(tab, file), file);
  const atStart = downloads.bytes + tab.bytes;
  await tab.join("Ida", "Purple");
  await launch(tab);
  await until(() => paints(tab, `${["rock", "jungle", "desert", "ice", "hive"][planet(tab)]}.webp`), "the planet");
  await tab.page.waitForLoadState("networkidle");
  const images = readdirSync("src/games/stratego/static/art").filter((file) => file.endsWith(".webp"));
  const unseen = images.filter((file) => !downloads.responses.some((response) => response.url().endsWith(`/${file}`)));
  const unseenBytes = unseen.reduce((sum, file) => sum + statSync(`src/games/stratego/static/art/${file}`).size, 0);
  context.diagnostic(`${atStart} bytes at the start screen, ${downloads.bytes + tab.bytes} in a round, ${unseenBytes} more for every picture`);

  assert.ok(atStart < 160_000);
  assert.equal(downloads.responses.find((response) => response.url().endsWith("/jungle.webp")).headers()["content-type"], "image/avif");
  assert.deepEqual(unseen.filter((file) => !/^(play-|view-|supernova\.)/.test(file)), []);
  assert.ok(downloads.bytes + tab.bytes < 2_000_000);
  for (const response of downloads.responses.filter((response) => response.url().includes("/static/"))) {
    assert.match(response.url(), /\/static\/[0-9a-f]{8}\//);
    assert.match(response.headers()["cache-control"], /immutable/);
    assert.equal(response.headers()["content-security-policy"], "default-src 'self'");
  }
  assert.ok(downloads.responses.every((response) => response.url().startsWith(game.address)));
  assert.deepEqual(tab.errors, []);
});

test("with gzip alone, as over plain HTTP, the start screen is within 160 KB too", async (context) => {
  const { tab, downloads } = await visit({ extraHTTPHeaders: { "accept-encoding": "gzip" } });
  for (const file of ["thumbnails.webp", "start.webp", "nebula.webp"]) await until(() => paints(tab, file), file);
  context.diagnostic(`${downloads.bytes + tab.bytes} bytes`);
  assert.ok(downloads.bytes + tab.bytes < 160_000);
  assert.ok(downloads.responses.every((response) => response.headers()["content-encoding"] !== "br"));
});

/** The address of a file of `static/`, by way of another in its folder that the front page names. */
async function addressOf(path) {
  const [folder] = path.split("/");
  const [hashed] = (await (await fetch(game.address)).text()).match(`/static/\\w+/(?=${folder}/)`);
  return game.address + hashed + path;
}

test("a picture comes as AVIF only to a browser that names it, and no shared cache keeps that", async () => {
  const safari15 = "image/webp,image/png,image/svg+xml,image/*;q=0.8,video/*;q=0.8,*/*;q=0.5";
  const chrome93 = "image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8";
  const cases = [[chrome93, "avif"], [safari15, "webp"], ["*/*", "webp"], ["image/avif;q=0,image/*", "webp"], [";;", "webp"]];
  for (const twin of readdirSync("src/games/stratego/static/art").filter((file) => file.endsWith(".avif"))) {
    const address = await addressOf(`art/${twin.replace("avif", "webp")}`);
    for (const [accept, format] of cases) {
      const response = await fetch(address, { headers: { accept } });
      assert.equal(response.headers.get("content-type"), `image/${format}`);
      assert.equal(response.headers.get("vary"), "accept");
      assert.match(response.headers.get("cache-control"), format === "avif" ? /^private/ : /^public/);
      assert.ok(readFileSync(`src/games/stratego/static/art/${twin.replace("avif", format)}`).equals(await response.bytes()), twin);
    }
  }
});

test("a text file comes in the smallest encoding that the browser accepts", async () => {
  for (const [accepted, encoding] of [["gzip, deflate, br, zstd", "br"], ["gzip, deflate", "gzip"], ["identity", null]]) {
    const response = await fetch(await addressOf("style/base.css"), { headers: { "accept-encoding": accepted } });
    assert.equal(response.headers.get("content-encoding"), encoding);
    assert.equal(await response.text(), readFileSync("static/style/base.css", "utf8"));
  }
});

test("a page comes gzipped only to a browser that accepts that", async () => {
  for (const [accepted, encoding] of [["gzip, deflate, br", "gzip"], ["br", null], ["identity", null]]) {
    for (const path of ["/", "/no-such-page"]) {
      const response = await fetch(game.address + path, { headers: { "accept-encoding": accepted } });
      assert.equal(response.headers.get("content-encoding"), encoding);
      assert.match(await response.text(), /Play against bots/);
    }
  }
});

for (const [reducedMotion, flashes] of [["no-preference", true], ["reduce", false]]) {
  test(`a picture opens on hover, and its supernova ${flashes ? "flashes" : "does not flash for reduced motion"}`, async () => {
    const { tab } = await visit({ reducedMotion });
    const pictures = tab.page.locator("button.bare");
    await pictures.first().hover();
    assert.equal(await pictures.count(), 20);
    await until(() => paints(tab, "play-1.webp"), "the large picture");
    const isBursting = () => [...tab.shapes()].some(([shape]) => shape.radius === 2000);
    await pictures.first().click();
    await until(isBursting, "the supernova");
    await until(() => !isBursting(), "the supernova's end");
    assert.equal(await paints(tab, "flash"), flashes);
    assert.ok(await paints(tab, "supernova.webp"));
  });
}

test("after P, and after a reload, no image is painted or fetched", async () => {
  const { tab, downloads } = await visit();
  await tab.join("Ida", "Purple");
  await tab.button("How to play").waitFor();
  await until(() => paints(tab, "nebula.webp"), "the nebula");
  await tab.page.keyboard.press("p");
  await until(() => ![...tab.shapes()].some(([shape]) => shape.address.endsWith(".webp")), "plain shapes");
  await tab.page.reload();
  downloads.responses.length = 0;
  await launch(tab);
  assert.deepEqual(await tab.page.evaluate(() => [...window.painted].filter((what) => what !== "flash")), []);
  assert.deepEqual(downloads.responses.map((response) => response.url()).filter((url) => url.includes("/art/")), []);
});

test("with images blocked, plain shapes stand in", async () => {
  const tab = await game.open("/");
  await tab.page.route("**/*.webp", (route) => route.abort());
  await tab.button("Play against bots").click();
  await tab.join("Ida", "Purple");
  await launch(tab);
  const plainGround = () => {
    const grounds = [0xff54484a, 0xff3a4f1d, 0xff305a7a, 0xff8c6942, 0xff3a2858];
    const { data } = document.querySelector("#pane").getContext("2d").getImageData(300, 290, 400, 200);
    return new Uint32Array(data.buffer).filter((pixel) => grounds.includes(pixel)).length;
  };
  await until(async () => (await tab.page.evaluate(plainGround)) > 10_000, "the plain ground");
  assert.deepEqual(tab.errors, []);
});

test("a browser without OffscreenCanvas paints the same copies", async () => {
  const pictures = [];
  for (const prepare of [undefined, "delete window.OffscreenCanvas"]) {
    const tab = await game.open(await game.room(), { prepare });
    await tab.button("Join Purple").waitFor();
    pictures.push(await tab.page.evaluate(async () => {
      const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
      const [{ paint }, { penOf, placeAt }, S] = await Promise.all(["paint", "pen", "scene"].map(module));
      const shape = (fields) => Object.assign(new S.Scene().root, fields);
      const cached = (...children) => shape({ flags: S.CACHED, width: 60, height: 20, children });
      const square = (x, fill) => shape({ kind: S.RECT, width: 10, height: 10, fill, position: [4 * x, 0] });
      const nested = cached(square(-20, "#f00"), cached(square(0, "#0f0")), cached(square(20, "#00f")));
      const pen = penOf(document.createElement("canvas"));
      paint(pen, nested, { scene: Object.assign(new S.Scene(), { root: nested }), now: 0 }, placeAt(1, 30, 10));
      return { kept: nested.prepared.copies.get(60).picture.constructor.name, colors: [10, 30, 50].map((x) => pen.getImageData(x, 10, 1, 1).data.join()) };
    }));
    assert.deepEqual(tab.errors, []);
  }
  const colors = ["255,0,0,255", "0,255,0,255", "0,0,255,255"];
  assert.deepEqual(pictures, [{ kept: "ImageBitmap", colors }, { kept: "HTMLCanvasElement", colors }]);
});

test("a slow device gives up ambient effects, then a dense screen's resolution for what moves, and takes both back when it can", async () => {
  const { tab } = await visit({ prepare: noteTexts, deviceScaleFactor: 1.25 });
  await tab.join("Ida", "Purple");
  await launch(tab);
  await until(() => camera(tab), "the planet");
  const button = tab.page.locator("#controls button").first();
  const place = await button.boundingBox();
  const states = await tab.page.evaluate(async () => {
    const { quality } = await import(document.querySelector('link[href$="/quality.js"]').href);
    const states = new Set();
    for (let frame = 0; frame < 120; frame++, window.frameTime = 50) {
      await new Promise(requestAnimationFrame);
      const ratios = [...document.querySelectorAll("canvas")].map(({ width, clientWidth }) => (width / clientWidth).toFixed(2));
      states.add(`${quality.lean ? "lean" : "whole"} ${ratios}`);
    }
    return [...states];
  });
  assert.deepEqual(states, ["whole 1.25,1.25", "lean 1.25,1.25", "lean 1.25,1.00"]);
  for (const [side, length] of Object.entries(await button.boundingBox())) assert.ok(Math.abs(length - place[side]) < 0.1, side);
  const sharpTexts = () => tab.page.evaluate(() => window.standingTexts().map(({ text }) => text));
  assert.deepEqual(await sharpTexts().then((texts) => ["Host: Ida", "Ida"].map((text) => texts.filter((it) => it === text).length)), [1, 0], "her name is in the top bar, but not over her ship");
  await tab.keyboard.press("Space");
  await until(async () => (await sharpTexts()).includes("Who beats whom"), "a change to reach the sharp canvas");

  await tab.page.evaluate(async () => {
    const { quality } = await import(document.querySelector('link[href$="/quality.js"]').href);
    window.frameTime = 16;
    for (let frame = 0; frame < 60_000; frame++) quality.note();
  });
  await tab.page.waitForFunction(() => document.querySelector("#pane").width > 1.2 * document.querySelector("#pane").clientWidth);
});

test("a small disc points its way, from 64 copies, and exactly when it is large or faces the pointer", async () => {
  const { tab } = await visit();
  await tab.button("Join Purple").waitFor();
  const turnings = await tab.page.evaluate(async () => {
    const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
    const [{ paint }, { penOf, placeAt }, S] = await Promise.all(["paint", "pen", "scene"].map(module));
    const shape = (fields) => Object.assign(new S.Scene().root, fields);
    const turning = (width, flags) => {
      const nose = shape({ kind: S.CIRCLE, radius: 3, fill: "#fff", position: [4 * 30, 0] });
      const disc = shape({ flags: S.CACHED | flags, radius: width / 2, width, height: width, children: [nose] });
      let misses = 0;
      for (let angle = -7; angle < 7; angle += 0.03) {
        const pen = penOf(document.createElement("canvas"));
        const pointer = [50 + 30 * Math.cos(angle), 50 + 30 * Math.sin(angle)];
        paint(pen, disc, { scene: {}, now: 0, pointer }, placeAt(1, 50, 50, flags ? 0 : angle));
        misses += pen.getImageData(...pointer, 1, 1).data[3] < 128;
      }
      return { misses, copies: disc.prepared.copies.size };
    };
    return [turning(96, 0), turning(120, 0), turning(96, S.FACES_POINTER)];
  });
  assert.deepEqual(turnings, [64, 1, 1].map((copies) => ({ misses: 0, copies })));
});
