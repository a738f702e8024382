// The part of MessagePack that is in use: nil, booleans, 32-bit integers, strings and arrays.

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
const UINT_32_BITS = 32;
/** The most that the tag of both an array and a string can hold. */
const MAX_SHORT_LENGTH = 15;

// A byte order mark at the start of a string is part of it.
const textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const textEncoder = new TextEncoder();

/**
 * @param {ArrayBuffer} buffer
 * @returns {any}
 */
export function decode(buffer) {
  return read(new Uint8Array(buffer).values());
}

/** @param {Packable} value Numbers are whole, from -2^15 to 2^32 - 1. Lengths are under 2^16. */
export function encode(value) {
  return new Uint8Array(pack(value));
}

/**
 * @param {Iterator<number>} bytes
 * @returns {Packable}
 */
function read(bytes) {
  const byte = () => bytes.next().value;
  /** @param {number} size In bytes. */
  const unsigned = (size) => repeat(size, byte).reduce((number, next) => number * BYTE_VALUES + next, 0);
  /** @param {number} size In bytes. */
  const string = (size) => textDecoder.decode(new Uint8Array(repeat(size, byte)));
  /** @param {number} length */
  const array = (length) => repeat(length, () => read(bytes));

  const tag = byte();
  if (tag < FIXMAP) return tag;
  if (tag >= NEGATIVE_FIXINT) return tag - BYTE_VALUES;
  if (tag < FIXSTR) return array(tag - FIXARRAY);
  if (tag < NIL) return string(tag - FIXSTR);
  if (tag === NIL) return null;
  if (tag <= TRUE) return tag === TRUE;
  if (tag <= UINT_32) return unsigned(1 << (tag - UINT_8));
  if (tag <= INT_32) {
    // Shifting its first bit up and back spreads the sign.
    const spareBits = UINT_32_BITS - (BYTE_BITS << (tag - INT_8));
    return (unsigned(1 << (tag - INT_8)) << spareBits) >> spareBits;
  }
  if (tag <= STR_32) return string(unsigned(1 << (tag - STR_8)));
  return array(unsigned(2 << (tag - ARRAY_16)));
}

/**
 * @template T
 * @param {number} length
 * @param {(unused: unknown, index: number) => T} make
 */
function repeat(length, make) {
  return Array.from({ length }, make);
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
  return [...packLength(value.length, FIXARRAY, ARRAY_16), ...[...value].flatMap(pack)];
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
 * @returns Each with higher bits, which a `Uint8Array` drops.
 */
function bigEndian(number, size) {
  return repeat(size, (unused, place) => number >> (place * BYTE_BITS)).reverse();
}
