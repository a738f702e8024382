// Turns the four numbers that place a shape, in whichever mode is on, into those of its command.

import { CENTER, CORNER, CORNERS, RADIUS } from "./constants.js";
import { write4 } from "./output.js";
import { pen } from "./pen.js";

/**
 * An ellipse is written by its middle and its size.
 * @type {(command: number, a: number, b: number, c: number, d: number) => void}
 */
export function writeOval(command, a, b, c, d) {
  const mode = pen.ellipseMode;
  if (mode === CENTER) write4(command, a, b, c, d);
  else if (mode === RADIUS) write4(command, a, b, 2 * c, 2 * d);
  else if (mode === CORNERS) write4(command, a / 2 + c / 2, b / 2 + d / 2, c - a, d - b);
  else write4(command, +a + c / 2, +b + d / 2, c, d);
}

/**
 * A rectangle is written by a corner and its size.
 * @type {(command: number, mode: string, a: number, b: number, c: number, d: number) => void}
 */
export function writeBox(command, mode, a, b, c, d) {
  if (mode === CORNER) write4(command, a, b, c, d);
  else if (mode === CENTER) write4(command, a - c / 2, b - d / 2, c, d);
  else if (mode === CORNERS) write4(command, a, b, c - a, d - b);
  else write4(command, a - c, b - d, 2 * c, 2 * d);
}
