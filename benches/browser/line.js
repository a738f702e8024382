// A loopback proxy that is one slow line: its connections take turns to send the browser a packet.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @import { Socket } from "node:net" */

/** In bytes: what a packet carries, and what Ethernet, IP and TCP add to it. */
const PAYLOAD = 1448;
const OVERHEAD = 66;

/**
 * @param {string} address The server's.
 * @param {number} bitsASecond Towards the browser. The other way has no limit.
 * @param {number} roundTrip In ms. Opening a connection takes one.
 * @returns {Promise<{address: string, carried: () => number}>} With a count of the bytes that reached the browser.
 */
export async function slowLine(address, bitsASecond, roundTrip) {
  /** @type {Map<Socket, Buffer>} In the order of their turns. */
  const waiting = new Map();
  let freeAt = 0;
  let carried = 0;

  function sendWhatIsDue() {
    const now = performance.now();
    for (const [browser, bytes] of waiting) {
      if (freeAt > now) return;
      const packet = bytes.subarray(0, PAYLOAD);
      waiting.delete(browser);
      if (bytes.length > PAYLOAD) waiting.set(browser, bytes.subarray(PAYLOAD));
      freeAt += (8000 * (packet.length + OVERHEAD)) / bitsASecond;
      setTimeout(() => browser.write(packet, () => (carried += packet.length)), Math.max(0, freeAt - now) + roundTrip / 2);
    }
    // An idle line saves up no time.
    freeAt = Math.max(freeAt, now);
  }

  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port: Number(new URL(address).port), host: "127.0.0.1", noDelay: true });
    const openAt = performance.now() + roundTrip;
    browser.on("data", (bytes) => setTimeout(() => server.write(bytes), Math.max(0, openAt - performance.now()) + roundTrip / 2));
    server.on("data", (bytes) => waiting.set(browser, Buffer.concat([waiting.get(browser) ?? Buffer.alloc(0), bytes])));
    const close = () => {
      waiting.delete(browser);
      browser.destroy();
      server.destroy();
    };
    browser.on("error", close).on("close", close);
    server.on("error", close).on("close", () => closeWhenSent(browser));
  });

  /** @param {Socket} browser */
  function closeWhenSent(browser) {
    if (waiting.has(browser)) setTimeout(closeWhenSent, roundTrip, browser);
    else setTimeout(() => browser.end(), Math.max(0, freeAt - performance.now()) + roundTrip);
  }

  setInterval(sendWhatIsDue, 1).unref();
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { address: `http://127.0.0.1:${proxy.address().port}`, carried: () => carried };
}
