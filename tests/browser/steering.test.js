import assert from "node:assert/strict";
import { test } from "node:test";

import { pose } from "../../static/painter/motion.js";
import { STEERED, TRIGGERED } from "../../static/painter/scene.js";
import { Steering } from "../../static/painter/steering.js";
import { fingers, position } from "./flying.js";
import { PHONE, startForTests, until } from "./harness.js";
import { FIRST_CHILD, FLAGS, ID, POSITION, quarters, RADIUS, RELOAD, SPEED, SPEED_FIELD, steeredScene } from "./steered.js";

const game = await startForTests();

const STRIDE = SPEED / 60;
const distance = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);

/**
 * Plays 200 steps against a server that has each turn `delay(step)` steps after it was made. `hands(step)` gives the
 * keys and pointers. Gives where the shape showed in each step, and where the server had it in the end.
 */
function play(hands, delay, { radius = RADIUS, speed = () => SPEED, declaredSpeed = speed, isPaused = () => false, ...options } = {}) {
  const scene = steeredScene({ radius, ...options });
  const [steering, underWay, shown, shots] = [new Steering(scene), [], [], []];
  let [place, way] = [[0, 0], [0, 0]];
  for (let step = 0; step < 200; step++) {
    const now = 100 + step;
    const patch = [];
    while (underWay[0]?.due < step) {
      const turn = underWay.shift();
      way = turn.way;
      patch.push(ID, turn.number);
    }
    const free = place.map((length, axis) => length + ((speed(step) / 60) * way[axis]) / (Math.hypot(...way) || 1));
    const reached = free.map((length) => length * Math.min(1, radius / Math.hypot(...free)));
    const velocity = reached.map((length, axis) => 60 * (length - place[axis]));
    place = reached;
    if (delay(step) < Infinity) steering.apply([now - scene.step, ...patch, FIRST_CHILD, [FLAGS, isPaused(step) ? 0 : STEERED, POSITION, quarters([...place, ...velocity]), SPEED_FIELD, Math.round(4 * declaredSpeed(step))]], now);
    steering.show(now);
    shown.push(pose(scene.root.children[0], now).slice(0, 2));

    const { keys = [], pointers = [] } = hands(step);
    const flash = Object.assign(scene.root.children[1], { heard: true });
    const number = steering.follow(new Set(keys), pointers);
    const held = (code) => Number(keys.includes(code));
    if (number !== undefined) underWay.push({ number, due: step + delay(step), way: [held("KeyD") - held("KeyA"), held("KeyS") - held("KeyW")] });
    if (!flash.heard) shots.push(step);
  }
  return { shown, place, shots, moves: shown.slice(1).map((to, step) => distance(shown[step], to)) };
}

const square = (step) => ({ keys: step >= 10 && step < 130 ? [["KeyD"], ["KeyD", "KeyS"], ["KeyA"], ["KeyW"]][Math.floor((step - 10) / 30)] : [] });

for (const delay of [0, 6, 12]) {
  test(`${delay} steps from the server, a shape goes as its keys say from the next frame on, and needs no correction`, () => {
    const { moves, shown, place } = play(square, () => delay);
    moves.forEach((move, step) => assert.ok(Math.abs(move - (square(step).keys.length ? STRIDE : 0)) < 0.1, `${move} in step ${step}`));
    assert.ok(distance(shown.at(-1), place) < 0.3);
  });
}

test("turns that come early and late are blended in, and the shape ends where the server has it", () => {
  const { moves, shown, place } = play(square, (step) => (step % 60 < 30 ? 5 : 7));
  moves.forEach((move, step) => assert.ok(Math.abs(move - (square(step).keys.length ? STRIDE : 0)) < 2, `${move} in step ${step}`));
  assert.ok(distance(shown.at(-1), place) < 0.3);
});

test("a shape stops at its bound and slides along it, and is never pulled back", () => {
  const { shown } = play((step) => ({ keys: ["KeyD", "KeyS"].filter((key, index) => step > 60 * index) }), () => 12, { radius: 200 });
  assert.ok(shown.every((place) => Math.hypot(...place) < 200.5));
  assert.equal(Math.round(shown[42][0]), 200);
  shown.slice(1).forEach(([, y], step) => assert.ok(y > shown[step][1] - 0.2, `in step ${step}`));
  assert.ok(shown.at(-1)[1] > 130);
});

