// Records how each step of the course looks when it is done, in the real program. Build that first, and again after.

import { readFileSync } from "node:fs";

import sharp from "sharp";

import { start, until } from "../tests/browser/harness.js";

/** As in make.css. */
const [FRAMES, SECONDS, WIDTH, HEIGHT] = [36, 3, 300, 200];
/** In seconds, by step: the start is passed over where it shows little. */
const WAITS = { 6: 3.5, 9: 6, 10: 3.5 };
/** What is held, for half a second each. */
const KEYS = [["ArrowLeft"], ["Space"], ["Space"], ["ArrowRight", "Space"], ["ArrowRight", "Space"], ["Space"]];

const listing = readFileSync("src/games/sketch/course/invaders.txt", "utf8").trimEnd().split("\n");

function solution(step) {
  const has = (line) => {
    const [first, last = Infinity] = line.slice(0, 6).trim().split("-").map(Number);
    return first <= step && step <= last;
  };
  return listing.filter(has).map((line) => line.slice(6)).join("\n");
}

/** Runs in the page. */
async function record(pane, [frames, seconds]) {
  const stills = [];
  for (const began = performance.now(); stills.length < frames; await new Promise(requestAnimationFrame)) {
    if (performance.now() - began >= (1000 * seconds * stills.length) / frames) stills.push(await createImageBitmap(pane));
  }
  return stills.map((still) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: still.width, height: still.height });
    canvas.getContext("2d").drawImage(still, 0, 0);
    return canvas.toDataURL().split(",")[1];
  });
}

async function play(tab) {
  for (const keys of KEYS) {
    for (const key of keys) await tab.keyboard.down(key);
    await tab.page.waitForTimeout((1000 * SECONDS) / KEYS.length - 120);
    for (const key of keys) await tab.keyboard.up(key);
    await tab.page.waitForTimeout(100);
  }
}

const game = await start();
const tab = await game.open("/make");
await tab.page.locator("#run:enabled").waitFor();
for (let step = 1; step <= 14; step++) {
  if (step === 14) {
    const friend = await game.open(tab.page.url().replace(/\/make.*/, ""));
    await friend.page.getByLabel("Your name").fill("Friend");
    await friend.keyboard.press("Enter");
    await tab.page.bringToFront();
  }
  // Only the step that is about being hit may end so.
  const code = step === 8 ? solution(step).replace("0.06", "0.04") : solution(step).replace("0.06", "0.02").replace("noLoop()", "");
  await tab.page.locator(".cm-content").focus();
  await tab.keyboard.press("Control+a");
  await tab.keyboard.insertText(`${code}\nrandomSeed(${step}); print("step ${step}.")`);
  await tab.keyboard.press("Control+Enter");
  await until(async () => (await tab.page.locator("#log").textContent()).includes(`step ${step}.`), "the run");
  await tab.page.waitForTimeout(1000 * (WAITS[step] ?? 0.2));
  const [stills] = await Promise.all([tab.page.locator("#pane").evaluate(record, [FRAMES, SECONDS]), play(tab)]);
  const frames = await Promise.all(stills.map((it) => sharp(Buffer.from(it, "base64")).resize(WIDTH, HEIGHT, { fit: "fill" }).removeAlpha().raw().toBuffer()));
  const strip = sharp(Buffer.concat(frames), { raw: { width: WIDTH, height: FRAMES * HEIGHT, channels: 3 } });
  await strip.webp({ quality: 55, effort: 6 }).toFile(`src/games/sketch/static/code/make/clips/${step}.webp`);
}
await game.stop();
