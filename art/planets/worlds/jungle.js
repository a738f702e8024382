// Planet 1: rain forest, rivers and lagoons around a volcano, with ruins in the clearings.

import { noise } from "../../lib/random.js";
import { landingPads } from "../terrain/buildings.js";
import { erode } from "../terrain/erosion.js";
import { bell, fade, length, mix, nearest, ramp, rgb, terrace } from "../terrain/maths.js";
import { boulder, flood, palm, tree } from "../terrain/nature.js";
import { curve, follow } from "../terrain/paths.js";
import { plates, warped } from "../terrain/patterns.js";
import { henge, pyramid, temple } from "../terrain/ruins.js";
import { Site } from "../terrain/site.js";
import { JUNGLE_VIEWS } from "./views.js";

/** @import {Land} from "../terrain/land.js" */
/** @import {Point} from "../terrain/maths.js" */

/** @type {Point[]} */
const GATES = [[-480, -640], [560, 580]];
/** @type {Record<string, Point>} */
const RUINS = { pyramid: [-660, 60], temple: [170, -690], henge: [-60, 740], shrine: [770, -300] };
const CLEARINGS = [...GATES, ...Object.values(RUINS)];
/** @type {Point[]} */
const LAKES = [
  [640, -380], [900, -430], [790, -130], [690, -650], [1050, -100], [-520, 560], [-700, 700], [-830, -420],
];
/** @type {Point[][]} */
const RIVERS = [
  [[-830, -420], [-560, -330], [-420, -150], [-440, 150], [-380, 380], [-520, 560]],
  [[-520, 560], [-250, 520], [60, 540], [330, 400], [560, 220], [790, -130]],
  [[-260, -1250], [-170, -850], [-110, -560], [200, -470], [640, -380]],
  [[170, 500], [240, 760], [180, 980], [300, 1250]],
];
const CRATER = 90;

const GRASS = ramp("#243521", "#3a4b2b", "#565e36");
const LEAVES = ramp("#1a3536", "#21423a", "#2f4d35", "#455a30", "#626a34");
const BLOSSOM = ramp("#80602f", "#80463a");
const ASH = ramp("#4a4636", "#524640", "#3d3638", "#5a4640");
const LAVA = ramp("#5a0c04", "#e03c08", "#ff8a1c", "#ffd36a");
const SAND = rgb("#968762");
const STONE = "#6f7566";
const rough = noise("jungle rough", 50, 3);

/** @param {Land} land */
function raiseGround(land) {
  const hills = noise("jungle hills", 480, 3);
  const coast = noise("jungle coast", 260, 4);
  const spurs = noise("volcano spurs", 0.3, 3);
  land.height.fill((x, y) => {
    const shore = nearest(LAKES, x, y) - 205 + coast(x, y) * 110;
    const islet = fade(175, 60, nearest(CLEARINGS, x, y) * 0.75 + coast(y, x) * 30);
    const inland = 12 + Math.max(-4, hills(x, y) * 60) * fade(40, 260, shore);
    const ground = mix(Math.min(shore * 0.13, inland), 9, islet);
    const out = length(x, y) + rough(x, y) * 5 + 0.01;
    if (out > 480) return ground;
    const spur = (0.4 - Math.abs(spurs(x / out + rough(x / 3, y / 3) * 0.06, y / out))) * 30 * bell(out - 220, 115);
    const cone = 215 * (1 - Math.max(out, CRATER) / 480) ** 2.2 * 1.3 + spur;
    return mix(ground, 12, fade(480, 250, out)) + cone - 34 * fade(CRATER + 3, CRATER - 26, out);
  });
  erode(land, 1);
  for (const river of RIVERS) {
    follow(land, curve(river, 34), 125, (cell, { away, x, y }) => {
      const bed = (away - 31 + coast(x * 2, y * 2) * 18) * 0.26;
      if (bed < land.height.data[cell]) land.level(cell, bed, fade(125, 60, away));
    });
  }
}

/** @param {Land} land */
function colourGround(land) {
  const tufts = noise("tufts", 11);
  const meadow = noise("meadow", 130, 4, 0.6);
  land.everywhere((cell, x, y) => {
    const [height, grit] = [land.height.data[cell], rough(x, y)];
    land.paint(cell, GRASS(0.55 + meadow(x, y) * 0.7));
    land.paint(cell, SAND, fade(5, 3, height + grit * 1.5));
    const ash = fade(330, 250, length(x, y) + grit * 60);
    land.paint(cell, ASH(terrace(height + grit * 14, 16, 0.8) / 190), ash);
    if (height > 5) land.height.data[cell] += grit * (0.8 + ash * 2) + tufts(x, y) * 0.5;
  });
}

