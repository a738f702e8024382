// Bundles what src/games/club/static/code/libraries.d.ts names, with each package's licence. The bundle is committed, so that the
// game builds without npm.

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
