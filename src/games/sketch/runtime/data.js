// Conversions, lists, and what a sketch stores. That lasts until the sketch begins again.

/** @typedef {(value: any) => any} Conversion */

/** @type {Map<string, string>} */
const shelf = new Map();

/** @type {(convert: Conversion) => Conversion} */
const eachOf = (convert) => (value) => (Array.isArray(value) ? value.map(convert) : convert(value));

export const int = eachOf((value) => {
  if (typeof value === "string") return parseInt(value, 10);
  return Math.abs(value) === Infinity ? value : value | 0;
});
export const float = eachOf(parseFloat);
export const str = eachOf(String);
export const boolean = eachOf((value) => (typeof value === "string" ? value.toLowerCase() === "true" : Boolean(value)));
export const char = eachOf((code) => String.fromCharCode(code));
export const unchar = eachOf((letter) => letter.charCodeAt(0));
export const trim = eachOf((text) => text.trim());

/** @type {(number: number, digits?: number, decimals?: number) => string} */
export function nf(number, digits = 0, decimals = undefined) {
  const size = Math.abs(number);
  const [whole, ...fraction] = (decimals === undefined ? `${size}` : size.toFixed(decimals)).split(".");
  return (number < 0 ? "-" : "") + [whole.padStart(digits, "0"), ...fraction].join(".");
}

/** @type {(number: number, decimals?: number) => string} */
export const nfc = (number, decimals) => nf(number, 0, decimals).replace(/\d+/, inThousands);
/** @type {(list: unknown[], separator: string) => string} */
export const join = (list, separator) => list.join(separator);
/** @type {(text: string, separator: string) => string[]} */
export const split = (text, separator) => text.split(separator);
/** @type {(first: unknown[], second: unknown[]) => unknown[]} */
export const concat = (first, second) => first.concat(second);
/** @type {(list: unknown[]) => unknown[]} */
export const reverse = (list) => list.reverse();
/** @type {(list: any[]) => unknown[]} */
export const sort = (list) => list.sort(typeof list[0] === "string" ? undefined : (first, second) => first - second);

/** @type {(list: unknown[], item: unknown) => unknown[]} */
export function append(list, item) {
  list.push(item);
  return list;
}

/** @type {(list: unknown[], items: unknown, place: number) => unknown[]} */
export function splice(list, items, place) {
  list.splice(place, 0, ...[items].flat());
  return list;
}

/** @type {(list: unknown[], first: number, count?: number) => unknown[]} */
export const subset = (list, first, count = Infinity) => list.slice(first, first + count);

/** @param {unknown[]} list */
export function shorten(list) {
  list.pop();
  return list;
}

export const localStorage = {
  getItem: (/** @type {unknown} */ key) => shelf.get(`${key}`) ?? null,
  setItem: (/** @type {unknown} */ key, /** @type {unknown} */ value) => shelf.set(`${key}`, `${value}`),
  removeItem: (/** @type {unknown} */ key) => shelf.delete(`${key}`),
  clear: () => shelf.clear(),
};
export const { removeItem, clear: clearStorage } = localStorage;

/** @type {(key: string, value: unknown) => void} */
export function storeItem(key, value) {
  localStorage.setItem(key, JSON.stringify(value ?? null));
}

/** @param {string} key */
export function getItem(key) {
  return JSON.parse(localStorage.getItem(key) ?? "null");
}

/** @param {string} digits */
function inThousands(digits) {
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}
