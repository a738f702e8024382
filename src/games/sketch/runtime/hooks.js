// The functions that a sketch may define, such as `draw`. They are looked up at each call, as a sketch can swap them.

const evaluate = eval;
/** @type {Map<string, () => Function | undefined>} */
const finders = new Map();

/** @param {string} name */
export function hook(name) {
  // One that is made with `const` is no property of the global object.
  if (!finders.has(name)) finders.set(name, evaluate(`() => (typeof ${name} === "function" ? ${name} : undefined)`));
  return finders.get(name)?.();
}
