// The ten postcards of the start screen: where the camera stands, the hour and the sky.

import { rgb } from "../terrain/maths.js";

/** @import {View} from "../render/view.js" */

/** @type {View[]} */
export const ROCK_VIEWS = [
  {
    from: [-270, 330, 170], toward: [-520, -20], horizon: 330, visibility: 3000,
    sun: [-1.5, 0.3], sunlight: rgb("#ffe0bc", 2.6), skylight: rgb("#6874a8", 0.9),
    sky: { air: ["#3c3c5c", "#12152e", "#070917"], stars: 1, nebula: "#3a3470", sisters: [["jungle", 560, 150, 115]] },
  },
  {
    from: [-520, 730, 190], toward: [300, 600], horizon: 340, visibility: 2600,
    sun: [0.7, 0.36], sunlight: rgb("#ffc48c", 2.6), skylight: rgb("#6868a0", 1),
    sky: { air: ["#5a3c44", "#1a142c", "#070917"], stars: 1, nebula: "#50284c", blackHole: [440, 160, 62] },
  },
];

/** @type {View[]} */
export const JUNGLE_VIEWS = [
  {
    from: [-560, 640, 215], toward: [0, 0], horizon: 320, visibility: 2100,
    sun: [0.6, 0.25], sunlight: rgb("#ffbc80", 3), skylight: rgb("#8890c0", 1.2),
    sky: { air: ["#e09a70", "#a0607c", "#3c3c74", "#1c2450"], sun: [670, 240, 24], clouds: ["#54406c", "#ffb088"] },
  },
  {
    from: [1090, -480, 170], toward: [500, -190], horizon: 300, visibility: 2600,
    sun: [-1.7, 0.6], sunlight: rgb("#fff0d0", 2.4), skylight: rgb("#90b4d8", 1.2),
    sky: { air: ["#a8ccd8", "#5898cc", "#28589c"], clouds: ["#90a8c8", "#ffffff"], sisters: [["desert", 620, 120, 80]] },
  },
];

/** @type {View[]} */
export const DESERT_VIEWS = [
  {
    from: [560, 520, 300], toward: [300, 60], horizon: 200, visibility: 2600,
    sun: [-1.3, 0.42], sunlight: rgb("#ffdcac", 2.4), skylight: rgb("#8890c0", 1),
    sky: { air: ["#e4bc90", "#90a0b0", "#3c6498"], clouds: ["#b0a0a8", "#fff0dc"], sisters: [["ice", 640, 90, 52]] },
  },
  {
    from: [-90, 830, 150], toward: [0, 0], horizon: 370, visibility: 2300,
    sun: [-0.7, 0.22], sunlight: rgb("#ffa868", 3), skylight: rgb("#8478b0", 1.1),
    sky: { air: ["#f09858", "#b0505c", "#48306c", "#181c48"], stars: 0.5, sun: [130, 290, 30], sisters: [["hive", 580, 140, 78]] },
  },
];

/** @type {View[]} */
export const ICE_VIEWS = [
  {
    from: [150, 350, 105], toward: [0, -20], horizon: 430, visibility: 2200,
    sun: [-1.4, 0.4], sunlight: rgb("#9cc0ff", 0.9), skylight: rgb("#5890b0", 0.8),
    sky: { air: ["#28587c", "#102448", "#070c24"], stars: 1, aurora: true },
  },
  {
    from: [-300, 900, 200], toward: [-480, 130], horizon: 300, visibility: 2300,
    sun: [0.7, 0.24], sunlight: rgb("#ffc8a0", 3), skylight: rgb("#7890c8", 1.1),
    sky: { air: ["#e8b8a8", "#8888bc", "#284080"], sun: [650, 220, 18], clouds: ["#7078a8", "#ffd8c4"], sisters: [["rock", 190, 120, 66]] },
  },
];

/** @type {View[]} */
export const HIVE_VIEWS = [
  {
    from: [420, 400, 270], toward: [0, 0], horizon: 270, visibility: 1800,
    sun: [0.8, 0.45], sunlight: rgb("#ffc898", 2.4), skylight: rgb("#907898", 1.2),
    sky: { air: ["#8c4020", "#3c1424", "#120a1c"], stars: 0.8, blackHole: [520, 125, 48] },
  },
  {
    from: [-720, 130, 150], toward: [-480, -560], horizon: 350, visibility: 1600,
    sun: [-0.8, 0.35], sunlight: rgb("#ffd090", 2.8), skylight: rgb("#988098", 1.2),
    sky: { air: ["#d08838", "#80382c", "#281430"], sun: [170, 250, 26], clouds: ["#48202c", "#e89048"], sisters: [["ice", 600, 130, 74]] },
  },
];
