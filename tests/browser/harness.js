// Starts the real server and a real Chromium, and reads a page's screen from its stream.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { decode } from "@msgpack/msgpack";
import { chromium } from "playwright-core";

import { Scene, STENCIL } from "../../static/painter/scene.js";

process.setMaxListeners(100);

export const CHROMEBOOK = { width: 1366, height: 650 };
/** A Chromebook's layout in few pixels, to spare the processor. */
export const THUMBNAIL = { deviceScaleFactor: 0.3 };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const SIZES = [CHROMEBOOK, { width: 1920, height: 1080 }, { width: 2400, height: 1200 }];

export const which = (program) => execFileSync("sh", ["-c", `PATH=$PATH:/usr/sbin command -v ${program}`]).toString().trim();

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export const answers = (address) => fetch(address).then(() => true, () => false);

/** A folder that is gone when the tests are. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "space-stratego-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a server in an empty folder. Set SERVER to run another build of it. */
export async function serve(settings = {}, { command = [resolve(process.env.SERVER ?? "target/debug/space-stratego")], cwd = scratchFolder() } = {}) {
  const env = { PATH: process.env.PATH, BIND: "127.0.0.1", PORT: 0, KEEPS_ROOMS: "on", ...settings };
  const server = spawn(command[0], command.slice(1), { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  process.prependListener("exit", () => server.kill());
  const exit = once(server, "exit");
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/)?.[0];
    if (address) return server.stdout.resume(), { address, pid: server.pid, stop: (signal) => (server.kill(signal), exit) };
  }
  throw new Error("The server did not start");
}

/** Runs in the page. As the painter sees it, a frame takes `frameTime` ms to paint, and the screen shows one each `screenTime` ms. */
function steadyFrames() {
  window.frameTime = window.screenTime = 16;
  addEventListener("DOMContentLoaded", async () => {
    const link = document.querySelector('link[href$="/quality.js"]');
    if (!link) return;
    const { quality } = await import(link.href);
    const { note } = quality;
    let time = 0;
    quality.note = () => note.call(quality, (time += Math.max(window.screenTime, quality.isResting ? 0 : window.frameTime)));
  });
}

/** Set CHROMIUM to name the browser. */
export async function start() {
  const server = await serve();
  const { address } = server;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    address,
    browser,
    async open(path, { prepare, ...options } = {}) {
      const context = await browser.newContext({ viewport: CHROMEBOOK, ...options });
      await context.addInitScript(steadyFrames);
      if (prepare) await context.addInitScript(prepare);
      return this.openIn(context, path);
    },
    /** Another tab of the same browser. */
    async openIn(context, path) {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(new URL(path, address).href);
      return tab;
    },
    /** A new room's address, with the host key in its hash. Unless asked for, nothing gets in a pilot's way. */
    async room(form = {}, site = address) {
      const post = (path) => fetch(new URL(path, site), { method: "POST", body: new URLSearchParams({ enemies: "off", artifacts: "off", escape: "off", ...form }), redirect: "manual" });
      const proposal = await post("/rooms");
      return new URL((await post(proposal.headers.get("location"))).headers.get("location"), site);
    },
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}

/** Closes all tabs after each test, and stops after the last. */
export async function startForTests() {
  const game = await start();
  afterEach(() => Promise.all(game.browser.contexts().map((context) => context.close())));
  after(() => game.stop());
  return game;
}

export class Tab {
  scene = new Scene();
  bytes = 0;
  held = [];
  /** Uncaught exceptions, and whatever the content security policy blocked. */
  errors = [];

  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => /Content.Security/i.test(message.text()) && this.errors.push(message.text()));
    page.on("websocket", (socket) => {
      if (socket.url().endsWith("/bot")) return;
      const scene = (this.scene = new Scene());
      socket.on("framereceived", ({ payload }) => {
        // With the WebSocket's own header.
        this.bytes += payload.length + (payload.length < 126 ? 2 : 4);
        this.#hear(scene, decode(payload));
      });
    });
    let inOrder = Promise.resolve();
    page.on("response", (response) => {
      if (!response.url().includes("/poll")) return;
      const body = response.body().then(decode).catch(() => []);
      inOrder = inOrder.then(async () => {
        if (response.url().includes("?protocol")) this.scene = new Scene();
        for (const message of await body) this.#hear(this.scene, message);
      });
    });
  }

  #hear(scene, message) {
    if (message[0] < 0) return;
    scene.apply(message, scene.step + message[0]);
    this.heard = performance.now();
    this.onFrame?.();
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  async join(name, team) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button(`Join ${team}`).click();
  }

  /** Holds exactly these keys. */
  async hold(...keys) {
    for (const key of this.held.filter((key) => !keys.includes(key))) await this.keyboard.up(key);
    for (const key of keys.filter((key) => !this.held.includes(key))) await this.keyboard.down(key);
    this.held = keys;
  }

  status(text) {
    return this.page.getByRole("status").filter({ hasText: text }).waitFor();
  }

  /** Every shape that is on show, with the chain of groups that holds it. */
  *shapes(shape = this.scene.root, parents = []) {
    if (!shape.opacity || shape.hover >= 0 || shape.kind === STENCIL) return;
    yield [shape, parents];
    for (const child of shape.children) yield* this.shapes(child, [...parents, shape]);
  }

  texts() {
    return [...this.shapes()].map(([shape]) => shape.text).filter(Boolean);
  }

  shows(text) {
    return this.texts().some((shown) => shown.includes(text));
  }

  async resize(size) {
    if (`${Object.values(size)}` === `${Object.values(this.page.viewportSize())}`) return;
    const controls = () => this.page.locator("#controls > *").evaluateAll((all) => all.map(({ style }) => style.cssText));
    const layout = async () => `${await controls()} ${this.scene.root.children.map(({ scale }) => scale)}`;
    // What the stream has brought may not be painted yet, and would be taken for the new layout.
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const before = await layout();
    await this.page.setViewportSize(size);
    await until(async () => (await layout()) !== before, "the new layout");
  }

  /** A headless tab is never really hidden, so this does to the page what the browser would. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async sees(text, seconds) {
    await until(() => this.shows(text), `"${text}" on the screen`, seconds);
  }

  /** The server's step at this moment. */
  get now() {
    return this.scene.step + (performance.now() - this.heard) * 0.06;
  }
}

/**
 * Clicks the buttons whose names begin so, in turn. The next name may be on the old screen too, with another meaning,
 * so between two clicks it waits for the server's answer. A button that is lit already may get none, and the page's own
 * buttons need none.
 */
export async function use(tab, ...labels) {
  const controls = () => tab.page.locator("#controls").ariaSnapshot();
  for (const [index, label] of labels.entries()) {
    const button = tab.button(new RegExp(`^${label}`));
    const awaitsAnswer = index < labels.length - 1 && (await button.evaluate((it) => it.matches("#controls > :not([aria-pressed=true])")));
    const before = awaitsAnswer && (await controls());
    await button.click();
    if (awaitsAnswer) await until(async () => (await controls()) !== before, `an answer to ${label}`);
  }
}

export async function until(condition, what, seconds = 20) {
  const deadline = performance.now() + seconds * 1000;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s for ${what}`);
    await sleep(15);
  }
}
