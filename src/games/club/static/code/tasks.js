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
 * What a match can begin with, best first: the pupil's code for it and for its game's last mission, the newer first,
 * and then the example. A starter with no change but in its spaces is not the pupil's own.
 * @param {string} match
 * @param {import("./work.js").Work} work
 */
export function programsFor(match, { texts, dates }) {
  const mission = find(`#task-${match}`).dataset.heirTo ?? "";
  const bare = (text = "") => text.replace(/\s/g, "");
  const isOwn = (/** @type {string} */ task) => ![bare(starterFor(task)), ""].includes(bare(texts[task]));
  const written = [match, mission].filter(isOwn).sort((first, second) => dates[second] - dates[first]);
  const programs = written.map((task) => ({ code: texts[task], isInherited: task === mission }));
  return [...programs, { code: starterFor(match), isInherited: false }];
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
