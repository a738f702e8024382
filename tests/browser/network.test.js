// The game behind a school's filter, which real nginx plays.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";

import { encode } from "@msgpack/msgpack";

import { DRAW, meetBo, sittingDuck } from "./flying.js";
import { startForTests, THUMBNAIL, until } from "./harness.js";
import { startNginx } from "./nginx.js";

const game = await startForTests();

const filter = (context, forUpgrades) =>
  startNginx(context, (listen) => `server {
    listen ${listen};
    location ~ /ws$ { ${forUpgrades}; }
    location / { proxy_pass ${game.address}; proxy_buffering on; proxy_buffer_size 256k; proxy_buffers 8 256k; }
  }`);

/** Runs in the page, and notes every delay that the painter waits out before it turns to plain requests. */
function noteWaiting() {
  const { setTimeout, fetch } = window;
  let waited = 0;
  window.setTimeout = (action, delay) => setTimeout(() => ((waited += delay), action()), delay);
  window.fetch = (...request) => ((window.waited ??= waited), fetch(...request));
  for (const store of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, store, { get: () => { throw new Error(`${store} is blocked`); } });
  }
}

async function silentServer(context) {
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.on("error", () => {}))).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => (sockets.forEach((socket) => socket.destroy()), server.close()));
  return `proxy_pass http://127.0.0.1:${server.address().port}`;
}

for (const [fate, rule] of [["redirected", () => "return 302 /"], ["left hanging", silentServer]]) {
  test(`an upgrade that is ${fate} gives way to plain requests within 3 s`, async (context) => {
    const proxy = await filter(context, await rule(context));
    const tab = await game.open((await game.room({}, proxy)).href, { prepare: noteWaiting });
    await tab.join("Ida", "Purple");
    await tab.status("must select a Core Commander");
    assert.ok((await tab.page.evaluate(() => window.waited)) <= 2000);
    assert.deepEqual(tab.errors, []);
  });
}

test("with the upgrade refused and buffering on, a round is played and a reload keeps the ship", async (context) => {
  const proxy = await filter(context, "return 403");
  const { pathname } = await game.room();
  const bo = await sittingDuck(game, pathname);
  const tab = await game.open(proxy + pathname, { prepare: noteWaiting });
  const requests = [];
  tab.page.on("request", (request) => requests.push(request.url()));
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander");
  await tab.page.reload();
  await tab.status("You are a Core Commander");
  await meetBo(tab, bo, () => tab.shows(DRAW));
  await tab.status(DRAW);
  assert.ok(requests.every((url) => url.startsWith(`${proxy}${pathname}`) || url.startsWith(`${proxy}/static/`)));
  assert.deepEqual([await tab.page.context().cookies(), tab.errors], [[], []]);
});

test("a line that goes quiet is shown to its player, and comes back by itself", async () => {
  const tab = await game.open("about:blank");
  const lines = [];
  // A socket that is slow to open would give way to these.
  await tab.page.route(/poll\?/, (route) => route.abort());
  await tab.page.routeWebSocket(/ws/, (page) => {
    const line = { isQuiet: false };
    lines.push(line);
    page.connectToServer().onMessage((message) => line.isQuiet || page.send(message));
  });
  await tab.page.goto((await game.room()).href);
  await tab.join("Ida", "Purple");
  await tab.status("must select a Core Commander");
  const notice = tab.page.getByText("Poor connection");
  lines.forEach((line) => (line.isQuiet = true));
  await notice.waitFor();
  await notice.waitFor({ state: "hidden" });
  await tab.button("Switch to Green").click();
  await tab.button("Switch to Purple").waitFor();
});

