// The ten postcards of the start screen: where the camera stands, the hour and the sky.

import { rgb } from "../terrain/maths.js";

/** @import {View} from "../render/view.js" */

/** @type {View[]} */
export const ROCK_VIEWS = [
  {
    from: [-300, 400, 190], toward: [-500, 0], horizon: 400, visibility: 2600,
    sun: [-1.5, 0.38], sunlight: rgb("#ffe0bc", 2.8), skylight: rgb("#6878a8", 1),
    sky: {
      air: ["#44507c", "#141a38", "#070917"], stars: 1, nebula: "#3a3c78", ranges: ["#262c4c", 70],
      sisters: [["jungle", 540, 190, 135], ["desert", 170, 120, 24]],
    },
  },
  {
    from: [-520, 730, 200], toward: [300, 640], horizon: 400, visibility: 2300,
    sun: [-0.6, 0.42], sunlight: rgb("#ffc48c", 3), skylight: rgb("#7078a8", 1.2),
    sky: {
      air: ["#7c4c48", "#201832", "#070917"], stars: 1, nebula: "#50284c", ranges: ["#38283c", 70],
      blackHole: [390, 170, 70],
    },
  },
];

/** @type {View[]} */
export const JUNGLE_VIEWS = [
  {
    from: [-650, 693, 175], toward: [30, 10], horizon: 440, visibility: 2100,
    sun: [0.9, 0.3], sunlight: rgb("#ffc488", 4), skylight: rgb("#98a0c8", 1.5),
    sky: {
      air: ["#e8a070", "#a0607c", "#3c3c74", "#1c2450"], sun: [690, 310, 24], clouds: ["#64486c", "#ffb088"],
      ranges: ["#7c5470", 80], plume: [378, 345],
    },
  },
  {
    from: [1160, -415, 170], toward: [500, -240], horizon: 380, visibility: 2400,
    sun: [-1.7, 0.6], sunlight: rgb("#fff0d0", 2.8), skylight: rgb("#90b4d8", 1.2),
    sky: {
      air: ["#a8ccd8", "#5898cc", "#28589c"], clouds: ["#88a4c8", "#ffffff"], ranges: ["#5c8cb0", 70],
      sisters: [["desert", 620, 130, 84]],
    },
  },
];

/** @type {View[]} */
export const DESERT_VIEWS = [
  {
    from: [-455, 170, 290], toward: [-385, -300], horizon: 225, visibility: 2500,
    sun: [-1.5, 0.48], sunlight: rgb("#ffe0b4", 2.8), skylight: rgb("#8894c0", 1),
    sky: {
      air: ["#e4c098", "#88a4bc", "#3c6ca4"], clouds: ["#b0a4b0", "#fff0dc"], ranges: ["#a88078", 50],
      sisters: [["ice", 640, 84, 50]],
    },
  },
  {
    from: [-90, 900, 150], toward: [0, 0], horizon: 420, visibility: 2100,
    sun: [-0.9, 0.26], sunlight: rgb("#ffac68", 3.8), skylight: rgb("#8880b4", 1.2),
    sky: {
      air: ["#f09858", "#b0505c", "#48306c", "#181c48"], stars: 0.6, sun: [130, 330, 30], ranges: ["#944858", 60],
      sisters: [["hive", 580, 160, 88]],
    },
  },
];

/** @type {View[]} */
export const ICE_VIEWS = [
  {
    from: [170, 370, 100], toward: [-30, 0], horizon: 500, visibility: 2000,
    sun: [-1.5, 0.4], sunlight: rgb("#b4d0ff", 2), skylight: rgb("#5890b0", 0.9),
    sky: { air: ["#28587c", "#102448", "#070c24"], stars: 1, aurora: true, ranges: ["#183454", 70] },
  },
  {
    from: [365, -105, 165], toward: [660, 165], horizon: 380, visibility: 2100,
    sun: [-1.3, 0.36], sunlight: rgb("#ffc498", 3.6), skylight: rgb("#88a0d0", 1.4),
    sky: {
      air: ["#e8b8a8", "#8888bc", "#284080"], sun: [110, 230, 20], clouds: ["#7878a8", "#ffd8c4"],
      ranges: ["#8080b0", 90], sisters: [["rock", 590, 120, 70]],
    },
  },
];

/** @type {View[]} */
export const HIVE_VIEWS = [
  {
    from: [440, 365, 350], toward: [0, 0], horizon: 340, visibility: 1900,
    sun: [0.9, 0.5], sunlight: rgb("#ffd8b0", 3.6), skylight: rgb("#9890b8", 1.6),
    sky: {
      air: ["#a04c24", "#3c1428", "#120a1c"], stars: 0.8, nebula: "#48204c", ranges: ["#50201c", 70],
      blackHole: [520, 140, 50],
    },
  },
  {
    from: [-735, 170, 175], toward: [-480, -560], horizon: 420, visibility: 1600,
    sun: [-0.8, 0.35], sunlight: rgb("#ffd8a0", 3.4), skylight: rgb("#9088a8", 1.3),
    sky: {
      air: ["#d89440", "#64484c", "#14243c"], sun: [170, 310, 26], clouds: ["#50343c", "#f0a058"],
      ranges: ["#7c4830", 80], sisters: [["ice", 590, 150, 84]],
    },
  },
];
