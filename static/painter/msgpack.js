// The part of MessagePack in use: nil, booleans, 32-bit integers, strings and arrays.

/** @typedef {null | boolean | number | string | Packable[]} Packable */

/** @param {ArrayBuffer} buffer @returns {any} */
export function decode(buffer) {
  const bytes = new Uint8Array(buffer);
  let at = 0;
  /** @param {number} size */
  const take = (size) => bytes.subarray(at, (at += size));
  /** @param {number} size */
  const unsigned = (size) => take(size).reduce((sum, byte) => sum * 256 + byte, 0);
  /** @param {number} size */
  const string = (size) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(take(size));
  /** @param {number} length */
  const array = (length) => Array(length).fill(0).map(read);
  /** @returns {Packable} */
  function read() {
    const tag = bytes[at++];
    if (tag < 0x80) return tag;
    if (tag >= 0xe0) return tag - 256;
    if (tag >> 4 === 9) return array(tag & 15);
    if (tag >> 5 === 5) return string(tag & 31);
    if (tag === 0xc0) return null;
    if (tag >> 1 === 0x61) return tag === 0xc3;
    if (tag >= 0xcc && tag <= 0xce) return unsigned(1 << (tag - 0xcc));
    if (tag >= 0xd0 && tag <= 0xd2) {
      const size = 1 << (tag - 0xd0);
      return (unsigned(size) << (32 - 8 * size)) >> (32 - 8 * size);
    }
    if (tag >= 0xd9 && tag <= 0xdb) return string(unsigned(1 << (tag - 0xd9)));
    if (tag === 0xdc || tag === 0xdd) return array(unsigned(2 << (tag - 0xdc)));
    throw new Error(`Unknown MessagePack tag ${tag}`);
  }
  return read();
}

/** Numbers and lengths must fit in 16 bits. @param {Packable} value */
export const encode = (value) => new Uint8Array(pack(value));

/** @param {Packable} value @returns {number[]} */
function pack(value) {
  /** @param {number} tag @param {number} number */
  const wide = (tag, number) => [tag, (number >> 8) & 255, number & 255];
  if (value === null) return [0xc0];
  if (typeof value === "boolean") return [value ? 0xc3 : 0xc2];
  if (typeof value === "number") {
    return value >= 0 && value < 128 ? [value] : wide(value < 0 ? 0xd1 : 0xcd, value);
  }
  const isText = typeof value === "string";
  const body = isText ? [...new TextEncoder().encode(value)] : value.flatMap(pack);
  const length = isText ? body.length : value.length;
  const head = length < 16 ? [(isText ? 0xa0 : 0x90) + length] : wide(isText ? 0xda : 0xdc, length);
  return head.concat(body);
}
