// The panel with the pupil's games, and the examples that a new one can start from.

import { all, find } from "../desk.js";
import { say } from "../notes.js";
import { isGame } from "../work.js";

/** @import { Work } from "../work.js" */

const LONGEST_TITLE = 40;
const LETTERS_AND_DIGITS = 36;

export const exampleButtons = all("#examples [data-source]");
export const examples = exampleButtons.map(({ dataset }) => dataset.source ?? "");

/**
 * Oldest first.
 * @param {Work} work
 */
export function gamesOf(work) {
  return Object.keys(work.texts).filter(isGame).sort();
}

/** They sort by age. */
export function newGameId() {
  const chance = Math.floor(Math.random() * LETTERS_AND_DIGITS);
  return `game-${Date.now().toString(LETTERS_AND_DIGITS)}${chance.toString(LETTERS_AND_DIGITS)}`;
}

/**
 * As `title_of` in src/engine/work/games.rs.
 * @param {string} code
 */
export function titleOf(code) {
  return [...(/^\s*\/\/(.*)/.exec(code)?.[1].trim() ?? "")].slice(0, LONGEST_TITLE).join("") || say("untitled");
}

/**
 * The code, with a number after its title if another game has that title.
 * @type {(code: string, work: Work) => string}
 */
export function withOwnTitle(code, work) {
  const taken = gamesOf(work).map((game) => titleOf(work.texts[game]));
  const stem = titleOf(code).replace(/ \d+$/, "");
  let title = titleOf(code);
  for (let number = 2; taken.includes(title); number++) title = `${stem} ${number}`;
  return title === titleOf(code) ? code : code.replace(/^(\s*\/\/.*\n?)?/, () => `// ${title}\n`);
}

/**
 * @param {Record<string, string>} texts By game, in the order to show.
 * @param {string} current
 * @param {Record<"open" | "copy" | "delete", (game: string) => void>} actions
 */
export function showGames(texts, current, actions) {
  const blank = /** @type {HTMLTemplateElement} */ (find("#own-game")).content;
  const items = Object.entries(texts).map(([game, code]) => {
    const item = /** @type {HTMLElement} */ (blank.firstElementChild?.cloneNode(true));
    const [opener] = item.children;
    opener.textContent = titleOf(code);
    opener.setAttribute("aria-current", `${game === current}`);
    for (const [name, action] of Object.entries(actions)) {
      item.querySelector(`.${name}`)?.addEventListener("click", () => action(game));
    }
    return item;
  });
  find("#own-games").replaceChildren(...items);
}
