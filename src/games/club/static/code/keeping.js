// What a pupil can do with their work as a whole: files, earlier versions, handing the computer on, and deleting.

import { find, onPress, tasks } from "./desk.js";
import { readFile, saveFile } from "./files.js";
import { Backup, declineOwnerless, ownerlessWork, removeOwnerless } from "./leftovers.js";
import { ask, showState, showVersions } from "./notes.js";
import { remove } from "./storage.js";
import { Work } from "./work.js";

/** @import { State } from "./work.js" */

/**
 * @typedef {object} Page
 * @property {() => string} task The one on show.
 * @property {() => string} starter What it began as.
 * @property {() => void} refresh Shows the work's text for that task, if the editor has another.
 * @property {() => void} close
 * @property {() => void} leave Closes for good.
 */

/** In ms. With no network, what the page knows is used. */
const FETCHING_TIME = 1500;

export class Keeping {
  #page;
  #name;
  #isAlone;
  /** The ownerless work has been taken, and can go from the browser once it is saved. */
  #hasTakenOwnerless = false;
  /** The server has said that it loses its rooms. */
  #isAtRisk = false;
  #backup = new Backup();

  /**
   * @param {{work: number, name: string, is_alone: boolean}} pupil
   * @param {Page} page
   */
  constructor(pupil, page) {
    this.#page = page;
    this.#name = pupil.name;
    this.#isAlone = pupil.is_alone;
    this.work = new Work(pupil.work, (state, reason) => this.#follow(state, reason));

    const upload = /** @type {HTMLInputElement} */ (find("#upload"));
    upload.addEventListener("change", () => {
      [...(upload.files ?? [])].forEach((file) => this.#open(file));
      // So that the same file can be opened again.
      upload.value = "";
    });
    onPress("#open", () => upload.click());
    onPress("#save, #save-now", () => this.#save());
    onPress("#reset", () => this.#replace(page.starter()));
    onPress("#earlier", () => this.#showEarlier());
    onPress("#my-pictures", () => {
      this.work.report({ has_run: false });
      this.work.press("show_passcode");
    });
    onPress("#someone-else", () => this.#signOut());
    onPress("#delete", () => this.#delete());
    document.addEventListener("visibilitychange", () => document.hidden && this.work.send());
  }

  /** Fetches the work, and offers whatever else this browser has. */
  async begin() {
    const kept = this.#isAlone && this.#backup.read();
    await this.work.send();
    if (kept && Object.keys(this.work.texts).length === 0) this.work.merge(kept, false);
    if (this.work.hasOvertakenText) ask("overtaken");
    else this.#offerOwnerless();
  }

  /**
   * @param {State} state
   * @param {string} [reason]
   */
  #follow(state, reason) {
    showState(state, reason);
    if (state === "signed_out" || state === "room_gone") this.#page.close();
    else if (state !== "saving") this.#page.refresh();
    if (state === "saved" && this.#hasTakenOwnerless) removeOwnerless(tasks);
    if (state === "saved" || state === "not_kept") this.#isAtRisk = state === "not_kept";
    // This page then has the only copy, so the file stays on offer after the editor has closed.
    find("#problem").classList.toggle("lasting", this.#isAtRisk && state === "room_gone");
    if (this.#isAlone && Object.keys(this.work.texts).length > 0) {
      if (this.#isAtRisk) this.#backup.write(this.work.contents);
      else if (state === "saved") this.#backup.remove();
    }
    if (this.work.hasLeft) location.reload();
  }

  async #offerOwnerless() {
    const contents = ownerlessWork(this.work.id, tasks);
    const isTheirs = contents && (await ask("ownerless"));
    if (isTheirs === false) declineOwnerless(this.work.id);
    if (!isTheirs) return;
    this.work.merge(contents, false);
    this.#hasTakenOwnerless = true;
    this.#page.refresh();
  }

  /** @param {File} file */
  async #open(file) {
    const task = this.#page.task();
    const { refusal, program, contents } = await readFile(file, tasks);
    if (refusal) ask(refusal, file.name);
    else if (await ask(contents ? "open-all" : "open-one", file.name)) {
      this.work.merge(contents ?? { texts: { [task]: program ?? "" }, passed: [], earlier: [] }, true);
      this.#page.refresh();
    }
  }

  async #save() {
    await this.#fetchEarlier();
    saveFile(this.work.contents, this.#name);
  }

  async #showEarlier() {
    await this.#fetchEarlier();
    const task = this.#page.task();
    const others = this.work.contents.earlier.filter((it) => it.task === task && it.text !== this.work.texts[task]);
    showVersions(others, (text) => this.#replace(text));
  }

  #fetchEarlier() {
    return Promise.race([this.work.send(true), new Promise((resolve) => setTimeout(resolve, FETCHING_TIME))]);
  }

  /** @param {string} text */
  #replace(text) {
    this.work.replace(this.#page.task(), text);
    this.#page.refresh();
  }

  async #signOut() {
    if (await ask(this.#isAlone ? "leave-alone" : "leave", this.#name)) this.#leave("sign_out");
  }

  async #delete() {
    if (!(await ask("delete"))) return;
    this.work.discard();
    this.#backup.remove();
    this.work.texts = {};
    this.#leave("delete_me");
  }

  /** @param {"sign_out" | "delete_me"} press */
  #leave(press) {
    this.work.leave(press);
    this.#page.leave();
    // As the painter does for a new owner: see static/painter/secrets.js.
    ["secret", "rooms"].forEach(remove);
  }
}