/** A way to the game that can be cut. What is open then, or is opened meanwhile, hangs for good. */
async function wifi(context) {
  const [sockets, network] = [new Set(), { isDown: false }];
  const proxy = createServer((browser) => {
    sockets.add(browser.on("error", () => {}));
    if (network.isDown) return;
    const server = connect(new URL(game.address).port, "127.0.0.1").on("error", () => {});
    sockets.add(browser.pipe(server)).add(server.pipe(browser));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => (sockets.forEach((socket) => socket.destroy()), void proxy.close()));
  const drop = () => ((network.isDown = true), sockets.forEach((socket) => socket.unpipe()));
  return Object.assign(network, { drop, address: `http://127.0.0.1:${proxy.address().port}` });
}

test("after a drop in which new connections hang, the ship is back after at most 2 s of asking", async (context) => {
  const network = await wifi(context);
  const tab = await game.open(network.address + (await game.room({ bots: 1 })).pathname);
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander");
  await tab.page.waitForLoadState("networkidle");
  const probes = [];
  tab.page.on("request", (request) => request.url().endsWith("/poll") && probes.push(request));
  network.drop();
  await until(() => probes.length >= 5, "the painter to ask for the server");
  const asked = probes.length;
  network.isDown = false;
  await tab.page.getByText("Poor connection").waitFor({ state: "hidden" });
  context.diagnostic(`${probes.length - asked} more asked, 0.3 s apart`);
  assert.ok(probes.length - asked <= 6);
  await tab.status("You are a Core Commander");
});

test("a reload during an outage leads straight back to the ship", async () => {
  const tab = await game.open((await game.room({ bots: 1 })).pathname, THUMBNAIL);
  await tab.join("Ida", "Purple");
  await tab.button(/^Core Commander/).click();
  await tab.status("You are a Core Commander");
  const context = tab.page.context();
  await context.setOffline(true);
  await tab.page.waitForFunction(() => !navigator.onLine);
  await assert.rejects(tab.page.reload(), /ERR_INTERNET_DISCONNECTED/);
  await tab.page.waitForURL(/^chrome-error:/);
  // Chromium loads its error page's address again by itself.
  await context.setOffline(false);
  await tab.status("You are a Core Commander");
});

test("a tab from before an upgrade of the painter or the art loads the page again", async () => {
  const tab = await game.open("about:blank", THUMBNAIL);
  const room = await game.room();
  let loads = 0;
  await tab.page.route(room.origin + room.pathname, async (route) => {
    const response = await route.fetch();
    const page = await response.text();
    await route.fulfill({ response, body: ++loads === 1 ? page.replace(/data-protocol="\d+"/, 'data-protocol="2"') : page });
  });
  await tab.page.goto(room.href);
  await tab.button("Host tools").waitFor();
  assert.equal(loads, 2);
});

test("a filter's 403 while polling is got over, and a full server is asked ever more slowly", async () => {
  const tab = await game.open("about:blank", { prepare: () => {
    const { setTimeout } = window;
    window.delays = [];
    window.setTimeout = (action, delay) => setTimeout(action, delay % 1 ? (window.delays.push(delay), 0) : delay);
  } });
  await tab.page.routeWebSocket(/ws/, (socket) => socket.close());
  await tab.page.goto((await game.room()).href);
  await tab.join("Ida", "Purple");
  await tab.button("Switch to Green").waitFor();
  await tab.page.route("**/send", (route) => route.fulfill({ status: 403, contentType: "text/html", body: "Blocked" }), { times: 1 });
  await Promise.all([tab.page.waitForRequest(/poll\?/), tab.page.mouse.click(600, 300)]);
  await tab.button("Switch to Green").click();
  await tab.button("Switch to Purple").waitFor();

  const full = Buffer.from(encode([[-5, "This server is full"]]));
  await tab.page.route(/poll[/?]/, (route) => route.fulfill({ contentType: "application/octet-stream", body: full }), { times: 12 });
  await tab.page.evaluate(() => window.delays.splice(0));
  await tab.page.waitForFunction(() => window.delays.length >= 8);
  const last = (await tab.page.evaluate(() => window.delays)).slice(4, 8);
  assert.ok(last.every((delay) => delay >= 4000 && delay <= 8000) && new Set(last).size === 4, `${last}`);
});
