// The editor's page. Whether each mission can be passed is tested in memory, in src/games/club/tests.rs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { babyX } from "./flying.js";
import { startForTests, THUMBNAIL, until, use } from "./harness.js";
import { startNginx } from "./nginx.js";
import { code, fromFileMenu, write } from "./pupils.js";

const game = await startForTests();
const act = (...lines) => `function act(me, world) {\n${lines.join("\n")}\n}`;

async function alone(options, site = "") {
  const tab = await game.open(`${site}/code`, options);
  await tab.page.locator("#run:enabled").waitFor();
  return tab;
}

async function run(tab, text) {
  await write(tab, text);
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
    [act("if (me.x > 0) {", "  me.shoot()", "me.flyTo(100)"), /^Line 2: The if that opens here lacks its \}. .* after line 3/],
    [act("  for (const e of world.enemies) {", "    if (e) {", "      me.shoot()", "  }"), /^Line 3: The if that opens/],
    [`function far() {\n  return 5\n\n${act("  log(far())")}\n}`, /^Line 1: The function that opens/],
    [act("me.shoot()\u200b"), /^Line 2: There is an invisible character/],
    [act("me.flyTo(me.x – 50)"), /^Line 2: – only looks like .* type -\./],
    [act("while (true) {", "for (const e of world.enemies) {", "me.shoot()", "}", "}"), /^Line 2: This loop never ends/],
    [act("outer: for (const e of world.enemies)", "for (let i = 0; i < 9; i--) if (i > 0) continue outer"), /^Line 3: This loop never ends/],
    [act("setTimeout(() => me.shot(), 100)"), /^Line 2: .* Did you mean me.shoot\?/],
    [act("setTimeout(() => me.shoot(), 100)"), /^Line 2: An order only counts while act runs/],
    [`async ${act("await null", "oops()")}`, /^Line 3: I do not know oops/],
    [act("if (world.nearestEnemy.distanceTo < 300) me.shoot()"), /^Line 2: .*distanceTo .* needs round brackets/],
    [act('if (me.beats(world.nearestEnemy) == "yes") me.shoot()'), /^Line 2: .* gives true or false/],
    [act("const wins = me.isCommander", 'if ("ja" === wins) me.shoot()'), /^Line 3: wins gives true or false/],
    [act("if (me.x > 0 && me.y = 2) me.shoot()"), /^Line 2: One = changes/],
    [act("if (me.x => 100) me.shoot()"), /^Line 2: To compare, write >= and not =>/],
    [act("const x = me.x", "if (x => 100) me.shoot()"), /^Line 3: To compare, write >=/],
    [act("if (100 < me.x < 200) me.shoot()"), /^Line 2: .* Write 100 < me.x && me.x < 200/],
    [act("if (me.rank == 1 || 2) me.shoot()"), /^Line 2: .* Write me.rank == 2/],
    [act("for (let i = 0, i < 4, i++) me.shoot()"), /^Line 2: A for has ; between/],
    ["function act() {\nme.shoot()\n}", /^Line 1: .* Write function act\(me, world\)/],
    ["function act(world, me) {\nme.shoot()\n}", /^Line 1: .* Write function act\(me, world\)/],
    ["function Act(me, world) {}", /^Line 1: Nothing runs Act. Did you mean act\?/],
    [`function aim(world) {\nworld.nearestEnemy\n}\n${act("me.flyTo(aim(world))")}`, /^Line 2: .* write return before it/],
    [`function aim(world) {\nconst it = world.nearestEnemy\n}\n${act("me.flyTo(aim(world))")}`, /^Line 1: .* has no return/],
    [act('me.color = "red"'), /^Line 2: me has no color/],
    [act('me.signal("hello")'), /^Line 2: There is no such signal/],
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

test("a pupil's own log is theirs, real values are printed, and the further names work in both games", async () => {
  const tab = await alone(THUMBNAIL);
  const printed = (text) => tab.page.getByRole("log").getByText(text).waitFor();
  await run(tab, `const log = []\n${act("log.push(1)", "console.log('has', log.length, [NaN, 1 / 0, undefined], new Set([1, 2]))")}`);
  await printed("has 2 [NaN, Infinity, undefined] [1, 2]");
  const names = (await tab.page.locator("#reference dt").allTextContents()).flatMap((it) => it.split(", ")).filter((it) => !it.includes("("));
  const useAll = act("me.cloak(); me.burst(); me.signal('Follow me'); me.flyTo(5, 5)", `const all = [${names}]`, "log(all.length, 'names,', all.includes(undefined), me.vx !== 0, world.planet, world.lives)");
  await run(tab, useAll);
  await printed(`${names.length} names, false true null 3`);
  await tab.page.locator('[data-task="5"]').click();
  await tab.button("I have written them down").click();
  await run(tab, useAll);
  await printed(new RegExp(`${names.length} names, false true \\d null`));
});

