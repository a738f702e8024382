// For src/games/club/tests.rs. Each line in is a program's code or a sight, in JSON. A sight gets the worker's answer out.

import { createInterface } from "node:readline";

import { startWorker } from "./worker.js";

let answerTo;
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  if (typeof message === "string") answerTo = startWorker(message);
  else console.log(JSON.stringify(answerTo(message)));
}
