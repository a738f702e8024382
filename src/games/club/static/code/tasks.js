// The mission or match on show, and its hints.

import { all, clearLog, enable, find, onPress } from "./desk.js";

export const missionButtons = all("[data-task]");

onPress("#hint", showNextHint);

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

function showNextHint() {
  const [next, ...later] = all(".task:not([hidden]) .hint[hidden]");
  next?.removeAttribute("hidden");
  next?.scrollIntoView({ block: "nearest" });
  enable("#hint", later.length > 0);
}
