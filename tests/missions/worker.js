// The page's own worker, in Node.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

import { workerSource } from "../../src/games/club/static/code/compile.js";

const runtime = ["vocabulary", "main"].map((name) => readFileSync(`src/games/club/static/code/worker/${name}.js`, "utf8"));

/** Gives a function from a sight to the worker's answer. */
export function startWorker(code) {
  let answer;
  const [self, port] = [{}, { postMessage: (message) => (answer = JSON.parse(JSON.stringify(message))) }];
  runInNewContext(workerSource(code)(runtime), { self });
  self.onmessage({ ports: [port] });
  return (sight) => (port.onmessage({ data: sight }), answer);
}
