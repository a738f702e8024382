// Which sprite goes into which file, and how finely each file is stored.

import { blackHole } from "./effects/black-hole.js";
import { explosion } from "./effects/explosion.js";
import { MACHINES } from "./effects/machines.js";
import { SHOTS } from "./effects/shots.js";
import { glint, STARS, supernova } from "./effects/stars.js";
import { SUN } from "./effects/sun.js";
import { VEILS } from "./effects/veils.js";
import { ARTIFACTS } from "./extras/artifacts.js";
import { CREATURES } from "./extras/creatures.js";
import { HAZARDS } from "./extras/hazards.js";
import { SHIPS } from "./ships/index.js";

/** @type {Record<string, import("./atlas.js").Atlas>} */
export const ATLASES = {
  "ships.webp": { sprites: SHIPS, width: 1584, quality: 90, alphaLevels: 24, avifQuality: 60 },
  "effects.webp": {
    sprites: { ...SHOTS, explosion, ...VEILS, ...MACHINES, ...SUN, "black-hole": blackHole, glint },
    width: 2344,
    quality: 73,
    alphaLevels: 32,
    avifQuality: 55,
  },
  "start.webp": { sprites: STARS, width: 296, quality: 66, alphaLevels: 30, avifQuality: 55 },
  "supernova.webp": { sprites: { supernova }, width: 324, quality: 66, alphaLevels: 30, avifQuality: 60 },
  "extras.webp": {
    sprites: { ...ARTIFACTS, ...CREATURES, ...HAZARDS },
    width: 1800,
    quality: 78,
    alphaLevels: 24,
    avifQuality: 52,
  },
};
