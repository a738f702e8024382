// What the page says about the pupil's work: whether it is saved, a question, and the earlier versions.

import { find, showPanel } from "./desk.js";

/** @import { EarlierText } from "./post.js" */
/** @import { State } from "./work.js" */

const MS_PER_SECOND = 1000;

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @type {((isYes: boolean | null) => void) | null} */
let answer = null;

find("#yes").addEventListener("click", () => answer?.(true));
find("#no").addEventListener("click", () => answer?.(false));

/**
 * @param {State} state
 * @param {string} [reason] The server's own words.
 */
export function showState(state, reason) {
  const isSettled = state === "saved" || state === "saving";
  const isFailing = find("#saved").classList.contains("unsaved");
  // More typing does not mend a failure, so its words stay until the server has answered.
  if (state === "saving" && isFailing) return;
  find("#saved").textContent = say(isSettled ? state : "unsaved");
  find("#saved").classList.toggle("unsaved", !isSettled);
  find("#problem").hidden = isSettled || state === "not_yet";
  const explanation = reason ?? say(state);
  if (find("#problem p").textContent !== explanation) find("#problem p").textContent = explanation;
}

/**
 * @param {string} question The name of its words, and with "-yes" and "-no" of its buttons'.
 * @param {string} [name] What its words are about.
 * @returns {Promise<boolean | null>} Null if another question has taken its place.
 */
export function ask(question, name = "") {
  dropQuestion();
  find("#question p").textContent = say(question).replace("%1", () => name);
  find("#yes").textContent = say(`${question}-yes`);
  find("#yes").hidden = !find("#yes").textContent;
  find("#no").textContent = say(`${question}-no`) || say("close");
  find("#question").hidden = false;
  return new Promise((resolve) => {
    answer = (isYes) => {
      find("#question").hidden = true;
      resolve(isYes);
    };
  });
}

export function dropQuestion() {
  answer?.(null);
}

/**
 * @param {EarlierText[]} versions Oldest first.
 * @param {(text: string) => void} bringBack
 */
export function showVersions(versions, bringBack) {
  const blank = /** @type {HTMLTemplateElement} */ (find("#version")).content;
  const items = versions.map(({ text, date }) => {
    const item = /** @type {HTMLElement} */ (blank.firstElementChild?.cloneNode(true));
    const [time, button, code] = item.children;
    const when = date && new Date(date * MS_PER_SECOND);
    time.textContent = when ? dates.format(when) : say("unsaved");
    code.textContent = text;
    button.addEventListener("click", () => {
      showPanel("");
      bringBack(text);
    });
    return item;
  });
  showPanel("versions");
  find("#versions ol").replaceChildren(...items.reverse());
}

/** @param {string} name One of templates/notes.html. */
export function say(name) {
  return document.querySelector(`.notes [data-name="${name}"]`)?.textContent ?? "";
}
