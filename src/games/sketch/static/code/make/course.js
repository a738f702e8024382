// The course's part of the studio: the step that is on show, its lesson, and what its check has said.

import { all, find, onPress, showPanel } from "../desk.js";
import { say } from "../notes.js";
import { gamesOf } from "./games.js";

/** @import { Work } from "../work.js" */

/** The course's code is a game like any other, with an id that begins with this. */
const PREFIX = "game-course";

const buttons = /** @type {HTMLButtonElement[]} */ (all("#steps button"));
const steps = buttons.map(({ value }) => value);

/** @param {string} game */
export const isCourse = (game) => game.startsWith(PREFIX);

export class Course {
  /** Empty while another game is open. */
  step = "";
  #work;

  /**
   * @param {Work} work
   * @param {() => void} onChosen Called when the pupil has gone to another step.
   */
  constructor(work, onChosen) {
    this.#work = work;
    const choose = (/** @type {string} */ step) => {
      this.#show(step);
      showPanel("lesson");
      onChosen();
    };
    buttons.forEach((button) => button.addEventListener("click", () => choose(button.value)));
    onPress("#next", () => find("#next").hidden || choose(steps[steps.indexOf(this.step) + 1]));
  }

  /** The id of the pupil's game for the course, which may be yet to make. */
  get game() {
    const { deleted } = this.#work.games;
    const ids = [...deleted, ""].map((_id, number) => `${PREFIX}${number}`);
    return gamesOf(this.#work).find(isCourse) ?? ids.find((id) => !deleted.includes(id)) ?? "";
  }

  /** Code that has all the steps before this one. */
  get start() {
    return find(`.task[data-step="${this.step}"]`).dataset.start ?? "";
  }

  /** @param {string} game The one that has been opened. */
  follow(game) {
    const { lastTask, passed } = this.#work;
    const afterPassed = steps[steps.map((step) => passed.has(step)).lastIndexOf(true) + 1] ?? steps[steps.length - 1];
    const latest = steps.includes(lastTask) ? lastTask : afterPassed;
    this.#show(isCourse(game) ? latest : "");
  }

  /** @param {{step: string, seen: string | null} | "awaited" | null} verdict With nothing seen, the step is passed. */
  showVerdict(verdict) {
    const isOfStep = verdict !== null && verdict !== "awaited" && verdict.step === this.step;
    const isPassed = isOfStep && !verdict.seen;
    const isLast = this.step === steps[steps.length - 1];
    if (isPassed) this.#work.pass([this.step]);
    const praise = say(isLast ? "finished" : "passed");
    find("#verdict p").textContent = isOfStep ? (verdict.seen ?? praise) : say("checking");
    find("#verdict").hidden = !(isOfStep || (verdict === "awaited" && this.step));
    find("#verdict").classList.toggle("pass", isPassed);
    find("#next").hidden = !isPassed || isLast;
    buttons.forEach((button) => button.classList.toggle("passed", this.#work.passed.has(button.value)));
  }

  /** @param {string} step */
  #show(step) {
    this.step = step;
    find("#course").hidden = !step;
    for (const part of all("[data-step]")) part.hidden = part.dataset.step !== step;
    for (const hint of all("#lesson details")) hint.removeAttribute("open");
    buttons.forEach((button) => button.setAttribute("aria-current", `${button.value === step}`));
    find("#lesson").scrollTop = 0;
    this.showVerdict(null);
  }
}
