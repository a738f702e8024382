// Lets src/games/sketch/tests/stream.rs check the real decoder.
//
//   in:   [message, ...]   each the array of its bytes
//   out:  for each message, the commands since the last frame that covered the picture: [[kind, ...numbers], ...]

import { json } from "node:stream/consumers";

import { Decoder } from "../../src/games/sketch/static/canvas/decode.js";

const decoder = new Decoder();
let picture = [];
const pictures = (await json(process.stdin)).map((bytes) => {
  for (const { covers, commands } of decoder.frames(Uint8Array.from(bytes)).flat()) {
    if (covers) picture = [];
    picture.push(...commands.map(({ kind, numbers }) => [kind, ...numbers]));
  }
  return [...picture];
});
console.log(JSON.stringify(pictures));
