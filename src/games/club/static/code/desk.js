// The page around the editor: the pupil, the panels that cover the game, the log and the explanation of a mistake.

const MOST_LOG_LINES = 200;

const log = find("#log");
const explanation = find("#mistake");

/** The ids of the missions and matches. */
export const tasks = find("#desk").dataset.tasks?.split(" ") ?? [];

// Keys and the right button are the editor's here, and not the game's.
for (const type of ["keydown", "keyup", "contextmenu"]) {
  find("#desk").addEventListener(type, (event) => event.stopPropagation());
}
addEventListener("keydown", runByKey, { capture: true });
addEventListener("click", ({ target }) => target !== find("#file summary") && find("#file").removeAttribute("open"));
for (const button of all("#desk [aria-controls]")) {
  const panel = button.getAttribute("aria-controls") ?? "";
  button.addEventListener("click", () => showPanel(find(`#${panel}`).hidden ? panel : ""));
}
// The menu and a change of pupil answer in the game's place, which a panel covers.
onPress(".close-panel, #file button, #someone-else", () => showPanel(""));
addEventListener("keydown", ({ key }) => key === "Escape" && showPanel(""), { capture: true });
// What opens at a panel's foot would be out of sight.
for (const details of all(".panel details")) {
  details.addEventListener("toggle", () => {
    if (details.hasAttribute("open")) details.scrollIntoView({ block: "nearest" });
  });
}

/** @param {KeyboardEvent} event Also while the game has the keys. */
function runByKey(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat && find("#desk").hasAttribute("data-open")) find("#run").click();
}

/** @param {{name: string, is_alone: boolean, has_hand_up: boolean, is_projected: boolean}} pupil */
export function showPupil(pupil) {
  for (const part of all(".alone")) part.hidden = !pupil.is_alone;
  for (const part of all(".hosted")) part.hidden = pupil.is_alone;
  find("#projected").hidden = !pupil.is_projected;
  find("#hand").setAttribute("aria-pressed", `${pupil.has_hand_up}`);
  if (find("#name").textContent !== pupil.name) find("#name").textContent = pupil.name;
}

export function isHandUp() {
  return find("#hand").getAttribute("aria-pressed") === "true";
}

/** @param {string} text Empty for none. */
export function showMistake(text) {
  explanation.textContent = text;
  explanation.hidden = !text;
  if (text) explanation.scrollIntoView({ block: "nearest" });
}

/** @param {string} id Empty for none. */
export function showPanel(id) {
  for (const panel of all(".panel")) panel.hidden = panel.id !== id;
  for (const button of all("#desk [aria-controls]")) {
    button.setAttribute("aria-expanded", `${button.getAttribute("aria-controls") === id}`);
  }
  // They are a pupil's own, and so must not stay in the page.
  if (id !== "versions") find("#versions ol").replaceChildren();
}

/**
 * Goes to another of the room's pages. The seat is in `history.state`, which a reload keeps and a link would lose.
 * @param {string} page
 */
export function goTo(page) {
  history.replaceState(history.state, "", location.pathname.replace(/\w+\/?$/, page) + location.search);
  location.reload();
}

/** @param {unknown[]} lines */
export function addToLog(lines) {
  if (lines.length === 0) return;
  log.append(...lines.slice(0, MOST_LOG_LINES).map((line) => `${line}\n`));
  while (log.childNodes.length > MOST_LOG_LINES) log.firstChild?.remove();
  log.scrollTop = log.scrollHeight;
}

export function clearLog() {
  log.replaceChildren();
}

/**
 * @param {string} selector
 * @param {boolean} isEnabled
 */
export function enable(selector, isEnabled) {
  find(selector).toggleAttribute("disabled", !isEnabled);
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function onPress(selector, action) {
  all(selector).forEach((button) => button.addEventListener("click", action));
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} selector */
export function all(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}
