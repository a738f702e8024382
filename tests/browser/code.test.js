// The editor's page. Whether each mission can be passed is tested in memory, in src/games/club/tests.rs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { babyX } from "./flying.js";
import { startForTests, THUMBNAIL, until } from "./harness.js";
import { startNginx } from "./nginx.js";

const game = await startForTests();
const act = (...lines) => `function act(me, world) {\n${lines.join("\n")}\n}`;
const code = (tab) => tab.page.locator(".cm-content").innerText();

async function alone(options, site = "") {
  const tab = await game.open(`${site}/code`, options);
  await tab.page.locator("#run:enabled").waitFor();
  return tab;
}

async function run(tab, text) {
  await tab.page.locator(".cm-content").fill(text);
  await tab.page.locator("#run").click();
}

async function explanationOf(tab, text) {
  await run(tab, text);
  return tab.page.locator("#mistake:visible").textContent();
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } });
}

test("from the front page a pupil completes a line, passes the first mission, and finds the work again after a reload", async () => {
  const tab = await game.open("/");
  await tab.page.getByRole("link", { name: "Write code" }).click();
  await tab.page.locator(".cm-focused").waitFor();
  await tab.keyboard.type("me.sh");
  await tab.page.getByRole("option", { name: /^shoot\(\)/ }).click();
  await tab.keyboard.press("Control+Enter");
  await tab.status("Mission passed");
  await tab.button("Next mission").click();
  await tab.button("I have written them down").click();
  await run(tab, act("me.flyTo(40)", "log('<b>at</b>', me.x)"));
  await until(() => babyX(tab) < 100, "the baby to obey");
  await tab.page.getByRole("log").getByText("<b>at</b> 300").waitFor();

  await tab.page.reload();
  await tab.page.getByRole("heading", { name: "2. Get moving" }).waitFor();
  assert.match(await code(tab), /flyTo\(40\)/);
  await tab.page.locator(".passed", { hasText: "1" }).click();
  assert.match(await code(tab), /me\.shoot\(\)/);
  assert.deepEqual(tab.errors, []);
});

test("each beginner's mistake is explained with its line", async () => {
  const tab = await alone(THUMBNAIL);
  const mistakes = [
    [act("me.shot()"), /^Line 2: .* Did you mean me.shoot\?/],
    [act("", "shoot()"), /^Line 3: .* Did you mean me.shoot\?/],
    [act("Me.shoot()"), /^Line 2: .* Did you mean me\?/],
    [act("me.moveLeft()"), /^Line 2: .* Did you mean me.flyTo\?/],
    [act("me.flyTo(world.nearestenemy)"), /^Line 2: .* Did you mean world.nearestEnemy\?/],
    [act("me.dance()"), /^Line 2: me has no dance/],
    [act("me.shoot"), /^Line 2: .* needs round brackets/],
    [act("if (me.beats) {}"), /^Line 2: me.beats does nothing by itself/],
    [act("if (world.nearestEnemy < 100) {}"), /^Line 2: enemy is no number/],
    [act("log(world.enemies.lenght)"), /^Line 2: .* Did you mean length\?/],
    [act("me.shoot()."), /^Line 2: This line ends in \./],
    [act("/ a note"), /^Line 2: .* Write \/\/ instead/],
    [act("if (me.x) {} else (me.y) {}"), /^Line 2: .* Write else if/],
    [act("else {}"), /^Line 2: This else has no if/],
    [act("me.fly to(5)"), /^Line 2: .* Did you mean flyTo\?/],
    [act("me shoot()"), /^Line 2: I did not expect shoot/],
    [act("me.shoot("), /^Line 2: A bracket that opens here/],
    [act("me.shoot())"), /^Line 2: This \) closes nothing/],
    [act("if (me.x > 1) {", "me.shoot()"), /^Line [12]: A bracket that opens here/],
    [act("If (me.x > 1) {", "}"), /^Line 2: Write if in small letters/],
    [act("if me.x > 1 {", "}"), /^Line 2: What comes after if needs round brackets/],
    [act("if (me.x > 1 and me.y > 1) {}"), /^Line 2: .* Write && instead/],
    [act("if (me.x = 1) {}"), /^Line 2: One = changes/],
    [act("if (me.x > 1); {}"), /^Line 2: The ; after/],
    [act("log(“hi”)"), /^Line 2: Text needs a straight quote/],
    [act("for (const enemy in world.enemies) {}"), /^Line 2: .* write of/],
    [act("me.x = 5"), /^Line 2: You cannot set me.x/],
    [act("me.flyTo(world.nearestBullet)"), /^Line 2: me.flyTo was given nothing/],
    [act("me.flyTo(world.enemies)"), /^Line 2: me.flyTo was given a whole list/],
    [act("me.flyTo('bug')"), /^Line 2: me.flyTo needs a thing/],
    [act("me.flyTo(world.nearestEnemy())"), /^Line 2: world.nearestEnemy is no order/],
    [act("log(world.nearestBullet.x)"), /^Line 2: Something before a dot/],
    [act("const one = 1", "one = 2"), /^Line 3: A const cannot change/],
    [act("act(me, world)"), /^Line \d: A function calls itself/],
    [act("while (true) me.shoot()"), /^Line 2: This loop never ends/],
    [`${act("")}\nme.shoot()`, /^Line 4: me is only known inside act/],
    ["me.shoot()", /^Your code needs one function act/],
    [act("/(a+)+$/.test('a'.repeat(99) + 'b')"), /^Your code took too long/],
  ];
  for (const [text, explanation] of mistakes) assert.match(await explanationOf(tab, text), explanation, text);
  await run(tab, act("me.shoot()"));
  await tab.status("Mission passed");
});