/** @type {Point[][]} */
const FLOWS = [
  [[50, 45], [120, 110], [160, 215], [250, 270], [300, 375]],
  [[-65, 20], [-150, 70], [-215, 170], [-290, 200]],
  [[20, -65], [70, -160], [160, -230], [190, -320]],
];

/** @param {Land} land */
function lava(land) {
  const crust = warped(plates(15), 30, 3);
  const level = land.height.at(0, 0) + 5;
  /** @type {(cell: number, x: number, y: number, heat: number) => void} */
  const melt = (cell, x, y, heat) => {
    const { edge, luck } = crust(x, y);
    const raft = fade(0.5, 3.5, edge) * fade(1.2, 0.7, heat + luck * 0.25);
    const molten = heat * 0.72 * (1 - raft * 0.95) + 0.25 * fade(0.95, 1.2, heat);
    land.paint(cell, ASH(0.66), fade(-2, -0.1, heat));
    land.kindle(cell, LAVA(molten), fade(0, 0.2, heat) * (0.25 + 0.85 * fade(0, 0.4, molten)));
  };
  for (const flow of FLOWS) {
    follow(land, curve(flow, 12), 40, (cell, { away, part, x, y }) => {
      const heat = (0.98 - part * 0.3) * (1 - (away / (13 + part * 9 + rough(x, y) * 7)) ** 2);
      land.height.data[cell] -= 4 * fade(-0.4, 0.4, heat);
      melt(cell, x, y, heat);
    });
    land.glows.push([...flow[2], 55]);
  }
  land.near([0, 0], CRATER - 14, (cell, x, y) => {
    if (land.height.data[cell] > level + 3) return;
    land.level(cell, level);
    melt(cell, x, y, 1.2 - length(x, y) / 105);
  });
  land.glows.push([0, 0, 130]);
}

/** @param {Land} land */
function plantForest(land) {
  const species = noise("species", 330, 2);
  const glades = noise("glades", 300, 3);
  const flows = FLOWS.flatMap((flow) => curve(flow, 12));
  const ground = land.height.blurred(4);
  for (const [spacing, smallest, largest] of [[21, 7, 13], [36, 16, 27], [130, 32, 44]]) {
    for (const { at, luck, size } of land.scatter(spacing, spacing)) {
      const [floor, radius] = [ground.at(...at), mix(smallest, largest, size)];
      const room = Math.min(
        nearest(CLEARINGS, ...at) - 135 - luck * 30,
        length(...at) - 235 - luck * 70,
        nearest(flows, ...at) - 24,
        (floor - 3.4) * 7,
        (glades(...at) + 0.42 + luck * 0.14) * 170,
      );
      const rare = luck > 0.975 && spacing === 36;
      const colour = rare ? BLOSSOM(size) : LEAVES(0.3 + species(...at) * 0.45 + luck * 0.25 + radius / 260);
      if (room > radius * 0.8) tree(land, at, floor, radius, colour);
    }
  }
  for (const { at, luck, size } of land.scatter(30, 2)) {
    const floor = ground.at(...at);
    if (floor > 2.2 && floor < 5.5 && luck < 0.45) palm(land, at, 13 + size * 8);
    else if (floor > 0.2 && floor < 2.2 && luck < 0.3) boulder(land, at, 4 + size * 7, rgb(STONE));
  }
}

/** @param {Land} land */
function buildRuins(land) {
  pyramid(new Site(land, RUINS.pyramid, 0.3), 200, STONE, "#ffc45a");
  pyramid(new Site(land, RUINS.shrine, -0.5), 110, STONE, "#6fe0ff");
  temple(new Site(land, RUINS.temple, -0.25), 180, 110, STONE);
  henge(new Site(land, RUINS.henge), 76, STONE, "#6fe0ff");
  const moss = noise("moss", 34, 3, 0.65);
  for (const ruin of Object.values(RUINS)) {
    land.near(ruin, 175, (cell, x, y) => {
      const cover = fade(0.05, 0.3, moss(x, y) + length(x, y) / 700 - 0.15) * fade(20, 40, length(x, y));
      if (land.height.data[cell] > 7) land.paint(cell, GRASS(0.5), 0.85 * cover);
    });
  }
}

/** @param {Land} land */
function shape(land) {
  raiseGround(land);
  colourGround(land);
  flood(land, 24);
  lava(land);
  buildRuins(land);
  landingPads(land, GATES, { sides: 8, deck: "#4c544e", kerb: "#7c8070", light: "#ffd27a" });
  plantForest(land);
  land.sprinkleGlints(90);
}

/** @type {import("./world.js").World} */
export const jungle = {
  name: "jungle",
  radius: 1150,
  gates: GATES,
  air: "#58c4d8",
  sunlight: "#fff2d4",
  skylight: "#7c9cb8",
  shape,
  views: JUNGLE_VIEWS,
};
