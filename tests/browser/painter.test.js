import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as stock from "@msgpack/msgpack";
import { transform } from "esbuild";

import { Clock } from "../../static/painter/clock.js";
import { decode, encode } from "../../static/painter/msgpack.js";
import { pose } from "../../static/painter/motion.js";
import { Scene } from "../../static/painter/scene.js";
import { Steering } from "../../static/painter/steering.js";
import { startForTests } from "./harness.js";
import { steeredScene } from "./steered.js";

const game = await startForTests();

const edges = (...bits) => bits.flatMap((bit) => [2 ** bit - 1, 2 ** bit]);
const TEXTS = ["Søren 👩‍🚀 李明", ...[0, ...edges(4, 5, 8)].map((length) => "x".repeat(length))];
const LISTS = [[], [[null, true], [false]], ...edges(4, 8).map((length) => Array(length).fill(1))];

test("the painter reads what a stock encoder writes", () => {
  const numbers = [0, ...edges(5, 7, 8, 15, 16), 2 ** 31 - 1].flatMap((number) => [number, -number - 1]);
  for (const value of [...numbers, 2 ** 32 - 1, ...TEXTS, "x".repeat(70_000), ...LISTS, Array(70_000).fill(0)]) {
    assert.deepEqual(decode(stock.encode(value).slice().buffer), value);
  }
});

test("a stock decoder reads what the painter writes", () => {
  for (const value of [0, -1, -32768, ...edges(7, 8, 15, 16, 24), 0x12345678, 2 ** 31 - 1, ...TEXTS, ...LISTS]) {
    assert.deepEqual(stock.decode(encode(value)), value);
  }
});

test("a patch inserts, moves, removes, sets and resets", () => {
  const scene = new Scene();
  scene.apply([1, 30, 0, 32, [16, "a"], 30, 1, 33, [16, "b", 3, 128], 30, 2, 34, [16, "c"]], 1);
  scene.apply([1, 31, [2, 0], 29, 1, 33, [3, null]], 2);
  assert.deepEqual(scene.root.children.map(({ text, opacity }) => [text, opacity]), [["c", 1], ["b", 1]]);
});

test("motion goes on between frames, and a correction is blended in without a jump", () => {
  const scene = new Scene();
  scene.apply([100, 30, 0, 32, [14, [0, 0, 1200, 0]]], 100);
  const x = (now) => pose(scene.root.children[0], now)[0];
  assert.equal(x(130), 150);
  scene.apply([30, 32, [14, [560, 0, 0, 0]]], 130);
  assert.equal(x(130), 150);
  assert.ok(x(131) < 150 && x(131) > 145);
  assert.equal(Math.round(x(160)), 140);
});

test("the clock follows the quickest frame, and a late one hardly moves it", (context) => {
  let time = 5000;
  context.mock.method(performance, "now", () => time);
  const clock = new Clock();
  clock.hear(600);
  time += 1000 + 50;
  clock.hear(660);
  assert.ok(Math.abs(clock.at(time) - 663) < 0.1);
  time += 1000 - 50 - 200;
  clock.hear(720);
  assert.ok(Math.abs(clock.at(time) - 720) < 0.1);
});

/** An `Input` on as little of a page as it needs, with the listeners that it gave the window. */
async function inputWithoutPage(context, send, steering = new Steering(new Scene())) {
  const listeners = {};
  const page = {
    document: Object.assign(new EventTarget(), { body: { getBoundingClientRect: () => ({ left: 0, top: 0 }) } }),
    Element: class {},
    ResizeObserver: class { observe() {} },
    matchMedia: () => ({}),
    addEventListener: (type, listener) => (listeners[type] = listener),
  };
  Object.assign(globalThis, page);
  context.after(() => Object.keys(page).forEach((name) => delete globalThis[name]));
  const { Input } = await import("../../static/painter/input.js");
  const canvas = Object.assign(new EventTarget(), { hasPointerCapture: () => true });
  return { input: new Input(canvas, steering, send), listeners };
}

