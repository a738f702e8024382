// Servers and Redis that stop, with browsers attached.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";

import { babyX, DRAW, meetBo, planet, position, sittingDuck } from "./flying.js";
import { freePort, scratchFolder, serve, startForTests, THUMBNAIL, until, use } from "./harness.js";
import { startNginx } from "./nginx.js";
import { startRedis } from "./redis.js";

const game = await startForTests();

/** A server that keeps its port from one start to the next. */
async function instance(context, settings) {
  const PORT = await freePort();
  let server;
  const start = async () => (server = await serve({ PORT, ...settings }));
  context.after(() => server.stop("SIGKILL"));
  return { address: (await start()).address, start, stop: (signal) => server.stop(signal) };
}

const metric = async ({ address }, name) => Number((await (await fetch(`${address}/metrics`)).text()).match(`\\nspace_stratego_${name} (.*)`)[1]);
const score = async (room) => (await (await fetch(`${room.origin}${room.pathname}/watch.json`)).json()).score;

/** Ida, who is the host, and Bo as the Core Commanders. */
async function duel(site) {
  const room = await game.room({}, site);
  const [ida, bo] = [await game.open(room.href), await sittingDuck(game, room.origin + room.pathname)];
  await ida.join("Ida", "Purple");
  await ida.button(/^Core Commander/).click();
  await ida.status("You are a Core Commander");
  return { room, ida, bo };
}

async function launch(...tabs) {
  for (const tab of tabs) await tab.status("must select a Core Commander");
  for (const tab of tabs) await tab.button(/^Core Commander/).click();
  await tabs[0].status("You are a Core Commander");
}

/** Flies a little, and gives where she then rests. */
async function moveAndRest(ida) {
  const start = position(ida);
  await ida.hold(start[0] < 0 ? "KeyA" : "KeyD");
  await until(() => Math.abs(position(ida)[0] - start[0]) > 40, "Ida to fly");
  await ida.hold();
  // For longer than the time between two snapshots.
  const { now } = ida;
  await until(() => ida.now > now + 200, "a rest");
  return whereIs(ida);
}

const whereIs = (tab) => [planet(tab), ...position(tab)];

const seesCountdown = (tab) => tab.status("The game goes on in");

async function assertBack(ida, bo, place, countdown = seesCountdown(ida)) {
  await countdown;
  for (const tab of [ida, bo]) await tab.status("You are a Core Commander");
  await until(() => !ida.shows("goes on"), "the countdown's end");
  // The painter may be 2 u off.
  assert.ok(whereIs(ida).every((number, index) => Math.abs(number - place[index]) < (index ? 4 : 1)), `${whereIs(ida)} for ${place}`);
  await ida.button("Host tools").waitFor();
  assert.deepEqual([ida.errors, await ida.page.getByRole("alert").count()], [[], 0]);
}

const STORES = { files: () => ({ DATA_DIR: scratchFolder() }), Redis: async (context) => ({ REDIS_URL: (await startRedis(context)).url }) };

for (const [name, store] of Object.entries(STORES)) {
  test(`with ${name}, a round goes on after kill -9 and after SIGTERM, and counts once`, async (context) => {
    const server = await instance(context, await store(context));
    const { room, ida, bo } = await duel(server.address);
    let place = await moveAndRest(ida);
    await server.stop("SIGKILL");
    await ida.page.getByText("Trying to reach the server").waitFor();
    await server.start();
    await assertBack(ida, bo, place);

    place = await moveAndRest(ida);
    assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
    await ida.page.getByRole("alert").getByText("The server is restarting").waitFor();
    assert.equal(await ida.page.getByRole("link", { name: "Try again" }).count(), 0, "a link to a server that is down");
    await server.start();
    await assertBack(ida, bo, place);

    await meetBo(ida, bo, () => ida.shows(DRAW));
    await launch(ida, bo);
    await server.stop("SIGTERM");
    await server.start();
    await ida.status("The game goes on in");
    await until(async () => (await score(room)).draws > 0, "the spectators' score");
    assert.deepEqual(await score(room), { purple: 0, green: 0, draws: 1 });
  });
}

test("a Space Invaders board goes on after a restart", async (context) => {
  const server = await instance(context, STORES.files());
  const tab = await game.open((await game.room({ game: "invaders" }, server.address)).href);
  await tab.page.getByLabel("Your name").fill("Ida");
  await tab.button("Play").click();
  await tab.sees("Score");
  await tab.hold("KeyA");
  await until(() => babyX(tab) < 25, "the baby to crawl left");
  await server.stop("SIGTERM");
  await tab.hold();
  await server.start();
  await tab.status("The game goes on in");
  assert.ok(babyX(tab) < 60);
});

