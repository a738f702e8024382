// What a browser keeps of a seat, and what it must not hand on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startForTests, THUMBNAIL, use } from "./harness.js";

const game = await startForTests();

const ROLES = {
  host: async () => {
    const tab = await game.open("/", THUMBNAIL);
    await tab.button(/^Host$/).click();
    await tab.button("More").waitFor();
    return tab;
  },
  pupil: async () => {
    const tab = await game.open((await game.room()).pathname, THUMBNAIL);
    await tab.join("Ida", "Purple");
    await tab.button("Switch to Green").waitFor();
    return tab;
  },
};

async function assertIsNewcomer(tab) {
  await tab.page.getByLabel("Your name").waitFor();
  assert.equal(await tab.button(/More|Host tools|Continue|Switch to/).count(), 0);
}

for (const [role, arrive] of Object.entries(ROLES)) {
  test(`after "I am someone else", neither Back nor an address in the history gives the ${role}'s seat`, async () => {
    const tab = await arrive();
    const { page } = tab;
    const room = page.url();
    await page.goto(game.address);
    await page.getByLabel("Room code").fill(room.slice(-6));
    await tab.button(/Join$/).click();
    await tab.button("I am someone else").click();
    await assertIsNewcomer(tab);
    await page.goBack();
    await page.goBack();
    assert.equal(page.url(), room);
    await assertIsNewcomer(tab);
  });
}

test("the address that a new room's host was sent to is of no use once they have signed out", async () => {
  const tab = await game.open("/", THUMBNAIL);
  const redirect = tab.page.waitForResponse((response) => response.status() === 303);
  await tab.button(/^Host$/).click();
  const visited = (await redirect).headers().location;
  assert.match(visited, /#host=\w+/);
  await use(tab, "Save your private link", "Show the links");
  const privateLink = await tab.page.getByLabel("Your private link").inputValue();
  await tab.button("Sign out on this computer").click();
  await assertIsNewcomer(tab);

  const next = await game.openIn(tab.page.context(), visited);
  await assertIsNewcomer(next);
  const atHome = await game.open(privateLink, THUMBNAIL);
  await atHome.button("Host tools").waitFor();
});

test("signing out in one room ends the browser's seats in every other, in open tabs and in the history", async () => {
  const tab = await ROLES.host();
  const first = tab.page.url();
  const open = await game.openIn(tab.page.context(), (await game.room()).pathname);
  await open.join("Ida", "Purple");
  await open.button("Switch to Green").waitFor();
  await tab.page.goto(game.address);
  await use(tab, "Host$", "Save your private link", "Sign out on this computer");
  for (const each of [tab, open]) await assertIsNewcomer(each);
  await tab.page.goBack();
  await tab.page.goBack();
  assert.equal(tab.page.url(), first);
  await assertIsNewcomer(tab);
});

test("a private link that is pasted as a code is in no address", async () => {
  const [room, tab, addresses] = [await game.room(), await game.open("/", THUMBNAIL), []];
  tab.page.on("request", (request) => addresses.push(request.url()));
  await tab.page.getByLabel("Room code").fill(room.href);
  await tab.button(/Join$/).click();
  await tab.page.getByLabel("Your name").waitFor();
  assert.deepEqual(addresses.filter((address) => address.includes(room.hash.split("=")[1])), []);
});

for (const line of ["a WebSocket", "plain requests"]) {
  test(`over ${line}, no address that the editor's page asks for holds a secret`, async () => {
    const room = await game.room({ game: "missions" });
    const tab = await game.open("about:blank", THUMBNAIL);
    const addresses = [];
    tab.page.on("request", (request) => addresses.push(request.url().split("#")[0]));
    tab.page.on("websocket", (socket) => addresses.push(socket.url()));
    if (line === "plain requests") await tab.page.routeWebSocket(/./, (socket) => socket.close());
    await tab.page.goto(`${room.origin}${room.pathname}/code${room.hash}`);
    await tab.page.getByLabel("Your name").fill("Ida");
    await tab.keyboard.press("Enter");
    await tab.page.getByText("Fire!").first().waitFor();

    const ofRoom = addresses.map((address) => new URL(address)).filter(({ pathname }) => pathname.startsWith(room.pathname));
    assert.ok(ofRoom.some(({ pathname }) => pathname.includes("/code/bot")), `${ofRoom}`);
    for (const { pathname, searchParams } of ofRoom) {
      assert.match(pathname.slice(room.pathname.length), /^(\/(code|bot|ws|poll|next|send|work))*$/);
      assert.deepEqual([...searchParams.keys()].filter((key) => !["lang", "protocol", "all"].includes(key)), []);
    }
  });
}