test("the reference's second part comes into view, and the reference gives way to the game", async () => {
  const tab = await alone(THUMBNAIL);
  const { page } = tab;
  await use(tab, "Reference");
  await page.locator("#reference summary").click();
  const isInView = (term) => document.elementFromPoint(term.getBoundingClientRect().x + 5, term.getBoundingClientRect().y + 5) === term;
  await until(() => page.locator("#reference details dt").nth(2).evaluate(isInView), "the further names");
  await page.locator("#reference dt").last().click();
  for (const close of [() => use(tab, "Close"), () => tab.keyboard.press("Escape"), () => fromFileMenu(tab, "My secret pictures")]) {
    await page.locator("#reference").waitFor();
    await close();
    await page.locator("#reference").waitFor({ state: "hidden" });
    await use(tab, "Reference");
  }
  await use(tab, "Close", "I have written them down");
});

test("a match begins with the newest code that works", async () => {
  const tab = await alone(THUMBNAIL);
  const mission = async (text) => {
    await tab.page.locator('[data-task="8"]').click();
    await write(tab, text);
    await tab.button("Real match").click();
    await tab.page.getByRole("heading", { name: "Space Stratego" }).waitFor();
  };
  await mission("function act(me, world) {\nif (");
  await tab.page.getByRole("alert").getByText("does not fly yet").waitFor();
  assert.match(await code(tab), /world\.upGate/);
  await tab.page.locator(".cm-content").press("Space");
  await tab.button("Back to the missions").click();
  await mission(act("me.flyTo(world.downGate)"));
  assert.match(await code(tab), /downGate/);
});

test("what is pasted, typed with AltGr, zoomed or printed is as the pupil meant it, and the last mission opens again", async () => {
  const tab = await alone({ viewport: { width: 683, height: 325 } });
  await tab.page.locator('[data-task="6"]').click();
  await write(tab, "");
  const paste = (text) =>
    tab.page.locator(".cm-content").evaluate((content, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await paste("log(“a – b”, 5 – 1)\u200b // “c”\nconst e = world.nearestEnemy");
  await tab.keyboard.type("\nlog('");
  await paste("“d”");
  assert.equal(await code(tab), `log("a – b", 5 - 1) // “c”\nconst e = world.nearestEnemy\nlog('“d”`);
  const isSwallowed = (key) => tab.page.locator(".cm-content").evaluate((content, key) => !content.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, altKey: true, bubbles: true, cancelable: true })), key);
  for (const key of "\\{}[]|@") assert.equal(await isSwallowed(key), false, key);

  await write(tab, act(...Array(57).fill("// a line"), "me shoot()"));
  await tab.keyboard.press("Meta+Enter");
  const [mistake, marked, editor] = await Promise.all(["#mistake:visible", ".marked", "#editor"].map((it) => tab.page.locator(it).boundingBox()));
  assert.ok(Math.min(editor.height, editor.y + editor.height) > 90 && marked.y >= 0 && mistake.y + mistake.height <= 325);
  await tab.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await tab.page.emulateMedia({ media: "print" });
  assert.equal(await tab.page.locator("#printout li:visible").count(), 60);
  assert.equal(await tab.page.locator("#printout").evaluate((it) => getComputedStyle(it).color), "rgb(0, 0, 0)");
  await tab.page.emulateMedia({ media: "screen" });

  await tab.page.locator("#upload").setInputFiles({ name: "old.js", mimeType: "text/plain", buffer: Buffer.from("// æøå", "latin1") });
  await tab.page.getByText("old.js is not text in UTF-8").waitFor();
  await tab.page.locator("#saved").getByText(/^Saved$/).waitFor();
  const again = await tab.page.context().newPage();
  await tab.page.close();
  await again.goto(`${game.address}/code`);
  await again.getByRole("button", { name: "Continue with my code" }).click();
  await again.getByRole("heading", { name: "6. Pick your fights" }).waitFor({ state: "attached" });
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
  await use(host, "Host$", "Code club");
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

  await use(host, "Room$", "Change to Space Stratego");
  await host.sees("Classic");
  await use(host, "More", "Room$", "Code or hands");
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