test("a result that is won while Redis is stopped is marked, and saved once Redis is back", async (context) => {
  const redis = await startRedis(context);
  const server = await instance(context, { REDIS_URL: redis.url });
  const { room, ida, bo } = await duel(server.address);
  await redis.stop();
  await meetBo(ida, bo, () => ida.shows(DRAW));
  await ida.status("Score not saved yet");
  await ida.page.screenshot({ path: "target/not-saved.png" });
  await redis.start();
  await until(() => !ida.shows("not saved"), "the mark to go");
  await server.stop("SIGKILL");
  await server.start();
  assert.deepEqual(await score(room), { purple: 0, green: 0, draws: 1 });
});

const shippedNginx = (context, instances, change = (config) => config) =>
  startNginx(context, (listen) =>
    change(readFileSync("deploy/nginx.conf", "utf8"))
      .replace(/server 127.0.0.1:808(\d)(.*)/g, (_, number, rest) => (instances[number - 1] ? `server ${new URL(instances[number - 1].address).host}${rest}` : ""))
      .replace("listen 80", `listen ${listen}`),
  );

test("behind the shipped nginx configuration, a round moves when its instance stops, again when it returns, and for no reader", async (context) => {
  const settings = { REDIS_URL: (await startRedis(context)).url, TRUST_PROXY: "on" };
  const instances = [await instance(context, settings), await instance(context, settings)];
  const site = await shippedNginx(context, instances);
  const counts = (name, among = instances) => Promise.all(among.map((each) => metric(each, name)));
  const { room, ida, bo } = await duel(site);
  const home = instances[(await counts("players")).indexOf(2)];
  const other = instances.find((each) => each !== home);
  for (let number = 0; number < 20; number++) assert.equal((await fetch(`${site}${room.pathname.toLowerCase()}/watch.json`)).status, 200);
  assert.deepEqual(await counts("rooms", [home, other]), [1, 0]);
  const upgrade = request(site + room.pathname, { method: "POST", headers: { upgrade: "websocket", connection: "upgrade" } });
  assert.equal((await once(upgrade.end(), "response"))[0].resume().statusCode, 400);
  for (let number = 0; number < 40; number++) await game.room({}, site);
  assert.ok((await counts("rooms")).every((count) => count > 1), "rooms are spread");

  let place = await moveAndRest(ida);
  await home.stop("SIGTERM");
  await assertBack(ida, bo, place);
  assert.equal(await metric(other, "players"), 2);

  await home.start();
  place = await moveAndRest(ida);
  // It may be over by the time that Bo's page has loaded.
  const countdown = seesCountdown(ida);
  await until(async () => {
    await bo.page.reload();
    await bo.status("You are a Core Commander");
    return (await metric(home, "rooms")) > 0;
  }, "nginx to try the instance again");
  await assertBack(ida, bo, place, countdown);
  assert.deepEqual(await counts("players", [home, other]), [2, 0]);
});

test("under a sub-path behind nginx, nothing is asked for or linked to outside it", async (context) => {
  const server = await instance(context, { BASE_PATH: "games/" });
  const site = await shippedNginx(context, [server], (config) => config.replace("location / {", "location / { return 404; } location /games {"));
  const host = await game.open("about:blank");
  const failures = [];
  host.page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
  await host.page.goto(`${site}/games`);
  await host.page.getByRole("link", { name: "English" }).click();
  await host.button(/^Host$/).click();
  await host.sees(`Go to ${new URL(site).host}/games and type`);
  const code = new URL(host.page.url()).pathname.split("/").at(-1);
  await host.sees(`${site}/games/r/${code}`);

  const pupil = await game.open(`${site}/games/`, THUMBNAIL);
  await pupil.page.getByLabel("Room code").fill(code.toLowerCase());
  await pupil.button("Join").click();
  assert.equal(await pupil.page.getByRole("link", { name: "Just watch" }).getAttribute("href"), `/games/r/${code}/watch`);
  await pupil.join("Ida", "Purple");
  await host.sees("1 has joined");
  await use(host, "Save your private link", "Show the links");
  for (const label of ["Your private link", "The spectators' link"]) assert.ok((await host.page.getByLabel(label).inputValue()).startsWith(`${site}/games/r/${code}`));
  assert.equal((await fetch(`${site}/games/r/${code.toLowerCase()}/watch`)).url, `${site}/games/r/${code}/watch`);
  assert.deepEqual([failures, host.errors], [[], []]);
});
