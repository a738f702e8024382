// Runs one sketch both here and in the real p5.js, with the same keys and clicks, and compares the pictures.

import { resolve } from "node:path";

import sharp from "sharp";

import { until } from "./harness.js";

/** A pixel differs if its red, green or blue does by more than this, out of 255. */
const LEVELS = 40;
/** What `windowWidth` and `windowHeight` are here. */
const WINDOW = { width: 1024, height: 576 };

/**
 * Follows a sketch's own code. The sketch then draws only when told to by End, so that each key comes before the same
 * frame on both sides. Its chance and its clock are the same too.
 */
const lockstep = (frames, density) => `
;{
  const own = { setup: window.setup, draw: window.draw, keyPressed: window.keyPressed, keyReleased: window.keyReleased };
  let [drawn, left] = [0, 0];
  Object.assign(window, {
    setup() {
      pixelDensity(${density});
      randomSeed(7);
      noiseSeed(7);
      Object.assign(window, { millis: () => 17 * drawn, noLoop() {}, frameRate: () => 60 });
      Math.random = () => random();
      own.setup?.();
      console.log("ready " + width + " " + height);
    },
    draw() {
      if (left === 0) return;
      [window.frameCount, window.deltaTime] = [++drawn, 17];
      own.draw?.();
      if (--left === 0) console.log("drawn " + drawn + ".");
    },
    keyPressed: (event) => event.keyCode !== 35 && own.keyPressed?.(event),
    keyReleased: (event) => (event.keyCode === 35 ? (left = ${frames}) : own.keyReleased?.(event)),
  });
}`;

export class Referee {
  #tab;
  #peer;

  static async start(game) {
    const referee = new Referee();
    referee.#tab = await game.open("/make");
    await referee.#tab.page.locator("#run:enabled").waitFor();
    referee.#peer = await game.browser.newContext();
    return referee;
  }

  /**
   * `turns` are what is done before each run of `frames` frames: keys to hold from then on, and [x, y] to click.
   * It gives the share of pixels that differ at the end, the share that are not of the commonest colour, both logs, and
   * a way to save our picture over theirs.
   */
  async compare(source, { turns = [[]], frames = 1, tolerance = 0, isInLockstep = true } = {}) {
    const withEnding = (density) => (isInLockstep ? source + lockstep(frames, density) : source.replace("DENSITY", density));
    const ours = await this.#runOurs(withEnding(1));
    const [width, height] = (await ours.line(/^ready/)).split(" ").slice(1).map(Number);
    const pane = this.#tab.page.locator("#pane");
    let box;
    await until(async () => Math.abs((box = await pane.boundingBox()).width / box.height - width / height) < 0.02, "the canvas");
    const theirs = await this.#runTheirs(withEnding(box.width / width), { width: Math.max(width, WINDOW.width), height: Math.max(height, WINDOW.height) });
    await theirs.line(/^ready/);
    ours.place = ([x, y]) => [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
    await Promise.all([ours, theirs].map((side) => (isInLockstep ? play(side, turns, frames) : side.line(/^drawn/))));

    // p5.js rounds a canvas's size down, and we round it to the nearest pixel.
    const crop = await theirs.page.locator("canvas").evaluate(({ width, height }) => ({ left: 0, top: 0, width, height }));
    const pixelsOf = (canvas) => scaledPixels(canvas, crop, width, height);
    const expected = await pixelsOf(theirs.page.locator("canvas"));
    let [actual, differing] = [];
    // The last frame may still be on its way to the screen.
    const agrees = async () => (differing = shareUnlike((actual = await pixelsOf(pane)), expected)) <= tolerance;
    await until(agrees, "the pictures to agree", 4).catch(() => {});
    const logs = await Promise.all([ours, theirs].map(async (side) => (await side.log()).filter((it) => !/^(ready|drawn)/.test(it))));
    await theirs.page.close();
    const both = sharp(Buffer.concat([actual, expected]), { raw: { width, height: 2 * height, channels: 3 } });
    return { differing, inked: shareInked(expected), logs, save: (name) => both.toFile(`target/referee-${name}.png`) };
  }

  async #runOurs(source) {
    const { page } = this.#tab;
    await page.locator(".cm-content").focus();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(source);
    await page.keyboard.press("Control+Enter");
    return side(page, async () => {
      const [log, mistake, stop] = await page.evaluate(() => ["#log", "#mistake", "#stop:disabled"].map((it) => document.querySelector(it)?.textContent));
      if (mistake && stop) throw new Error(mistake);
      return log.split("\n").slice(0, -1);
    });
  }

  async #runTheirs(source, viewport) {
    const [page, log, errors] = [await this.#peer.newPage(), [], []];
    page.on("console", (message) => message.type() === "log" && log.push(message.text()));
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewportSize(viewport);
    await page.setContent('<body style="margin: 0">');
    await page.addScriptTag({ content: source });
    await page.addScriptTag({ path: resolve("node_modules/p5/lib/p5.min.js") });
    return side(page, () => {
      if (errors.length > 0) throw new Error(`In p5.js: ${errors[0].message}`);
      return log;
    });
  }
}

function side(page, log) {
  async function line(pattern) {
    await until(async () => (await log()).some((it) => pattern.test(it)), `${pattern} in the log`);
    return (await log()).find((it) => pattern.test(it));
  }
  return { page, log, line, place: (point) => point };
}

async function play({ page, line, place }, turns, frames) {
  let held = [];
  for (const [number, turn] of turns.entries()) {
    const keys = turn.filter((it) => typeof it === "string");
    for (const key of held.filter((key) => !keys.includes(key))) await page.keyboard.up(key);
    for (const key of keys.filter((key) => !held.includes(key))) await page.keyboard.down(key);
    for (const point of turn.filter(Array.isArray)) await page.mouse.click(...place(point));
    held = keys;
    await page.keyboard.press("End");
    await line(new RegExp(`^drawn ${(number + 1) * frames}\\.`));
  }
  for (const key of held) await page.keyboard.up(key);
}

async function scaledPixels(canvas, crop, width, height) {
  const address = await canvas.evaluate((element) => element.toDataURL());
  const flat = await sharp(Buffer.from(address.split(",")[1], "base64")).flatten({ background: "white" }).extend({ right: 2, bottom: 2, extendWith: "copy" }).toBuffer();
  return sharp(flat).extract(crop).resize(width, height, { fit: "fill", kernel: "linear" }).removeAlpha().raw().toBuffer();
}

function shareUnlike(first, second) {
  let count = 0;
  for (let at = 0; at < first.length; at += 3) count += [0, 1, 2].some((part) => Math.abs(first[at + part] - second[at + part]) > LEVELS);
  return (3 * count) / first.length;
}

function shareInked(pixels) {
  const counts = new Map();
  for (let at = 0; at < pixels.length; at += 3) counts.set(pixels.readUIntBE(at, 3), (counts.get(pixels.readUIntBE(at, 3)) ?? 0) + 1);
  return 1 - (3 * [...counts.values()].reduce((most, count) => Math.max(most, count))) / pixels.length;
}
