// Reads the bytes of ../../drawing/reel.rs and encode.rs.

const UNITS = 1024;

// A layer's flags.
const OWN = 1;
const COVERS = 2;
const JOINS = 4;

// The types of instruction. The fourth is a new command.
const COPY = 0;
const SEEK = 1;
const CHANGE = 2;
const TYPES = 4;
const LENGTHS = 16;

/** LEB128 has this many values to a byte, and a byte at or above it is not the last. */
const DIGITS = 128;

const textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @typedef {{kind: number, numbers: number[], speeds: number[], text: string}} Command */
/** @typedef {{isOwn: boolean, covers: boolean, commands: Command[]}} Layer */
/** @typedef {Layer[]} Frame What is shown at one moment: the layer for all, the player's own, or both. */

export class Decoder {
  /** @type {Command[][]} The last of the layer for all, and of the player's own. */
  #last = [[], []];
  #bytes = new Uint8Array();
  #offset = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  frames(bytes) {
    this.#bytes = bytes;
    this.#offset = 0;
    /** @type {Frame[]} */
    const frames = [];
    while (this.#offset < bytes.length) {
      const flags = this.#unsigned();
      const commands = this.#commands(this.#last[flags & OWN]);
      this.#last[flags & OWN] = commands;
      if (!(flags & JOINS)) frames.push([]);
      frames[frames.length - 1].push({ isOwn: Boolean(flags & OWN), covers: Boolean(flags & COVERS), commands });
    }
    return frames;
  }

  /** @param {Command[]} old */
  #commands(old) {
    /** @type {Command[]} */
    const commands = [];
    let cursor = 0;
    for (let instruction = this.#unsigned(); instruction; instruction = this.#unsigned()) {
      const type = instruction % TYPES;
      const argument = Math.floor(instruction / TYPES);
      if (type === COPY) for (let count = 0; count < argument; count++) commands.push(next(old[cursor++]));
      else if (type === SEEK) cursor += signed(argument);
      else if (type === CHANGE) commands.push(this.#changed(next(old[cursor++]), argument));
      else commands.push(this.#changed(blank(argument), this.#unsigned()));
    }
    return commands;
  }

  /** @type {(expected: Command, mask: number) => Command} */
  #changed({ kind, numbers, speeds, text }, mask) {
    const command = { kind, numbers: [...numbers], speeds: [...speeds], text: mask & 1 ? this.#text() : text };
    for (let place = 0; place < numbers.length; place++) {
      if (!(mask & (2 << place))) continue;
      command.numbers[place] += signed(this.#unsigned()) / UNITS;
      command.speeds[place] = signed(this.#unsigned()) / UNITS;
    }
    return command;
  }

  #text() {
    const length = this.#unsigned();
    this.#offset += length;
    return textDecoder.decode(this.#bytes.subarray(this.#offset - length, this.#offset));
  }

  /** It can be too large for JavaScript's shifts. */
  #unsigned() {
    for (let number = 0, weight = 1; ; weight *= DIGITS) {
      const byte = this.#bytes[this.#offset++];
      number += (byte % DIGITS) * weight;
      if (!(byte >= DIGITS)) return number;
    }
  }
}

/** @type {(command: Command) => Command} */
function next(command) {
  const { kind, numbers, speeds, text } = command;
  if (!speeds.some(Boolean)) return command;
  return { kind, numbers: numbers.map((number, place) => number + speeds[place]), speeds, text };
}

/** @type {(argument: number) => Command} */
function blank(argument) {
  const zeros = Array(argument % LENGTHS).fill(0);
  return { kind: Math.floor(argument / LENGTHS), numbers: zeros, speeds: zeros, text: "" };
}

/** @param {number} zigzag */
function signed(zigzag) {
  return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
}
