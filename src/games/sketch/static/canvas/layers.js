// Paints one layer's commands.

import * as kinds from "./commands.js";
import { CAPS, FINE, JOINS } from "./commands.js";
import * as figures from "./figures.js";
import { ownPicture, paintPicture, sheetPicture } from "./pictures.js";
import { cssOf, FIRST_STYLE } from "./style.js";
import { fontOf, text } from "./text.js";

/** @import { Command } from "./decode.js" */
/** @import { Pen, Style } from "./style.js" */

/**
 * @typedef {object} Setting Where and how a layer is painted.
 * @property {number[]} box The sketch's canvas on the pen's: left, top, width and height.
 * @property {number} scale The pen's pixels to one of the sketch's.
 * @property {(name: string) => HTMLImageElement | ImageBitmap | null | undefined} imageFile
 * @property {(color: number) => number} backdrop Gives the colour to show for a background.
 */

/** @type {Record<number, (pen: Pen, style: Style, numbers: number[], text: string) => void>} */
const PAINTERS = {
  [kinds.TRANSLATE]: (pen, _style, [x, y]) => pen.translate(x, y),
  [kinds.ROTATE]: (pen, _style, [angle]) => pen.rotate(angle / FINE),
  [kinds.SCALE]: (pen, _style, [x, y]) => pen.scale(x / FINE, y / FINE),
  [kinds.SHEAR]: (pen, _style, [x, y]) => pen.transform(1, y / FINE, x / FINE, 1, 0, 0),
  [kinds.FILL]: (pen, style, [color]) => {
    style.fill = color;
    pen.fillStyle = cssOf(color);
  },
  [kinds.STROKE]: (pen, style, [color]) => {
    style.stroke = color;
    pen.strokeStyle = cssOf(color);
  },
  [kinds.WEIGHT]: (pen, style, [weight]) => {
    style.weight = weight;
    pen.lineWidth = weight;
  },
  [kinds.CORNERS]: (pen, _style, [cap, join]) => Object.assign(pen, { lineCap: CAPS[cap], lineJoin: JOINS[join] }),
  [kinds.SMOOTH]: (pen, _style, [isSmooth]) => Object.assign(pen, { imageSmoothingEnabled: Boolean(isSmooth) }),
  [kinds.TINT]: (_pen, style, [tint]) => Object.assign(style, { tint }),
  [kinds.FONT]: (_pen, style, numbers, name) => Object.assign(style, fontOf(numbers, name)),
  [kinds.LAYOUT]: (_pen, style, [align, baseline, leading, breaksWords]) => {
    Object.assign(style, { align, baseline, leading, breaksWords });
  },
  [kinds.RECT]: figures.rect,
  [kinds.ROUNDED]: figures.rounded,
  [kinds.ELLIPSE]: figures.ellipse,
  [kinds.ARC]: figures.arc,
  [kinds.LINE]: figures.line,
  [kinds.POINT]: figures.point,
  [kinds.MOVE_TO]: figures.moveTo,
  [kinds.LINE_TO]: figures.lineTo,
  [kinds.CURVE_TO]: figures.curveTo,
  [kinds.END_PATH]: figures.endPath,
  [kinds.TEXT]: text,
  [kinds.TEXT_BOX]: text,
};

/**
 * It leaves the pen as it found it, whatever the commands.
 * @type {(pen: Pen, commands: Command[], setting: Setting) => void}
 */
export function paintLayer(pen, commands, setting) {
  /** @type {Style[]} The style in force is the last. */
  const styles = [];
  begin(pen, styles, setting);
  for (const command of commands) {
    const { kind } = command;
    const style = styles[styles.length - 1];
    if (kind in PAINTERS) PAINTERS[kind](pen, style, command.numbers, command.text);
    else if (kind === kinds.PUSH) save(pen, styles, style);
    else if (kind === kinds.POP) unwind(pen, styles, Math.max(1, styles.length - 1));
    else if (kind === kinds.RESET) begin(pen, styles, setting);
    else if (kind === kinds.RESET_MATRIX) place(pen, setting);
    else if (kind === kinds.BACKGROUND) paintBackground(pen, command, setting);
    else if (kind === kinds.IMAGE || kind === kinds.PIXELS) paintImage(pen, style, command, setting);
  }
  unwind(pen, styles, 0);
}

/** @type {(pen: Pen, styles: Style[], setting: Setting) => void} */
function begin(pen, styles, setting) {
  unwind(pen, styles, 0);
  save(pen, styles, FIRST_STYLE);
  place(pen, setting);
  Object.assign(pen, { fillStyle: "white", strokeStyle: "black", lineWidth: 1, lineCap: CAPS[0], lineJoin: JOINS[0] });
}

/** @type {(pen: Pen, styles: Style[], style: Style) => void} */
function save(pen, styles, style) {
  pen.save();
  styles.push({ ...style });
}

/** @type {(pen: Pen, styles: Style[], depth: number) => void} */
function unwind(pen, styles, depth) {
  for (; styles.length > depth; styles.pop()) pen.restore();
}

/** @type {(pen: Pen, setting: Setting) => void} */
function place(pen, { box: [left, top], scale }) {
  pen.setTransform(scale, 0, 0, scale, left, top);
}

/** @type {(pen: Pen, command: Command, setting: Setting) => void} */
function paintBackground(pen, { numbers: [color] }, { box: [left, top, width, height], backdrop }) {
  pen.save();
  pen.resetTransform();
  pen.fillStyle = cssOf(backdrop(color));
  pen.fillRect(left, top, width, height);
  pen.restore();
}

/** @type {(pen: Pen, style: Style, command: Command, setting: Setting) => void} */
function paintImage(pen, style, { kind, numbers, text: source }, { imageFile }) {
  const picture = kind === kinds.IMAGE ? sheetPicture(source, imageFile) : ownPicture(source);
  const { imageSmoothingEnabled } = pen;
  if (kind === kinds.PIXELS) pen.imageSmoothingEnabled = false;
  if (picture) paintPicture(pen, style, numbers, picture);
  pen.imageSmoothingEnabled = imageSmoothingEnabled;
}
