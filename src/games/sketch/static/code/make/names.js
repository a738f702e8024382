// The names that a sketch can use, as the page's reference lists them.

import { all } from "../desk.js";
import { declaredIn } from "../mistakes.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */

const SHORTEST_START = 2;
const OWN_FUNCTIONS = ["setup()", "draw()", "keyReleased(player)", "mouseReleased(player)"];

const explained = all("#reference dt").flatMap((term) => {
  const forms = term.textContent?.replace("function ", "").split(", ") ?? [];
  return forms.map((form) => optionFor(form.replace("player.", ""), form, term.nextElementSibling?.textContent ?? ""));
});
const members = explained.filter(({ form }) => form.startsWith("player."));
const plain = [...all("#reference code").map(({ textContent }) => textContent ?? ""), ...OWN_FUNCTIONS];
const globals = [...plain.map((form) => optionFor(form, form)), ...explained.filter((it) => !members.includes(it))];
/** The last one with a name is the one that is explained. */
const options = new Map(globals.map((option) => [option.label, option]));

const [pictures, sounds] = ["#pictures", "#sounds"].map((part) => {
  return all(`${part} [data-name]`).map(({ dataset }) => ({ label: dataset.name ?? "" }));
});

export const names = [...options.keys()];
export const functions = names.filter((name) => options.get(name)?.form.includes("("));

/** @param {CompletionContext} context */
export function complete(context) {
  const line = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
  const [, call, start] = /\b(image|loadImage|playSound|loadSound)\(["']([\w-]*)$/.exec(line) ?? [];
  if (call) return { from: context.pos - start.length, options: call.endsWith("Sound") ? sounds : pictures };
  return completeName(context, line);
}

/** @type {(context: CompletionContext, line: string) => import("@codemirror/autocomplete").CompletionResult | null} */
function completeName(context, line) {
  const [, owner, word] = /(\w*\.)?([\p{L}\w]*)$/u.exec(line) ?? [];
  const isInText = /\/\/|["'`]/.test(line.replace(/"[^"]*"|'[^']*'/g, ""));
  const from = context.pos - word.length;
  if (isInText || /\b(let|const|var|class)\s+\S*$/.test(line)) return null;
  if (owner) return /player/i.test(owner) && !/players/i.test(owner) ? { from, options: members } : null;
  const own = declaredIn(context.state.doc.toString()).filter((name) => !options.has(name));
  const known = [...options.values(), ...[...new Set(own)].map((label) => ({ label }))];
  const starting = known.filter(({ label }) => label !== word && label.toLowerCase().startsWith(word.toLowerCase()));
  return word.length >= SHORTEST_START ? { from, options: starting } : null;
}

/** @type {(short: string, form: string, meaning?: string) => Completion & {form: string}} */
function optionFor(short, form, meaning = "") {
  const label = short.replace(/\(.*/, "");
  return { label, form, detail: `${short.slice(label.length)} ${meaning}`.trim() };
}
