// The program as it is installed and started, far from its sources.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { DRAW, meetBo, sittingDuck } from "./flying.js";
import { freePort, scratchFolder, serve, startForTests, THUMBNAIL, until } from "./harness.js";

const game = await startForTests();
/** Builds give way to the tests that run beside this one. */
const run = (program, ...words) => execFileSync("nice", [program, ...words], { stdio: "pipe", timeout: 30 * 60_000 });

const QUICKLY = ["--target-dir", resolve("target/packaging"), "--config", "profile.dev.opt-level=0", "--config", "profile.dev.debug=false"];

/** A repository of its own, with the files as they are now, committed or not. */
function commitAll() {
  const repository = scratchFolder();
  const git = (...words) => run("git", `--git-dir=${repository}`, "-c", "user.name=test", "-c", "user.email=test@localhost", ...words);
  git("init", "--bare");
  git("--work-tree=.", "add", "--all");
  git("--work-tree=.", "commit", "--message", "All");
  return repository;
}

/** Unoptimised, and with its dependencies kept from last time, to be quick. Its sources are deleted. */
function install(sources, ...from) {
  const root = scratchFolder();
  run("cargo", "install", "--locked", "--root", root, "--debug", ...QUICKLY, ...from);
  run("rm", "-rf", sources);
  return `${root}/bin/space-stratego`;
}

async function playRound(context, server) {
  context.after(() => server.stop());
  const ida = await game.open(server.address);
  const statuses = new Map();
  ida.page.on("response", (response) => statuses.set(response.url().split("/").at(-1), response.status()));
  await ida.page.reload();
  await ida.button("Play against bots").waitFor();
  const room = await game.room({}, server.address);
  await ida.page.goto(room.href);
  const bo = await sittingDuck(game, room.origin + room.pathname);
  await ida.join("Ida", "Purple");
  await ida.button(/^Core Commander/).click();
  await ida.status("You are a Core Commander");
  await meetBo(ida, bo, () => ida.shows(DRAW));
  assert.equal(statuses.get("jungle.webp"), 200);
  assert.deepEqual([[...statuses].filter(([, status]) => status >= 400), ida.errors], [[], []]);
}

test("the program from cargo install --git serves a full game from an empty folder", async (context) => {
  const repository = commitAll();
  await playRound(context, await serve({}, { command: [install(repository, "--git", `file://${repository}`)] }));
});

test("the release's smoke test passes, and fails on a server that runs no sketch", async (context) => {
  const smoke = (address) => promisify(execFile)("node", ["scripts/smoke.js", address]);
  const lacking = await serve({ SKETCHES: "off" });
  context.after(() => lacking.stop());
  assert.match((await smoke(game.address)).stdout, /It serves/);
  await assert.rejects(smoke(lacking.address));
});

test("the program from the unpacked cargo package serves a full game, started from the Procfile by honcho", async (context) => {
  const [sources, app] = [scratchFolder(), scratchFolder()];
  run("cargo", "package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", sources);
  const crate = readdirSync(`${sources}/package`).find((name) => name.endsWith(".crate"));
  // Cargo is not to take the package's old dates as a sign that it has built these files before.
  run("tar", "--touch", "-xf", `${sources}/package/${crate}`, "--strip-components=1", "-C", sources);
  cpSync(`${sources}/Procfile`, `${app}/Procfile`);
  cpSync(install(sources, "--path", sources), `${app}/target/release/space-stratego`);

  const port = await freePort();
  const command = ["python3", "-um", "honcho", "start", "--port", port];
  const server = await serve({ PYTHONPATH: resolve("target/honcho"), PORT: port }, { command, cwd: app });
  assert.equal(server.address, `http://127.0.0.1:${port}`);
  await playRound(context, server);
});

test("the guide's game builds in a crate of its own against a git URL, and a class plays it", async (context) => {
  const [repository, crate] = [commitAll(), scratchFolder()];
  const guide = readFileSync("docs/adding-a-game.md", "utf8");
  const manifest = guide.match(/```toml\n([^`]*)```/)[1].replace(/git = "[^"]*"/, `git = "file://${repository}"`);
  writeFileSync(`${crate}/Cargo.toml`, manifest);
  cpSync("examples/tug_of_war.rs", `${crate}/src/main.rs`);
  // So that the dependencies are those that have been built already.
  cpSync("Cargo.lock", `${crate}/Cargo.lock`);
  run("cargo", "build", "--manifest-path", `${crate}/Cargo.toml`, ...QUICKLY);
  const server = await serve({}, { command: [resolve("target/packaging/debug/tug-of-war")] });
  context.after(() => server.stop());

  const host = await game.open(server.address);
  assert.doesNotMatch(await host.page.content(), /Stratego|Invaders/);
  await host.button(/^Host$/).click();
  await host.sees("Tug of war");
  const [ida, spectator] = [await game.open(host.page.url(), THUMBNAIL), await game.open(`${host.page.url()}/watch`, THUMBNAIL)];
  await ida.page.getByLabel("Your name").fill("Ida");
  await ida.button("Join").click();
  await host.sees("Ida");
  await host.button("Start").click();
  await host.sees("Pull, or press Space");
  await ida.page.reload();
  await ida.button("Pull!").click();
  await until(async () => (await ida.keyboard.press("Space"), spectator.shows("Left wins!")), "the left to win");
  assert.deepEqual([host.errors, ida.errors], [[], []]);
});