test("a shape that the server slows to 40%, as a web does, is never pulled back", () => {
  for (const delay of [6, 12]) {
    const { shown } = play((step) => ({ keys: step ? ["KeyD"] : [] }), () => delay, { speed: (step) => (step < 60 ? SPEED : 0.4 * SPEED) });
    shown.slice(1).forEach(([x], step) => assert.ok(x >= shown[step][0], `in step ${step}, ${delay} steps away`));
  }
});

test("a burst shows from the next frame on, lasts its time, and needs no correction", () => {
  const [pull, length] = [40, 20];
  for (const delay of [0, 6, 12]) {
    const hands = (step) => ({ keys: step === pull ? ["KeyD", "KeyF"] : step ? ["KeyD"] : [] });
    const isBursting = (step) => step >= pull && step < pull + length;
    const speed = (step) => (isBursting(step - delay - 1) ? 2 * SPEED : SPEED);
    const { moves } = play(hands, () => delay, { radius: 5000, burst: [4 * 2 * SPEED, length], speed, declaredSpeed: () => SPEED });
    moves.forEach((move, step) => step > 0 && assert.ok(Math.abs(move - (isBursting(step) ? 2 : 1) * STRIDE) < 0.1, `${move} in step ${step}, ${delay} steps away`));
  }
});

test("with no answer from the server, a shape waits after 0.4 s", () => {
  const { shown } = play((step) => ({ keys: step >= 20 ? ["KeyD"] : [] }), (step) => (step < 10 ? 6 : Infinity));
  assert.equal(Math.round(shown.at(-1)[0]), 24 * STRIDE);
});

test("a shape that is under way waits 0.4 s after the last frame, as it does on a server that hears nothing", () => {
  const { shown } = play((step) => ({ keys: step ? ["KeyD"] : [] }), (step) => (step <= 60 ? 6 : Infinity));
  assert.equal(Math.round(shown.at(-1)[0] - shown[60][0]), 24 * STRIDE);
});

test("a pause pulls no shape back, and one whose key is let go in it ends where the server has it", () => {
  const isPaused = (step) => step >= 60 && step < 80;
  const held = play((step) => ({ keys: step ? ["KeyD"] : [] }), () => 12, { isPaused, speed: (step) => (isPaused(step) ? 0 : SPEED), declaredSpeed: () => SPEED });
  held.shown.slice(1).forEach(([x], step) => assert.ok(x > held.shown[step][0] - STRIDE / 2, `in step ${step}`));
  const released = play((step) => ({ keys: step && step < 70 ? ["KeyD"] : [] }), () => 12, { isPaused, speed: (step) => (step < 60 ? SPEED : 0), declaredSpeed: () => SPEED });
  assert.ok(distance(released.shown.at(-1), released.place) < 0.3);
});

test("a shape that is steered again after a pause, with a key held, does not jump", () => {
  const isPaused = (step) => step >= 60 && step < 100;
  const { moves } = play((step) => ({ keys: step ? ["KeyD"] : [] }), () => 12, { isPaused, speed: (step) => (isPaused(step) ? 0 : SPEED) });
  assert.ok(Math.max(...moves.slice(98)) < 2.1 * STRIDE, `${moves.slice(98, 104)}`);
  assert.equal(Math.round(moves.at(-1)), STRIDE);
});

test("a thumb steers beyond its dead zone and on its own side, and a pad by where the finger is", () => {
  const firstMove = (finger, options) => play((step) => ({ pointers: step ? [finger] : [] }), () => 6, options).shown[2].map((length) => Math.round(length) + 0);
  const pads = { touch: [0, 200, -1, 2, 100] };
  assert.deepEqual(firstMove([100, 140, true, [101, 100]]), [0, STRIDE]);
  assert.deepEqual(firstMove([100, 110, true, [100, 100]]), [0, 0]);
  assert.deepEqual(firstMove([400, 100, true, [600, 100]]), [0, 0]);
  assert.deepEqual(firstMove([100, 140, true]), [0, 0]);
  assert.deepEqual([90, 110, 210].map((x) => firstMove([x, 0, true, [150, 90]], pads)), [[-STRIDE, 0], [STRIDE, 0], [0, 0]]);
});

