// A Core Commander among bots, in a Chromium and on a server of its own.

import { setTimeout as sleep } from "node:timers/promises";

import { CHROMEBOOK, start } from "../../tests/browser/harness.js";
import { attach, letFramesBeHeld } from "./probes.js";
import { delayingProxy } from "./proxy.js";

/** In ms. */
const SIDE_TIME = 500;

export class Player {
  #devTools;
  #browserTools;
  #sides = 0;

  /** Comes as far as the start screen, and holds its frames there. */
  static async of(server, { slowdown, roundTrip, jitter, skill }) {
    process.env.SERVER = server;
    const player = new Player();
    const game = (player.game = await start());
    const site = roundTrip ? await delayingProxy(game.address, roundTrip, jitter) : game.address;
    player.room = await game.room({ bots: 15, skill, artifacts: "on", enemies: "on" });
    // A bare page, as the tests' own listeners would slow it down.
    const page = (player.page = await game.browser.newPage({ viewport: CHROMEBOOK }));
    player.#devTools = await page.context().newCDPSession(page);
    player.#browserTools = await game.browser.newBrowserCDPSession();
    player.slowdown = slowdown || 1;
    await page.addInitScript(letFramesBeHeld);
    await player.#devTools.send("Emulation.setCPUThrottlingRate", { rate: player.slowdown });
    await page.goto(site + player.room.pathname);
    await page.evaluate(attach);
    await page.getByLabel("Your name").fill("Bench");
    await player.hold(true);
    return player;
  }

  async launch() {
    await this.page.getByRole("button", { name: "Join Purple" }).click();
    await this.page.getByRole("button", { name: /^Core Commander/ }).click();
    await this.page.getByRole("status").filter({ hasText: "You are a Core Commander" }).waitFor();
    await this.page.waitForLoadState("networkidle");
    await this.page.mouse.move(800, 300);
    await this.page.mouse.down();
  }

  /** While it is held, it paints nothing and leaves the cores to another player. */
  async hold(isHeld) {
    await this.#devTools.send("Emulation.setCPUThrottlingRate", { rate: isHeld ? 1 : this.slowdown });
    await this.page.evaluate((isHeld) => window.holdFrames(isHeld), isHeld);
  }

  /** Flies in squares, aims and shoots, and has the minimap up for the last 2 s of every 8. */
  async play(seconds) {
    for (const last = this.#sides + (1000 * seconds) / SIDE_TIME; this.#sides < last; this.#sides++) {
      const [key, end] = [["KeyD", "KeyS", "KeyA", "KeyW"][this.#sides % 4], performance.now() + SIDE_TIME];
      if (this.#sides > 0 && [12, 0].includes(this.#sides % 16)) await this.page.keyboard.press("Space");
      await this.page.keyboard.down(key);
      while (performance.now() < end) {
        const angle = performance.now() / 500;
        // Playwright's own drag runs scripts in the page at every move.
        const move = { type: "mouseMoved", button: "left", buttons: 1, x: 800 + 200 * Math.cos(angle), y: 350 + 200 * Math.sin(angle) };
        await Promise.all([this.#devTools.send("Input.dispatchMouseEvent", move), sleep(50)]);
      }
      await this.page.keyboard.up(key);
    }
  }

  /** After whole eights of seconds, back to the game area with nothing pressed. */
  async rest() {
    await this.page.keyboard.press("Space");
    await this.page.mouse.up();
  }

  /** Used so far by all of the browser's processes. */
  async processorSeconds() {
    const { processInfo } = await this.#browserTools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
}
