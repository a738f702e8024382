// What the page can tell of a sketch's mistakes, beyond what the server has said.

import { all } from "../desk.js";
import { declaredIn, explain, nearest } from "../mistakes.js";
import { firstSlip } from "../slips.js";
import { Mistake, parseOrExplain } from "../syntax.js";
import { functions, names } from "./names.js";

/** @import { Fault } from "../mistakes.js" */

/** @typedef {{text: string, line?: number | null, unknown?: string | null}} Advice */

const EVENTS = [
  "playerJoined", "playerLeft", "drawFor", "keyPressed", "keyReleased", "keyTyped", "mousePressed", "mouseReleased",
  "mouseClicked", "mouseMoved", "mouseDragged", "doubleClicked", "touchStarted", "touchMoved", "touchEnded",
];
/** These are the cause of faults on other lines than their own. */
const FAR_REACHING = ["parameters", "no-answer", "no-return", "inside", "lacks-brace", "never-run", "two-functions"];

/** @type {import("../slips.js").Dialect} */
const SKETCHES = {
  hooks: new Map([
    ...["preload", "setup", "draw"].map((name) => /** @type {[string, string[]]} */ ([name, []])),
    ...EVENTS.map((name) => /** @type {[string, string[]]} */ ([name, ["player"]])),
  ]),
  functions: new RegExp(`^(.*\\.keyIsDown|${functions.join("|")})$`),
  conditions: /^(.*\.)?(keyIsDown\(.*\)|keyIsPressed|mouseIsPressed)$/,
  lists: /^players$/,
};

const sheetNames = all("#sheet [data-name]").map(({ dataset }) => dataset.name);

/**
 * A slip only warns, as a sketch that p5.js runs must run here too.
 * @param {string} code
 * @param {Advice | null} [fault] What has stopped it.
 * @returns {Advice | undefined}
 */
export function adviceOn(code, fault) {
  const slip = slipIn(code);
  const isCause = slip && (!fault || slip.isSyntax || slip.line === fault.line || FAR_REACHING.includes(slip.kind));
  const own = isCause ? slip : fault?.unknown && { line: fault.line ?? undefined, ...meantBy(fault.unknown, code) };
  return own && own.kind ? { text: explain(own, code, []), line: own.line } : (fault ?? undefined);
}

/**
 * @param {string} code
 * @returns {Fault & {isSyntax?: boolean} | undefined}
 */
function slipIn(code) {
  try {
    return firstSlip(parseOrExplain(code), code, SKETCHES);
  } catch (error) {
    return error instanceof Mistake ? { ...error.fault, isSyntax: true } : undefined;
  }
}

/** @type {(unknown: string, code: string) => Fault} Of no kind, if there is no good guess. */
function meantBy(unknown, code) {
  if (unknown === "player") return { kind: "which-player" };
  const known = [...declaredIn(code), ...names, "true", "false"];
  if (known.includes(unknown)) return { kind: "" };
  const right = nearest(unknown, known);
  const isName = sheetNames.includes(unknown) || CSS.supports("color", unknown);
  if (isName && !declaredIn(code).includes(right ?? "")) return { kind: "needs-quotes", names: [unknown] };
  return right ? { kind: "unknown-like", names: [unknown, right] } : { kind: "" };
}
