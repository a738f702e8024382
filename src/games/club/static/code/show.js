// Puts what a pupil prints into words. A worker gets this function as its text, so it must use nothing outside itself.

/* eslint no-restricted-syntax: "off" -- So its limits cannot stand at the top of the file. */

/**
 * @param {any} value
 * @returns {string}
 */
export function show(value, depth = 0) {
  const [deepest, mostItems] = [3, 50];
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `${value.name}()`;
  if (Object(value) !== value || [Error, Date, RegExp].some((kind) => value instanceof kind)) return String(value);
  if (depth >= deepest) return "…";
  const isList = Symbol.iterator in value;
  const items = [];
  for (const item of isList ? value : Object.keys(value)) {
    if (items.length === mostItems) {
      items.push("…");
      break;
    }
    items.push(isList ? show(item, depth + 1) : `${item}: ${show(value[item], depth + 1)}`);
  }
  return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
}
