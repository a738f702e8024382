// The commands that a sketch's drawing is made of. ../../drawing/command.rs lists them in the same order.

// Places.
export const RESET = 0;
export const PUSH = 1;
export const POP = 2;
export const TRANSLATE = 3;
export const ROTATE = 4;
export const SCALE = 5;
export const SHEAR = 6;
export const RESET_MATRIX = 7;

// Styles.
export const FILL = 8;
export const STROKE = 9;
export const WEIGHT = 10;
export const CORNERS = 11;
export const FONT = 12;
export const LAYOUT = 13;
export const TINT = 14;
export const SMOOTH = 15;

// What is painted or heard.
export const BACKGROUND = 16;
export const RECT = 17;
export const ROUNDED = 18;
export const ELLIPSE = 19;
export const ARC = 20;
export const LINE = 21;
export const POINT = 22;
export const MOVE_TO = 23;
export const LINE_TO = 24;
export const CURVE_TO = 25;
export const END_PATH = 26;
export const TEXT = 27;
export const TEXT_BOX = 28;
export const IMAGE = 29;
export const PIXELS = 30;
export const SOUND = 31;

/** What follows is for one player. It never reaches a browser. */
export const LAYER = 32;

/** Angles and factors are multiplied by this, so that all numbers can be rounded like lengths. */
export const FINE = 256;

/** A colour is 0xRRGGBBAA. Until a sketch sets one, shapes and text have different ones. */
export const UNSET = -1;
export const NO_COLOR = 0;
export const WHITE = 0xffffffff;

// A command names each of these by its index.
export const CAPS = /** @type {const} */ (["round", "butt", "square"]);
export const JOINS = /** @type {const} */ (["miter", "bevel", "round"]);
export const FONT_STYLES = ["normal", "italic", "bold", "bold italic"];
export const ALIGNS = /** @type {const} */ (["left", "center", "right"]);
export const BASELINES = ["alphabetic", "top", "center", "bottom"];
export const ARC_MODES = [undefined, "open", "chord", "pie"];