test("a pupil's code reaches no network, storage or seat key", async (context) => {
  const requests = [];
  const outside = createServer((request, response) => (requests.push(request.url), response.end())).listen(0, "127.0.0.1");
  await once(outside.on("upgrade", (request) => requests.push(request.url)), "listening");
  context.after(() => (outside.closeAllConnections(), outside.close()));
  const tab = await alone(THUMBNAIL);
  const hosts = [`http://127.0.0.1:${outside.address().port}/`, `${new URL(game.address).origin}/healthz`];
  const ways = [
    ...hosts.flatMap((address) => [
      `fetch("${address}", { mode: "no-cors" })`,
      `import("${address}")`,
      `importScripts("${address}")`,
      `new Promise((ok, no) => Object.assign(new WebSocket("${address.replace("http", "ws")}"), { onopen: ok, onerror: no }))`,
      `new FontFace("x", "url(${address})").load()`,
    ]),
    "indexedDB.open('x')",
    "caches.keys()",
    "navigator.storage.getDirectory()",
    "localStorage.secret",
    "history.state",
    "parent.history",
  ];
  const tries = ways.map((way) => `async () => ${way}`).join(",\n");
  await run(tab, `let reached
    Promise.allSettled([${tries}].map((attempt) => attempt())).then((all) => reached = all.filter((it) => it.status === "fulfilled").length)
    ${act("if (reached >= 0) log('reached', reached, 'from', self.origin)")}`);
  assert.match(await tab.page.getByRole("log").getByText("reached").textContent(), /^reached 0 from null/);
  assert.deepEqual(requests, []);
});

test("in Danish, with storage and WebSockets blocked, a mission is passed and the work survives a reload and a file", async (context) => {
  const site = await startNginx(context, (listen) => `server {
    listen ${listen};
    proxy_set_header Host $http_host;
    location / { if ($http_upgrade) { return 403; } proxy_pass ${game.address}; }
  }`);
  const tab = await alone({ locale: "da", prepare: blockStorage }, site);
  assert.match(await explanationOf(tab, act("me.skyd()")), /^Linje 2: .* Mente du me.shoot\?/);
  await run(tab, act("me.shoot() // æøå"));
  await tab.status("Missionen er klaret");
  await tab.page.reload();
  await tab.page.getByText("æøå").waitFor();

  await tab.page.getByText("Fil", { exact: true }).click();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.button("Gem alt i en fil").click()]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).texts[1], act("me.shoot() // æøå"));
  await tab.page.getByText("Fil", { exact: true }).click();
  await tab.button("Start forfra").click();
  assert.doesNotMatch(await code(tab), /æøå/);
  await tab.page.locator("#upload").setInputFiles(await download.path());
  await tab.button("Hent det").click();
  await tab.page.getByText("æøå").waitFor();
});

test("a teacher sees who has passed, and starts a match of code against hands", async () => {
  const host = await game.open("/", THUMBNAIL);
  for (const label of [/^Host$/, "Code club"]) await host.button(label).click();
  await host.sees("Pupils can begin");
  const address = host.page.url();
  const [ida, bo] = [await game.open(address, THUMBNAIL), await game.open(address, THUMBNAIL)];
  for (const [tab, name] of [[ida, "Ida"], [bo, "Bo"]]) {
    await tab.page.getByLabel("Your name").fill(name);
    await tab.button("Join").click();
    await tab.page.getByRole("link", { name: "Open the editor" }).click();
    await tab.button("I have written them down").click();
  }
  await run(ida, act("me.shoot()"));
  await ida.status("Mission passed");
  await host.button("More").click();
  await host.button("Ida (code) 1/8").waitFor();

  for (const label of [/^Room$/, "Change to Space Stratego"]) await host.button(label).click();
  await host.sees("Classic");
  for (const label of ["More", /^Room$/, "Code or hands"]) await host.button(label).click();
  await bo.page.getByRole("link", { name: "Play by hand" }).click();
  await host.button("Code and QR").click();
  await host.button("Code against hands").click();
  await run(ida, act("log('flying as', me.rank)"));
  await bo.button(/^Core Commander/).click();
  await host.button("Start").click();
  await ida.page.getByRole("log").getByText(/flying as \d/).waitFor();
  await bo.status("You are a Core Commander");
  const { players } = await (await fetch(`${address}/watch.json`)).json();
  assert.deepEqual(players.filter(({ bot }) => !bot).map(({ name, program }) => [name, program]), [["Ida", true], ["Bo", undefined]]);
});

test("the game's own page fetches nothing of the editor", async () => {
  const tab = await game.open((await game.room({ programs: "on" })).href, THUMBNAIL);
  await tab.join("Ida", "Purple");
  const fetched = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(fetched.length > 10);
  assert.deepEqual(fetched.filter((name) => /\/code[/.]/.test(name)), []);
});
