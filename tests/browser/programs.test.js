// The bot socket, from other languages and over real sockets. It needs no browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect as dial, createServer } from "node:net";
import { pipeline } from "node:stream";
import { after, test } from "node:test";

import WebSocket from "ws";

import { freePort, scratchFolder, serve, until } from "./harness.js";

const settings = { PORT: await freePort(), DATA_DIR: scratchFolder() };
let server = await serve(settings);
after(() => server.stop());

const room = async (form) => (await fetch(new URL("/rooms", server.address), { method: "POST", body: new URLSearchParams(form) })).url;
const botAddress = (address, query) => `${address.replace("http", "ws")}/bot?${query}`;
const summary = async (address) => (await fetch(`${address}/watch.json`)).json();

function connect(context, address, query = "name=Ida") {
  const socket = new WebSocket(botAddress(address, query));
  const heard = [];
  socket.on("message", (text) => heard.push(JSON.parse(text)));
  context.after(() => socket.terminate());
  const hears = async (isMeant, what) => (await until(() => heard.some(isMeant), what), heard.findLast(isMeant));
  return { socket, heard, hears, next: (type) => hears((it) => it.type === type, type) };
}

/** The same room by another port, and all that the server says there. */
async function overheard(context, address) {
  const tap = { said: "" };
  const proxy = createServer((bot) => {
    const upstream = dial(settings.PORT, "127.0.0.1").on("data", (bytes) => (tap.said += bytes));
    // A bot that is killed resets its connection.
    pipeline(bot.on("error", () => {}), upstream, bot, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => void proxy.close());
  return Object.assign(tap, { address: address.replace(settings.PORT, proxy.address().port) });
}

for (const [program, file] of [["python3", "examples/bot.py"], ["node", "examples/bot.mjs"]]) {
  test(`${file} has under 50 lines, scores in Space Invaders, and takes a gate in Space Stratego`, async (context) => {
    assert.ok(readFileSync(file, "utf8").split("\n").length < 50);
    const [arcade, duel] = [await room({ game: "invaders", programs: "on" }), await room({ programs: "on", enemies: "off" })];
    const rival = connect(context, duel, "name=Bo");
    await rival.next("sight");
    rival.socket.send(JSON.stringify({ character: "core_commander" }));
    const tap = await overheard(context, duel);
    for (const address of [arcade, tap.address]) {
      const bot = spawn(program, [file, botAddress(address, "name=Ida")], { env: { ...process.env, PYTHONPATH: "target/websockets" }, stdio: ["ignore", "ignore", "inherit"] });
      context.after(() => bot.kill());
    }
    await until(async () => (await summary(arcade)).players[0]?.score > 0, "a hit", 60);
    assert.equal((await summary(arcade)).players[0].program, true);
    await until(() => new Set(tap.said.match(/"number":\d/g)).size > 1, "another planet", 60);
    assert.doesNotMatch(tap.said, /"error"/);
  });
}

test("a refusal names its cause: no programs, no name, no room, too long a message", async (context) => {
  const [closed, open] = [await room({}), await room({ programs: "on" })];
  const refusals = [[closed, "name=Ida", /does not allow programs/], [open, "name=+", /name/], [open.replace(/\w+$/, "BBBBBB"), "name=Ida", /no room|not exist|no such/i]];
  for (const [address, query, cause] of refusals) {
    const { reason, reconnect } = await connect(context, address, query).next("goodbye");
    assert.match(reason, cause);
    assert.equal(reconnect, false);
  }
  const bot = connect(context, open.toLowerCase(), "name=%C3%85se");
  assert.equal((await bot.next("sight")).name, "Åse");
  bot.socket.send(" ".repeat(3000));
  assert.match((await bot.next("goodbye")).reason, /2048/);
});

test("each of a burst of bad orders is answered, and the seat stays", async (context) => {
  const bot = connect(context, await room({ programs: "on" }));
  await bot.next("sight");
  for (let count = 0; count < 100; count++) bot.socket.send(count % 2 ? '{"move": "left"}' : "{");
  bot.socket.send('{"team": "green"}');
  await bot.hears((it) => it.team === "green", "the other team");
  assert.deepEqual(bot.heard.filter((it) => it.type === "error").map((it) => it.field), Array(50).fill([null, "move"]).flat());
});

test("a reader that stops for 7 s keeps its seat, and has at most two old sights to get through", async (context) => {
  const address = await room({ game: "invaders", programs: "on" });
  const bot = connect(context, address);
  await bot.next("sight");
  bot.socket.pause();
  const before = bot.heard.length;
  const other = connect(context, address, "name=Bo");
  await until(() => other.heard.length > 70, "another program to get 7 s of sights");
  bot.socket.resume();
  // The bugs go down a row after five seconds.
  await bot.hears((it) => it.bugs?.[0].y > 100 || it.phase === "over", "the present");
  assert.ok(bot.heard.slice(before).filter((it) => it.bugs[0].y === 100 && it.phase !== "over").length <= 2);
});

test("a token brings the same board back after a restart", async (context) => {
  const address = await room({ game: "invaders", programs: "on" });
  const bot = connect(context, address);
  const { token, version } = await bot.next("welcome");
  assert.equal(version, 1);
  bot.socket.send('{"move": [-1, 0]}');
  await bot.hears((it) => it.ship?.x === 20, "the wall");
  const stopping = server.stop("SIGTERM");
  assert.equal((await bot.next("goodbye")).reconnect, true);
  await Promise.all([stopping, bot.socket.readyState === WebSocket.CLOSED || once(bot.socket, "close")]);
  server = await serve(settings);
  const { ship, paused } = await connect(context, address, `token=${token}`).next("sight");
  assert.deepEqual([ship.x, paused], [20, true]);
});

test("both example bots have their seats back after a restart", async (context) => {
  const address = await room({ game: "invaders", programs: "on" });
  const welcomes = [["python3", "examples/bot.py"], ["node", "examples/bot.mjs"]].map(([program, file]) => {
    const env = { ...process.env, PYTHONPATH: "target/websockets", PYTHONUNBUFFERED: "1" };
    const bot = spawn(program, [file, botAddress(address, `name=${program}`)], { env, stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => bot.kill());
    let printed = "";
    bot.stdout.on("data", (text) => (printed += text));
    return () => printed.split("welcome").length - 1;
  });
  await until(async () => (await summary(address)).players.length === 2, "both to play");
  await server.stop("SIGTERM");
  server = await serve(settings);
  await until(() => welcomes.every((count) => count() === 2), "both to be back");
  assert.deepEqual((await summary(address)).players.map(({ name }) => name).sort(), ["node", "python3"]);
});