test("a key, the mouse and a thumb each fire at once, and then no faster than the gun", () => {
  for (const hands of [{ keys: ["KeyF"] }, { pointers: [[9, 9, true]] }, { pointers: [[600, 9, true, [600, 9]]] }]) {
    const tapping = (step) => (step === 5 || step === 20 || step === 100 ? hands : {});
    assert.deepEqual(play(tapping, () => 6).shots, [5, 100]);
    const { shots } = play((step) => (step < 120 ? hands : {}), () => 6);
    assert.deepEqual(shots.slice(1).map((step, shot) => step - shots[shot]).slice(1), [RELOAD, RELOAD]);
  }
});

/** Runs in the page. `window.isCut` keeps the server from hearing anything. `window.scene` and `window.socket` are the painter's. */
function withCutLine() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    window.socket = this;
    if (!window.isCut) send.call(this, message);
  };
  addEventListener("DOMContentLoaded", async () => {
    const { Scene } = await import(document.querySelector('link[href$="/scene.js"]').href);
    const { apply } = Scene.prototype;
    Scene.prototype.apply = function (...frame) {
      apply.apply((window.scene = this), frame);
    };
  });
}

async function flyStratego(options) {
  const tab = await game.open((await game.room({ bots: 1 })).pathname, { prepare: withCutLine, ...options });
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  return tab;
}

async function playInvaders(options) {
  const tab = await game.open((await game.room({ game: "invaders" })).pathname, { prepare: withCutLine, ...options });
  await tab.page.getByLabel("Your name").fill("Ida");
  await tab.keyboard.press("Enter");
  return tab;
}

const byKeys = (...keys) => (tab) => tab.hold(...keys);
const byFingers = (...moments) => async (tab) => {
  const touch = await fingers(tab);
  for (const moment of moments) await touch(moment);
};

for (const [name, enter, options, act, way] of [
  ["a ship answers keys", flyStratego, {}, byKeys("KeyD", "KeyF"), -1],
  ["a ship answers thumbs", flyStratego, PHONE, byFingers({ 1: [90, 400], 2: [280, 400] }, { 1: [40, 400], 2: [280, 360] }), 1],
  ["the baby answers keys", playInvaders, {}, byKeys("ArrowRight", "Space"), 1],
  ["the baby answers its pads", playInvaders, PHONE, byFingers({ 1: [40, 540], 2: [300, 540] }), -1],
]) {
  test(`${name}, and fires, before the server has heard of it`, async () => {
    const tab = await enter(options);
    const shapeThatIs = (flag) => tab.page.evaluate((flag) => window.scene?.answering[flag], flag);
    await until(() => shapeThatIs(TRIGGERED), "the gun");
    // What is held before the shape is first painted counts as known to the server.
    await tab.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await tab.page.evaluate(() => (window.isCut = true));
    await act(tab);
    await until(async () => way * (await shapeThatIs(STEERED)).error[0] > 50, "the move");
    await until(async () => (await shapeThatIs(TRIGGERED)).heard, "the shot");
    assert.deepEqual((await shapeThatIs(STEERED)).position.slice(2, 4), [0, 0]);
    assert.deepEqual(tab.errors, []);
  });
}

test("a ship stops with its line, as it does on the server, and so is not pulled back", async () => {
  const tab = await flyStratego();
  await until(() => tab.page.evaluate((flag) => window.scene?.answering[flag], STEERED), "the ship");
  await tab.hold(position(tab)[0] > 0 ? "KeyA" : "KeyD");
  await tab.page.waitForFunction((flag) => window.scene.answering[flag].position[2], STEERED);
  // The painter opens no new line until this is answered.
  await tab.page.route("**/poll", (route) => route.abort());
  await tab.page.evaluate(() => window.socket.close());
  await tab.page.waitForFunction(() => document.body.dataset.notice);
  const places = await tab.page.evaluate(async (flag) => {
    const { pose } = await import(document.querySelector('link[href$="/motion.js"]').href);
    const [camera, places] = [window.scene.answering[flag], []];
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      places.push(pose(camera, camera.corrected));
    }
    return places;
  }, STEERED);
  assert.deepEqual(places.at(-1), places[5]);
});
