// `p5.Vector`.

import { unit } from "./angles.js";

/** @typedef {Vector | number[] | number} Operand A vector, a list of its parts, or the first of them. */

/** These change a vector. Called on the class, they change a copy. */
const CHANGING = ["add", "sub", "mult", "div", "normalize", "limit", "setMag", "rotate", "lerp", "reflect"];
const READING = ["copy", "mag", "magSq", "dot", "cross", "dist", "heading", "angleBetween", "array", "equals"];

export class Vector {
  /** Radians to a unit of its angles. As in p5.js, only those from `createVector` follow `angleMode`. */
  get unit() {
    return 1;
  }

  /**
   * @param {number} [x]
   * @param {number} [y]
   * @param {number} [z]
   */
  constructor(x, y, z) {
    this.x = x || 0;
    this.y = y || 0;
    this.z = z || 0;
  }

  static fromAngle(angle = 0, length = 1) {
    return new Vector(length * Math.cos(angle), length * Math.sin(angle));
  }

  static random2D() {
    return Vector.fromAngle(2 * Math.PI * Math.random());
  }

  /** @returns {Vector} */
  copy() {
    return new /** @type {typeof Vector} */ (this.constructor)(this.x, this.y, this.z);
  }

  /** @type {(x?: Operand, y?: number, z?: number) => Vector} */
  set(x, y, z) {
    const other = vectorOf(x, y, z);
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  /** @type {(x: Operand, y?: number, z?: number) => Vector} */
  add(x, y, z) {
    const other = vectorOf(x, y, z);
    this.x += other.x || 0;
    this.y += other.y || 0;
    this.z += other.z || 0;
    return this;
  }

  /** @type {(x: Operand, y?: number, z?: number) => Vector} */
  sub(x, y, z) {
    const other = vectorOf(x, y, z);
    this.x -= other.x || 0;
    this.y -= other.y || 0;
    this.z -= other.z || 0;
    return this;
  }

  /** @type {(x: Operand, y?: number, z?: number) => Vector} */
  mult(x, y, z) {
    const factors = factorsOf(x, y, z);
    if (!Number.isFinite(factors.x * factors.y * factors.z)) return this;
    this.x *= factors.x;
    this.y *= factors.y;
    this.z *= factors.z;
    return this;
  }

  /** @type {(x: Operand, y?: number, z?: number) => Vector} */
  div(x, y, z) {
    const factors = factorsOf(x, y, z);
    return this.mult(1 / factors.x, 1 / factors.y, 1 / (factors.z || 1));
  }

  magSq() {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  mag() {
    return Math.sqrt(this.magSq());
  }

  /** @type {(x: Operand, y?: number, z?: number) => number} */
  dot(x, y, z) {
    const other = vectorOf(x, y, z);
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  /** @param {Vector} other */
  cross({ x, y, z }) {
    return this.copy().set(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }

  /** @param {Vector} other */
  dist({ x, y, z = 0 }) {
    return Math.hypot(this.x - x, this.y - y, this.z - z);
  }

  normalize() {
    return this.setMag(1);
  }

  /** @param {number} length */
  setMag(length) {
    return this.mult(length / this.mag());
  }

  /** @param {number} length */
  limit(length) {
    return this.magSq() > length * length ? this.setMag(length) : this;
  }

  heading() {
    return Math.atan2(this.y, this.x) / this.unit;
  }

  /** @param {number} angle */
  setHeading(angle) {
    return this.set(Vector.fromAngle(angle * this.unit, this.mag()));
  }

  /** @param {number} angle */
  rotate(angle) {
    return this.setHeading(this.heading() + angle);
  }

  /** @param {Vector} other */
  angleBetween(other) {
    const across = this.cross(other);
    return (Math.atan2(across.mag(), this.dot(other)) * (across.z < 0 ? -1 : 1)) / this.unit;
  }

  /** @type {(...values: any[]) => Vector} The goal, and then the share of the way to it. */
  lerp(...values) {
    const share = values.pop();
    return this.add(new Vector().set(...values).sub(this).mult(share));
  }

  /** @param {Vector} normal */
  reflect(normal) {
    const away = normal.copy().normalize();
    return this.sub(away.mult(2 * this.dot(away)));
  }

  array() {
    return [this.x, this.y, this.z];
  }

  /** @type {(x: Operand, y?: number, z?: number) => boolean} */
  equals(x, y, z) {
    const other = vectorOf(x, y, z);
    return this.x === other.x && this.y === other.y && this.z === other.z;
  }

  toString() {
    return `p5.Vector Object : [${this.array().join(", ")}]`;
  }
}

export class SketchVector extends Vector {
  get unit() {
    return unit;
  }
}

for (const name of [...CHANGING, ...READING]) {
  const isChanging = CHANGING.includes(name);
  /** @type {(vector: any, ...rest: unknown[]) => unknown} */
  const method = (vector, ...rest) => (isChanging ? vector.copy() : vector)[name](...rest);
  Object.assign(Vector, { [name]: method });
}

/** @type {(x: Operand | undefined, y?: number, z?: number) => Vector} */
function vectorOf(x, y, z) {
  if (x instanceof Vector) return x;
  return Array.isArray(x) ? new Vector(...x) : new Vector(x, y, z);
}

/**
 * One number is the factor for all three parts.
 * @type {(x: Operand, y?: number, z?: number) => {x: number, y: number, z: number}}
 */
function factorsOf(x, y, z) {
  if (x instanceof Vector) return x;
  if (Array.isArray(x)) return factorsOf(x[0], x[1], x[2]);
  return y === undefined ? { x, y: x, z: x } : { x, y, z: z ?? 1 };
}
