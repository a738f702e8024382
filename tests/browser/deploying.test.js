// The files that hosts read, and the settings for a server that is not reached by its own address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { scratchFolder, serve, startForTests, THUMBNAIL, use } from "./harness.js";
import { startNginx } from "./nginx.js";

const game = await startForTests();

test("the invitation and the private links begin with PUBLIC_URL, whose path is the base path", async (context) => {
  const server = await serve({ PUBLIC_URL: "School.example/games/" });
  context.after(() => server.stop());
  const host = await game.open(`${server.address}/games`, THUMBNAIL);
  await host.button(/^Host$/).click();
  await host.sees("Go to school.example/games and type");
  const link = `https://school.example${new URL(host.page.url()).pathname}`;
  assert.match(link, /example\/games\/r\/[A-Z]{6}$/);
  await host.sees(link);
  await use(host, ".*private link", "Show the links");
  for (const label of ["Your private link", "The spectators' link"]) assert.ok((await host.page.getByLabel(label).inputValue()).startsWith(link));
});

test("a container's own address is in no invitation", async (context) => {
  const server = await serve({ BIND: "0.0.0.0", KUBERNETES_SERVICE_HOST: "cluster.example" });
  context.after(() => server.stop());
  const host = await game.open(server.address, THUMBNAIL);
  await host.button(/^Host$/).click();
  await host.sees("Go to ");
  assert.ok(host.shows(`Go to localhost:${new URL(server.address).port} and type`));
});

test("a host that wipes its disk runs with no setting, and tells whoever looks for a lost room", async (context) => {
  const server = await serve({ DYNO: "web.1", KEEPS_ROOMS: "" });
  context.after(() => server.stop());
  const host = await game.open(`${server.address}/r/BKTRMX`, THUMBNAIL);
  await host.page.getByText("this server loses its rooms").waitFor();
  await host.button(/^Host$/).click();
  await host.button(/^Private link/).click();
  await host.sees("This server loses its rooms");
});

test("app.json turns off the check of Redis's certificate on Heroku, and not on Dokku", () => {
  const app = scratchFolder();
  cpSync("deploy", `${app}/deploy`, { recursive: true });
  mkdirSync(`${app}/target/release`, { recursive: true });
  writeFileSync(`${app}/target/release/space-stratego`, '#!/bin/sh\nprintf %s "$REDIS_SELF_SIGNED"', { mode: 0o755 });
  const fromApp = Object.fromEntries(Object.entries(JSON.parse(readFileSync("app.json", "utf8")).env).map(([name, { value }]) => [name, value]));
  const startedBy = (file, settings) => {
    const command = [...readFileSync(file, "utf8").matchAll(/web: (.*)/g)].at(-1)[1];
    return execFileSync("sh", ["-c", command], { cwd: app, env: { PATH: process.env.PATH, ...settings } }).toString();
  };
  assert.equal(startedBy("Procfile", fromApp), "");
  assert.equal(startedBy("heroku.yml", fromApp), "on");
  assert.equal(startedBy("heroku.yml", {}), "");
  assert.equal(startedBy("heroku.yml", { REDIS_SELF_SIGNED: "on" }), "on");
  assert.equal(startedBy("heroku.yml", { ...fromApp, REDIS_SELF_SIGNED: "off" }), "off");
});

test("behind the shipped nginx configuration, a program may pause for most of 30 s", async (context) => {
  const site = await startNginx(context, (listen) =>
    readFileSync("deploy/nginx.conf", "utf8")
      .replace("127.0.0.1:8081", new URL(game.address).host)
      .replace(/server 127.0.0.1:808[23] .*/g, "")
      .replace("listen 80", `listen ${listen}`),
  );
  const { pathname } = await game.room({ game: "invaders", programs: "on" }, site);
  const socket = new WebSocket(`${site.replace("http", "ws")}${pathname}/bot?name=Ida`);
  context.after(() => socket.terminate());
  await once(socket, "message");
  socket.pause();
  await sleep(24_000);
  socket.resume();
  socket.ping();
  assert.equal(await Promise.race(["pong", "close"].map((event) => once(socket, event).then(() => event))), "pong");
});
