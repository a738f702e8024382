// Lets the tests of src/engine/draw/ check the painter's own scene. It answers each line of its input with one line.
//
//   in:   [frame, ...]   each the array of its bytes, applied in order to a fresh scene
//   out:  [root, ...]    the scene after each frame, or {"error": "..."} if the painter threw
//   root: {"fields": {"<number on the wire>": value, ...}, "children": [root, ...]}
//
// Values are in the wire's units, and a field that has its default is left out. A moving position is
// [x, y, vx, vy, the step in which the motion began].

import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";

import { decode } from "../../static/painter/msgpack.js";
import { Scene } from "../../static/painter/scene.js";

// Nothing is rounded on the way back, so that a wrong unit shows.
const same = (value) => value;
const quarters = (length) => length * 4;
const shares = (share) => share * 256;
const position = (numbers, { since }) => (numbers.length > 2 ? [...numbers.slice(0, 4), since] : numbers);

function color(css) {
  if (css === "") return null;
  if (!/^#[0-9a-f]{8}$/.test(css)) throw new Error(`${css} is not #rrggbbaa`);
  return parseInt(css.slice(1), 16);
}

/**
 * Each field's name, its way back to the wire, and its default there, in the order of src/engine/draw/node.rs.
 * None of this is taken from scene.js, as that is what it checks.
 */
const FIELDS = [
  ["kind", same, 0],
  ["angle", shares, 0],
  ["scale", (scale) => scale * 4096, 4096],
  ["opacity", shares, 256],
  ["width", quarters, 0],
  ["height", quarters, 0],
  ["radius", quarters, 0],
  ["fill", color, null],
  ["stroke", color, null],
  ["lineWidth", quarters, 0],
  ["fontSize", quarters, 0],
  ["flags", same, 0],
  ["id", same, -1],
  ["hover", same, -1],
  ["position", position, [0, 0]],
  ["points", (points) => points.map(quarters), []],
  ["text", same, ""],
  ["animations", same, []],
  ["address", same, ""],
  ["data", same, []],
  ["keys", same, ""],
  ["touch", same, []],
  ["speed", quarters, 0],
  ["bounds", (lengths) => lengths.map(quarters), []],
  ["reload", same, 0],
];

function describe(shape) {
  const fields = {};
  for (const [number, [name, toWire, byDefault]] of FIELDS.entries()) {
    if (!(name in shape)) throw new Error(`A shape has no ${name}`);
    const value = toWire(shape[name], shape);
    if (!isDeepStrictEqual(value, byDefault)) fields[number] = value;
  }
  return { fields, children: shape.children.map(describe) };
}

function rebuild(frames) {
  const scene = new Scene();
  return frames.map((bytes) => {
    const frame = decode(Uint8Array.from(bytes).buffer);
    scene.apply(frame, scene.step + frame[0]);
    return describe(scene.root);
  });
}

/** A failure is an answer too, so that a property test can go on to shrink its case. */
function answer(line) {
  try {
    return rebuild(JSON.parse(line));
  } catch (error) {
    return { error: error.stack };
  }
}

for await (const line of createInterface({ input: process.stdin })) console.log(JSON.stringify(answer(line)));
