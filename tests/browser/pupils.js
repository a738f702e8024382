// What pupils do on the editor's pages.

import { readdirSync } from "node:fs";

import { freePort, scratchFolder, serve, until, use } from "./harness.js";

export const code = (tab) => tab.page.locator(".cm-content").innerText();
export const isSaved = (tab) => tab.page.locator("#saved").getByText(/^Saved$/).waitFor();
export const isOpen = (tab) => tab.page.locator("#desk[data-open]").waitFor();
export const shows = (tab, pattern) => until(async () => pattern.test(await code(tab)), `the editor to show ${pattern}`);

/** By keys, as the editor can undo the selection that Playwright's `fill` makes. */
export async function write(tab, text) {
  await tab.page.locator(".cm-content").press("Control+a");
  await (text ? tab.keyboard.insertText(text) : tab.keyboard.press("Delete"));
}

export async function fromFileMenu(tab, label) {
  await tab.page.getByText("File", { exact: true }).click();
  await tab.button(label).click();
}

export async function join(tab, name) {
  await tab.page.getByLabel("Your name").fill(name);
  await tab.keyboard.press("Enter");
}

/** The words of the three pictures on the screen. */
export async function notePictures(tab) {
  await tab.sees("secret pictures");
  const words = tab.texts().filter((text) => /^[a-z]+$/.test(text));
  await use(tab, "I have written");
  return words;
}

export async function signIn(tab, name, pictures) {
  await use(tab, "I have been here before");
  await tab.button("Next").waitFor();
  await join(tab, name);
  await use(tab, ...pictures.map((word) => `${word}$`));
}

/** A server that can be stopped and started again at one address. */
export async function restartable(context, settings = {}) {
  const [folder, port] = [scratchFolder(), await freePort()];
  let server = await serve({ ...settings, DATA_DIR: folder, PORT: port });
  context.after(() => server.stop());
  const restart = async (meanwhile) => {
    await server.stop();
    meanwhile(readdirSync(folder).filter((name) => !name.startsWith(".")).map((name) => `${folder}/${name}`));
    server = await serve({ ...settings, DATA_DIR: folder, PORT: port });
  };
  return { address: server.address, folder, restart };
}