test("a busy player sends under 0.5 KB a second", async (context) => {
  let [time, bytes] = [0, 0];
  context.mock.method(performance, "now", () => time);
  // With the WebSocket's own header.
  const send = (report) => (bytes += encode(report).length + 6);
  const steering = new Steering(steeredScene());
  const { input, listeners } = await inputWithoutPage(context, send, steering);
  for (let frame = 0; frame < 600; frame++, time += 1000 / 60) {
    listeners.pointermove({ pointerType: "mouse", clientX: 400 + frame, clientY: 300 });
    if (frame % 10 === 0) listeners[frame % 20 ? "keyup" : "keydown"]({ key: "w", code: "KeyW", preventDefault() {} });
    input.beginFrame(frame % 3 ? 0 : 1);
    steering.show(frame);
  }
  context.diagnostic(`${bytes / 10} B/s`);
  assert.ok(bytes / 10 > 200 && bytes / 10 < 500, `${bytes / 10} B/s`);
});

test("a press is reported with every frame painted before it", async (context) => {
  const reports = [];
  const { input } = await inputWithoutPage(context, (report) => reports.push(stock.decode(encode(report))));
  input.beginFrame(1);
  input.beginFrame(2);
  input.press(7, "Ida");
  input.press(8, "");
  assert.deepEqual(reports, [[3, null, null, [[7, "Ida"]]], [0, null, null, [[8, ""]]]]);
});

const [OLD_ID, NEW_ID] = [2 ** 31 - 1, 70_000];

/**
 * Runs in the page. Puts one control of this kind over the painter's own, with a scene and `Controls` of its own.
 * `patchId` changes its id as a frame does, `repaint` paints it, and `presses` has the id of each press.
 */
async function addControl([kindName, id]) {
  const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
  const [{ Controls }, { placeAt }, { Scene, ...kinds }] = await Promise.all(["controls", "pen", "scene"].map(module));
  const [KIND, WIDTH, HEIGHT, FLAGS, ID, INSERT, FIRST_CHILD] = [0, 4, 5, 11, 12, 30, 32];
  const layer = Object.assign(document.createElement("div"), { id: "controls", className: "own" });
  document.body.append(layer);
  window.presses = [];
  const controls = new Controls(layer, document.querySelector("canvas"), (pressed) => window.presses.push(pressed));
  const scene = new Scene();
  scene.apply([0, INSERT, 0, FIRST_CHILD, [KIND, kinds[kindName], WIDTH, 800, HEIGHT, 400, ID, id]], 0);
  window.patchId = (newId) => scene.apply([0, FIRST_CHILD, [ID, newId]], 0);
  window.disable = () => scene.apply([0, FIRST_CHILD, [FLAGS, kinds.DISABLED]], 0);
  window.repaint = () => {
    controls.place(scene.root.children[0], placeAt(1, 100, 100));
    controls.finishFrame();
  };
  window.repaint();
}

async function openControl(kindName, options) {
  const tab = await game.open((await game.room()).pathname, options);
  // The painter's own field takes the focus when it comes.
  await tab.page.getByLabel("Your name").waitFor();
  const { page } = tab;
  await page.evaluate(addControl, [kindName, OLD_ID]);
  return {
    page,
    element: await page.locator(".own > *").elementHandle(),
    patchId: (id) => page.evaluate((id) => window.patchId(id), id),
    repaint: () => page.evaluate(() => window.repaint()),
    presses: () => page.evaluate(() => window.presses),
  };
}

