// The page around the editor: the task on show, its hints, the reference, the log and the explanation of a mistake.

const MOST_LOG_LINES = 200;

const log = find("#log");
const explanation = find("#mistake");

/** @type {import("./editor.js").Entry[]} */
export const reference = all("#reference dt").map((term) => ({
  form: term.textContent ?? "",
  meaning: term.nextElementSibling?.textContent ?? "",
}));
export const missionButtons = all("[data-task]");
export const tasks = all(".task").map(({ id }) => id.replace("task-", ""));

// Keys and the right button are the editor's here, and not the game's.
for (const type of ["keydown", "keyup", "contextmenu"]) {
  find("#desk").addEventListener(type, (event) => event.stopPropagation());
}
addEventListener("click", ({ target }) => target !== find("#file summary") && find("#file").removeAttribute("open"));
find("#hint").addEventListener("click", showNextHint);
find("#help").addEventListener("click", () => showReference(Boolean(find("#reference").hidden)));

/** @param {string} task A mission's number, or a game's name. */
export function showTask(task) {
  const isMission = missionButtons.some(({ dataset }) => dataset.task === task);
  for (const section of all(".task")) section.hidden = section.id !== `task-${task}`;
  for (const hint of all(".hint")) hint.hidden = true;
  for (const button of missionButtons) button.setAttribute("aria-current", `${button.dataset.task === task}`);
  find("#missions").hidden = !isMission;
  find("#ways-out").hidden = isMission;
  find("#next").hidden = true;
  enable("#hint", true);
  clearLog();
}

/**
 * @param {{name: string, is_alone: boolean, has_hand_up: boolean, is_projected: boolean}} pupil
 * @param {boolean} allowsHands
 */
export function showPupil(pupil, allowsHands) {
  for (const part of all(".alone")) part.hidden = !pupil.is_alone;
  for (const part of all(".hosted")) part.hidden = pupil.is_alone;
  find("#by-hand").hidden = !allowsHands;
  find("#projected").hidden = !pupil.is_projected;
  find("#hand").setAttribute("aria-pressed", `${pupil.has_hand_up}`);
  if (find("#name").textContent !== pupil.name) find("#name").textContent = pupil.name;
}

export function isHandUp() {
  return find("#hand").getAttribute("aria-pressed") === "true";
}

/**
 * A match begins with the code of its game's last mission, if the pupil has written any.
 * @param {string} task
 * @param {Record<string, string>} texts
 */
export function codeFor(task, texts) {
  const { heirTo = task } = find(`#task-${task}`).dataset;
  return texts[task] ?? texts[heirTo] ?? starterFor(task);
}

/** @param {string} task */
export function starterFor(task) {
  return find(`#task-${task}`).dataset.starter ?? "";
}

/** @param {Set<string>} passed */
export function showPassed(passed) {
  missionButtons.forEach((button, index) => button.classList.toggle("passed", passed.has(`${index + 1}`)));
}

/** @param {string} text Empty for none. */
export function showMistake(text) {
  explanation.textContent = text;
  explanation.hidden = !text;
}

/** @param {boolean} isShown It covers the game. */
export function showReference(isShown) {
  find("#reference").hidden = !isShown;
  find("#help").setAttribute("aria-expanded", `${isShown}`);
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

function showNextHint() {
  const [next, ...later] = all(".task:not([hidden]) .hint[hidden]");
  next?.removeAttribute("hidden");
  next?.scrollIntoView({ block: "nearest" });
  enable("#hint", later.length > 0);
}

/** @param {string} selector */
function all(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}
