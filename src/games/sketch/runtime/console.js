// What a sketch prints. Only its author sees it.

import { show } from "../../club/static/code/show.js";
import { log } from "./news.js";

/** @param {unknown[]} values */
export function print(...values) {
  log(() => values.map((value) => show(value)).join(" "));
}

export const alert = print;
export const console = { log: print, info: print, warn: print, error: print, debug: print, table: print, clear() {} };
