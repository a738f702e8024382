// What a sketch prints. Only its author sees it.

import { log } from "./news.js";

const DEEPEST = 3;
const MOST_ITEMS = 50;

/** @param {unknown[]} values */
export function print(...values) {
  log(() => values.map((value) => (typeof value === "string" ? value : show(value, 0))).join(" "));
}

export const alert = print;
export const console = { log: print, info: print, warn: print, error: print, debug: print, table: print, clear() {} };

/** @type {(value: any, depth: number) => string} */
function show(value, depth) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `${value.name}()`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth >= DEEPEST) return "…";
  const isList = Symbol.iterator in value;
  const items = [];
  for (const item of isList ? value : Object.keys(value)) {
    if (items.length === MOST_ITEMS) {
      items.push("…");
      break;
    }
    items.push(isList ? show(item, depth + 1) : `${item}: ${show(value[item], depth + 1)}`);
  }
  return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
}
