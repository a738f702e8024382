// Bundles what src/games/club/static/code/libraries.d.ts names, with each package's licence, and copies the
// sandbox's QuickJS. Both are committed, so that the game builds without npm.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  stdin: { contents: readFileSync("src/games/club/static/code/libraries.d.ts", "utf8"), resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome93", "safari15"],
  write: false,
  metafile: true,
});
const folders = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const licences = [...folders].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
const note = "// Made by `npm run libraries`. The licences are in libraries.txt.\n";
writeFileSync("src/games/club/static/code/libraries.js", note + outputFiles[0].text);
writeFileSync("src/games/club/static/code/libraries.txt", licences.join("\n\n"));

const quickjs = readFileSync("node_modules/quickjs-wasi/quickjs.wasm");
const { version } = JSON.parse(readFileSync("node_modules/quickjs-wasi/package.json", "utf8"));
writeFileSync("src/games/sketch/sandbox/quickjs.wasm", quickjs);
writeFileSync("src/games/sketch/sandbox/quickjs.txt", `Made by \`npm run libraries\`.

quickjs.wasm is from the npm package quickjs-wasi ${version}.
SHA-256: ${createHash("sha256").update(quickjs).digest("hex")}

${readFileSync("node_modules/quickjs-wasi/LICENSE", "utf8")}
It is a build of QuickJS-NG, which is under the same licence: copyright Fabrice Bellard, Charlie Gordon, Ben Noordhuis
and Saúl Ibarra Corretgé.
`);
