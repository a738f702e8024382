// The names that a ship's code can use, as the page's reference lists them.

import { all } from "./desk.js";
import { snippetCompletion } from "./libraries.js";

/** What every thing has, and not only `me`. */
const COMMON_MEMBERS = /^me\.(v?[xy]|kind|rank|hitsLeft|isCloaked|distanceTo)\b/;

const reference = all("#reference dt").flatMap((term) => {
  const meaning = term.nextElementSibling?.textContent ?? "";
  return (term.textContent ?? "").split(", ").map((form) => ({ form, meaning }));
});

/** Such as `me.flyTo`. */
export const vocabulary = reference.map(({ form }) => form.replace(/\(.*/, ""));

/**
 * Only after a dot, so that it never gets in the way of a pupil's own names.
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 */
export function complete(context) {
  const typed = context.matchBefore(/[A-Za-z]\w*\.\w*/);
  const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
  if (!typed || before.includes("//")) return null;
  const [owner] = typed.text.split(".");
  const isOurs = ["me", "world"].includes(owner);
  const entries = reference.filter(({ form }) => (isOurs ? form.startsWith(`${owner}.`) : COMMON_MEMBERS.test(form)));
  const options = entries.map(({ form, meaning }) => {
    const label = form.slice(form.indexOf(".") + 1);
    return snippetCompletion(label.replace(/\(\w+\)/, "(#{})"), { label, detail: meaning });
  });
  return { from: typed.from + owner.length + 1, options };
}
