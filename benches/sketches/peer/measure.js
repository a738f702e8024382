// The same tag on deepstream, p5.party's server: 30 players, each with a record that all the others follow. Linux only.
//
//   cd benches/sketches/peer && npm install && node measure.js

import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { DeepstreamClient } from "@deepstream/client";
import { Deepstream } from "@deepstream/server";

import { freePort } from "../../../tests/browser/harness.js";
import { ARROWS, coresOf, mashKeys, megabytesOf } from "../crowd.js";

const [PLAYERS, SECONDS] = [30, 15];

function serve(port) {
  const httpServer = { type: "default", options: { host: "127.0.0.1", port } };
  new Deepstream({ httpServer, showLogo: false, logLevel: 3, telemetry: { options: { enabled: false } } }).on("started", () => process.send("up")).start();
}

/** As in p5.party, each player moves itself in its own browser, and sends its record in each frame in which that has changed. */
async function play(port, number) {
  const client = new DeepstreamClient(`127.0.0.1:${port}`);
  await client.login();
  const records = await Promise.all(Array.from({ length: PLAYERS }, (_, other) => client.record.getRecord(`player/${other}`).whenReady()));
  const [player, held] = [{ name: `Player ${number}`, color: "#ff5a5a", score: 0, x: 600 * Math.random(), y: 400 * Math.random() }, {}];
  mashKeys((code, down) => (held[code] = down));
  setInterval(() => {
    const [left, right, up, down] = ARROWS.map((code) => (held[code] ? 3 : 0));
    [player.x, player.y] = [(player.x + right - left + 600) % 600, (player.y + down - up + 400) % 400];
    if (left !== right || up !== down) records[number].set({ ...player });
  }, 1000 / 60);
  return client.services.connection.endpoint._socket;
}

if (process.send) {
  serve(Number(process.argv[2]));
} else {
  const port = await freePort();
  const server = fork(new URL(import.meta.url), [port], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  process.on("exit", () => server.kill("SIGKILL"));
  await once(server, "message");
  const sockets = await Promise.all(Array.from({ length: PLAYERS }, (_, number) => play(port, number)));
  await sleep(6000);
  const bytes = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
  const before = bytes();
  const cores = await coresOf(server.pid, SECONDS);
  console.log(JSON.stringify({ cores: +cores.toFixed(3), megabytes: megabytesOf(server.pid), bytes_a_player: Math.round((bytes() - before) / PLAYERS / SECONDS) }));
  process.exit(0);
}
