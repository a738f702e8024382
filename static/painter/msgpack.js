// The part of MessagePack that is in use: nil, booleans, 32-bit integers, strings, bytes and arrays.

/** @typedef {undefined | null | boolean | number | string | Packable[]} Packable */

// A value's first byte is its tag. These tags are each the first of a range, which holds a small number or length.
const FIXMAP = 0x80;
const FIXARRAY = 0x90;
const FIXSTR = 0xa0;
const NEGATIVE_FIXINT = 0xe0;

const NIL = 0xc0;
const FALSE = 0xc2;
const TRUE = 0xc3;

// These are followed by a number or length. Within a family, each tag takes twice the bytes of the one before.
const BIN_8 = 0xc4;
const BIN_32 = 0xc6;
const UINT_8 = 0xcc;
const UINT_16 = 0xcd;
const UINT_32 = 0xce;
const INT_8 = 0xd0;
const INT_16 = 0xd1;
const INT_32 = 0xd2;
const STR_8 = 0xd9;
const STR_16 = 0xda;
const STR_32 = 0xdb;
const ARRAY_16 = 0xdc;

const BYTE_VALUES = 256;
const BYTE_BITS = 8;
const MAX_UINT_16 = 0xffff;
const UINT_32_SIZE = 4;
/** The longest length that fits in the tag itself, for arrays and strings alike. */
const MAX_SHORT_LENGTH = 15;

// A byte order mark at the start of a string is part of it.
const textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const textEncoder = new TextEncoder();

/**
 * @param {ArrayBuffer} buffer
 * @returns {any}
 */
export function decode(buffer) {
  return new Reader(buffer).value();
}

/** @param {Packable} value Numbers are whole, from -2^15 to 2^32 - 1. Lengths are under 2^16. */
export function encode(value) {
  return new Uint8Array(pack(value));
}

class Reader {
  #bytes;
  #offset = 0;

  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    this.#bytes = new Uint8Array(buffer);
  }

  /** @returns {any} */
  value() {
    const tag = this.#bytes[this.#offset++];
    if (tag < FIXMAP) return tag;
    if (tag >= NEGATIVE_FIXINT) return tag - BYTE_VALUES;
    if (tag < FIXSTR) return this.#array(tag - FIXARRAY);
    if (tag < NIL) return this.#string(tag - FIXSTR);
    if (tag === NIL) return null;
    if (tag <= TRUE) return tag === TRUE;
    if (tag <= BIN_32) return this.#take(this.#unsigned(1 << (tag - BIN_8)));
    if (tag <= UINT_32) return this.#unsigned(1 << (tag - UINT_8));
    if (tag <= INT_32) return this.#signed(1 << (tag - INT_8));
    if (tag <= STR_32) return this.#string(this.#unsigned(1 << (tag - STR_8)));
    return this.#array(this.#unsigned(2 << (tag - ARRAY_16)));
  }

  /** @param {number} size In bytes. */
  #take(size) {
    this.#offset += size;
    return this.#bytes.subarray(this.#offset - size, this.#offset);
  }

  /** @param {number} size In bytes. */
  #unsigned(size) {
    return this.#take(size).reduce((number, byte) => number * BYTE_VALUES + byte, 0);
  }

  /** @param {number} size In bytes. */
  #signed(size) {
    const number = this.#unsigned(size);
    const range = BYTE_VALUES ** size;
    return number < range / 2 ? number : number - range;
  }

  /** @param {number} size In bytes. */
  #string(size) {
    return textDecoder.decode(this.#take(size));
  }

  /** @param {number} length */
  #array(length) {
    const items = [];
    while (items.length < length) items.push(this.value());
    return items;
  }
}

/**
 * @param {Packable} value
 * @returns {number[]}
 */
function pack(value) {
  if (value === null || value === undefined) return [NIL];
  if (typeof value === "boolean") return [value ? TRUE : FALSE];
  if (typeof value === "number") return packNumber(value);
  if (typeof value === "string") {
    const bytes = textEncoder.encode(value);
    return [...packLength(bytes.length, FIXSTR, STR_16), ...bytes];
  }
  // `flatMap` would skip the holes of a sparse array, which must be sent as nil.
  const items = Array.from(value);
  return [...packLength(items.length, FIXARRAY, ARRAY_16), ...items.flatMap(pack)];
}

/** @param {number} number */
function packNumber(number) {
  if (number < 0) return [INT_16, ...bigEndian(number, 2)];
  if (number < FIXMAP) return [number];
  if (number <= MAX_UINT_16) return [UINT_16, ...bigEndian(number, 2)];
  return [UINT_32, ...bigEndian(number, UINT_32_SIZE)];
}

/**
 * @param {number} length
 * @param {number} shortTag
 * @param {number} longTag
 */
function packLength(length, shortTag, longTag) {
  return length <= MAX_SHORT_LENGTH ? [shortTag + length] : [longTag, ...bigEndian(length, 2)];
}

/**
 * @param {number} number A negative one comes out in two's complement.
 * @param {number} size In bytes.
 */
function bigEndian(number, size) {
  const bytes = [];
  for (let place = size - 1; place >= 0; place--) bytes.push((number >> (place * BYTE_BITS)) & (BYTE_VALUES - 1));
  return bytes;
}
