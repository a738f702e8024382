// A real Redis on loopback, which keeps its data on disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { freePort, scratchFolder, which } from "./harness.js";

export async function startRedis(context) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", port, "--dir", scratchFolder(), "--appendonly", "yes"];
  let server, exit;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      server = spawn(which("redis-server"), flags, { stdio: ["ignore", "pipe", "inherit"] });
      exit = once(server, "exit");
      for await (const line of createInterface(server.stdout)) if (line.includes("Ready to accept")) break;
      server.stdout.resume();
    },
    stop: () => (server.kill(), exit),
  };
  context.after(redis.stop);
  await redis.start();
  return redis;
}
