// Paints the sprite atlases, their manifest and the backdrop.

import { saveAvifTwin, saveImage, saveManifest } from "../lib/output.js";
import { saveAtlas } from "./atlas.js";
import { ATLASES } from "./catalogue.js";
import { nebula } from "./nebula.js";

export async function generate() {
  const entries = {};
  for (const [file, atlas] of Object.entries(ATLASES)) Object.assign(entries, await saveAtlas(file, atlas));
  await saveManifest("sprites.json", entries);
  const backdrop = nebula().toOpaquePixels();
  await saveImage("nebula.webp", backdrop, { quality: 88 });
  await saveAvifTwin("nebula.webp", backdrop, 52);
}