/** Each event is dated so many seconds after the first, however long the machine takes to send it. */
async function datedInput(page, method) {
  const [devTools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  return (event, seconds = 0) => devTools.send(method, { ...event, timestamp: start + seconds });
}

async function mouse(page) {
  const send = await datedInput(page, "Input.dispatchMouseEvent");
  const click = { x: 100, y: 100, button: "left", clickCount: 1 };
  return { down: (after) => send({ type: "mousePressed", ...click }, after), up: (after) => send({ type: "mouseReleased", ...click }, after) };
}

async function finger(page) {
  const send = await datedInput(page, "Input.dispatchTouchEvent");
  return { down: (after) => send({ type: "touchStart", touchPoints: [{ x: 100, y: 100 }] }, after), up: (after) => send({ type: "touchEnd", touchPoints: [] }, after) };
}

for (const pointer of [mouse, finger]) {
  test(`a ${pointer.name} presses the id that a button showed when it went down, unless that is disabled`, async () => {
    const { page, patchId, repaint, presses } = await openControl("BUTTON", { hasTouch: pointer === finger });
    const { down, up } = await pointer(page);
    await patchId(NEW_ID);
    await down();
    await repaint();
    await up();
    assert.deepEqual(await presses(), [OLD_ID]);

    await down(1);
    await up(1);
    assert.deepEqual(await presses(), [OLD_ID, NEW_ID]);

    await down(2);
    await page.evaluate(() => window.disable());
    await repaint();
    await up(2);
    assert.deepEqual(await presses(), [OLD_ID, NEW_ID]);
  });

  test(`both halves of a ${pointer.name}'s double click press the id that the first one saw`, async () => {
    const { page, patchId, repaint, presses } = await openControl("BUTTON", { hasTouch: pointer === finger });
    const { down, up } = await pointer(page);
    for (const after of [0, 0.3]) {
      await down(after);
      await up(after);
      await patchId(NEW_ID);
      await repaint();
    }
    assert.deepEqual(await presses(), [OLD_ID, OLD_ID]);
  });
}

for (const kindName of ["BUTTON", "FIELD"]) {
  test(`Enter presses the id that a ${kindName.toLowerCase()} was last painted with, and it keeps the focus`, async () => {
    const { page, element, patchId, repaint, presses } = await openControl(kindName);
    // A mouse that slides off presses nothing, and must leave no id behind.
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(400, 20);
    await page.mouse.up();
    await element.focus();

    await patchId(NEW_ID);
    await page.keyboard.press("Enter");
    await repaint();
    await page.keyboard.press("Enter");
    assert.deepEqual(await presses(), [OLD_ID, NEW_ID]);
    assert.ok(await element.evaluate((element) => element === document.activeElement));
  });
}

test("a flat disc stays in its place when it turns in steps", async () => {
  const { page } = await game.open((await game.room()).pathname);
  const opacities = await page.evaluate(async () => {
    const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
    const [{ paint }, { penOf, placeAt }, { Scene, CACHED, CIRCLE, FACES_POINTER }] = await Promise.all(["paint", "pen", "scene"].map(module));
    const shape = (fields) => Object.assign(new Scene().root, fields);
    const dot = shape({ kind: CIRCLE, radius: 3, fill: "#fff" });
    const disc = shape({ flags: CACHED, radius: 36, width: 72, height: 32, children: [dot] });
    return [FACES_POINTER, 0].map((flag) => {
      disc.flags = CACHED | flag;
      const pen = penOf(document.createElement("canvas"));
      paint(pen, disc, { scene: {}, now: 0 }, placeAt(1, 50, 50));
      return pen.getImageData(50, 50, 1, 1).data[3];
    });
  });
  assert.deepEqual(opacities, [255, 255]);
});

test("a large copy is made only where it shows, and has no seams", async () => {
  const { page } = await game.open((await game.room()).pathname);
  const views = await page.evaluate(async () => {
    const module = (name) => import(document.querySelector(`link[href$="/${name}.js"]`).href);
    const [{ paint }, { penOf, placeAt }, { Scene, CACHED, CIRCLE }] = await Promise.all(["paint", "pen", "scene"].map(module));
    const shape = (fields) => Object.assign(new Scene().root, fields);
    const disc = shape({ kind: CIRCLE, radius: 1000, fill: "#ffffff80" });
    const ground = shape({ flags: CACHED, width: 2010, height: 2010, children: [disc] });
    return [75.4, -900].map((y) => {
      const pen = penOf(document.createElement("canvas"));
      paint(pen, ground, { scene: {}, now: 0 }, placeAt(1, 150, y));
      const opacities = [...pen.getImageData(150, 0, 1, 150).data.filter((_, index) => index % 4 === 3)];
      const rowsMade = [...ground.prepared.copies.values()].reduce((rows, { picture }) => rows + picture.height, 0);
      return { rowsShown: opacities.filter(Boolean).length, inside: [...new Set(opacities.slice(0, 99))], rowsMade };
    });
  });
  assert.deepEqual(views, [
    { rowsShown: 150, inside: [128], rowsMade: 256 },
    { rowsShown: 100, inside: [128], rowsMade: 256 + 218 },
  ]);
});

test("a connection names the page's language", async () => {
  const prepare = () => document.addEventListener("readystatechange", () => (document.documentElement.lang = "da&x"));
  const { page } = await game.open("about:blank", { prepare });
  const [socket] = await Promise.all([page.waitForEvent("websocket"), page.goto((await game.room()).href)]);
  assert.match(socket.url(), /\/ws\?protocol=\d+&lang=da%26x$/);
});

test("rebuild.js gives every field back as it was on the wire", () => {
  const values = [4, 64, 2048, 128, 41, 42, 43, 0xff000080, 0, 5, 50, 3, 2 ** 31 - 1, 0, [1, -2], [3, -5], "å", [6], "/", [7]];
  const frames = [
    [10, 30, 0, 32, values.flatMap((value, field) => [field, value])],
    [5, 32, [...values.flatMap((_, field) => [field, null]), 2, 4096, 14, [0, 0, 3, 4, 2]]],
  ];
  const lines = [[[0, 32, []]], frames, [[1]]].map((line) => JSON.stringify(line.map((frame) => [...stock.encode(frame)])));
  const output = execFileSync(process.execPath, ["tests/painter/rebuild.js"], { input: `${lines.join("\n")}\n` });
  const [broken, rebuilt, fresh] = output.toString().trim().split("\n").map((line) => JSON.parse(line));
  const holding = (fields) => ({ fields: {}, children: [{ fields, children: [] }] });
  assert.match(broken.error, /TypeError/);
  assert.deepEqual(rebuilt, [holding({ ...values }), holding({ 14: [0, 0, 3, 4, 13] })]);
  assert.deepEqual(fresh, [{ fields: {}, children: [] }]);
});

// It is served as written. The minifier only keeps names and comments from counting against it.
test("the painter is under 16 KB, minified and gzipped", async (context) => {
  let bytes = 0;
  for (const file of readdirSync("static/painter")) {
    const { code } = await transform(readFileSync(`static/painter/${file}`, "utf8"), { minify: true });
    bytes += gzipSync(code).length;
  }
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 16_000, `${bytes} bytes`);
});

test("every module is preloaded, and served as written and gzipped", async () => {
  const room = await fetch(`${game.address}/rooms`, { method: "POST" });
  const paths = [...(await room.text()).matchAll(/modulepreload" href="(.*?)"/g)].map((match) => match[1]);
  assert.deepEqual(paths.map((path) => basename(path)), readdirSync("static/painter"));
  for (const path of paths) {
    const response = await fetch(game.address + path, { headers: { "accept-encoding": "gzip" } });
    assert.equal(response.headers.get("content-encoding"), "gzip");
    assert.equal(await response.text(), readFileSync(`static/painter/${basename(path)}`, "utf8"));
  }
});

test("the painter holds no word of either game", () => {
  const words = /stratego|invader|ship|planet|team|commander|gate|bullet|baby|\bbugs?\b|lizard|house|score|board\b(?<!keyboard)/i;
  for (const file of readdirSync("static/painter")) {
    assert.equal(readFileSync(`static/painter/${file}`, "utf8").match(words)?.[0], undefined, file);
  }
});
