// The names whose values change, such as `mouseX`. A sketch that declares one of them keeps its own.

export const variables = {
  width: 100,
  height: 100,
  windowWidth: 1024,
  windowHeight: 576,
  displayWidth: 1024,
  displayHeight: 576,
  innerWidth: 1024,
  innerHeight: 576,
  focused: true,
  frameCount: 0,
  deltaTime: 0,
  key: "",
  keyCode: 0,
  keyIsPressed: false,
  isKeyPressed: false,
  mouseX: 0,
  mouseY: 0,
  pmouseX: 0,
  pmouseY: 0,
  winMouseX: 0,
  winMouseY: 0,
  mouseIsPressed: false,
  mouseButton: /** @type {string | number} */ (0),
  touches: /** @type {{x: number, y: number, id: number}[]} */ ([]),
  players: /** @type {object[]} */ ([]),
};

/** @type {Record<string, any>} */
export const globals = globalThis;
const ours = new Set();

// While they are only inherited, a `var` of the same name shows as a property of its own.
Object.setPrototypeOf(globals, variables);

/** Call it once the sketch's own declarations are made. */
export function claimVariables() {
  for (const [name, value] of Object.entries(variables)) {
    if (Object.hasOwn(globals, name)) continue;
    ours.add(name);
    globals[name] = value;
  }
}

/**
 * @template {keyof typeof variables} Name
 * @param {Name} name
 * @param {(typeof variables)[Name]} value
 */
export function publish(name, value) {
  variables[name] = value;
  if (ours.has(name)) globals[name] = value;
}

/** As in p5.js, a sketch can set the count back. */
export function countFrame() {
  publish("frameCount", (ours.has("frameCount") ? globals.frameCount : variables.frameCount) + 1);
}
