// A loopback proxy that delays all bytes, and keeps their order as TCP does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The round trip varies evenly within `jitter` to either side. Both are in ms. */
export async function delayingProxy(address, roundTrip, jitter) {
  const forward = (from, to) => {
    const waiting = [];
    const deliver = () => {
      while (waiting.length && waiting[0].due <= performance.now()) to.write(waiting.shift().bytes);
      if (waiting.length) setTimeout(deliver, waiting[0].due - performance.now());
    };
    from.on("data", (bytes) => {
      const due = performance.now() + (roundTrip + jitter * (2 * Math.random() - 1)) / 2;
      if (waiting.push({ bytes, due }) === 1) deliver();
    });
    from.on("error", () => to.destroy()).on("close", () => to.destroy());
  };
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port: new URL(address).port, host: "127.0.0.1", noDelay: true });
    forward(browser, server);
    forward(server, browser);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${proxy.address().port}`;
}
