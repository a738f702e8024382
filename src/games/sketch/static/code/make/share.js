// The panel from which a game gets its lasting link, and someone alone their name.

import { all, find, onPress } from "../desk.js";
import { say } from "../notes.js";

/** @import { Work } from "../work.js" */

const { base = "" } = find("#studio").dataset;
const address = /** @type {HTMLInputElement} */ (find("#link-address"));
const remix = /** @type {HTMLInputElement} */ (find("#remix"));
const nameField = /** @type {HTMLInputElement} */ (find("#rename input"));

export class Sharing {
  #work;
  #page;
  #origin = "";

  /**
   * @param {Work} work
   * @param {{game: () => string, codeToShare: () => string}} page
   */
  constructor(work, page) {
    this.#work = work;
    this.#page = page;
    onPress("#make-link", () => this.#share(false));
    onPress("#remix", () => this.#share(remix.checked));
    onPress("#take-back", () => work.ask({ game_change: { type: "take_back", game: page.game() } }));
    onPress("#copy-link", () => find("#copy-link").replaceChildren(say("copied")));
    onPress('[aria-controls="share"]', () => this.#refresh());
    find("#rename").addEventListener("submit", (event) => {
      event.preventDefault();
      work.ask({ name: nameField.value });
    });
  }

  /** @param {string} origin What others can reach this server by. */
  showSite(origin) {
    if (origin === this.#origin) return;
    this.#origin = origin;
    for (const site of all(".site")) site.textContent = origin.replace(/.*\/\//, "") + base;
  }

  showLink() {
    const link = this.#work.games.links[this.#page.game()];
    find("#make-link").hidden = Boolean(link);
    find("#link").hidden = !link;
    address.value = link ? `${this.#origin}${base}/play/${link.key}` : "";
    remix.checked = Boolean(link?.allows_remix);
    // static/page/page.js copies a button's value.
    find("#copy-link").setAttribute("value", address.value);
  }

  #refresh() {
    nameField.value = find("#name").textContent ?? "";
    find("#copy-link").replaceChildren(say("copy-link"));
    this.showLink();
  }

  /** @param {boolean} allowsRemix */
  #share(allowsRemix) {
    const source = this.#page.codeToShare();
    this.#work.ask({ game_change: { type: "share", game: this.#page.game(), source, allows_remix: allowsRemix } });
  }
}

/**
 * The code of the game that the page was opened to remix. It is asked for only once.
 * @returns {Promise<string | null | undefined>} Null if it cannot be had.
 */
export async function codeToRemix() {
  const key = new URLSearchParams(location.search).get("remix");
  if (!key) return undefined;
  const url = new URL(location.href);
  url.searchParams.delete("remix");
  history.replaceState(history.state, "", url);
  const answer = await fetch(`${base}/play/${encodeURIComponent(key)}/source`).catch(() => null);
  return answer?.ok ? answer.text() : null;
}
