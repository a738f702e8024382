// p5.js's constants, with the values that its version 1 gives them.

export const PI = Math.PI;
export const HALF_PI = PI / 2;
export const QUARTER_PI = PI / 4;
export const TWO_PI = 2 * PI;
export const TAU = TWO_PI;
export const DEGREES = "degrees";
export const RADIANS = "radians";

export const CORNER = "corner";
export const CORNERS = "corners";
export const RADIUS = "radius";
export const CENTER = "center";
export const LEFT = "left";
export const RIGHT = "right";
export const TOP = "top";
export const BOTTOM = "bottom";
export const BASELINE = "alphabetic";

export const CLOSE = "close";
export const OPEN = "open";
export const CHORD = "chord";
export const PIE = "pie";
export const POINTS = 0;
export const LINES = 1;
export const TRIANGLES = 4;
export const TRIANGLE_STRIP = 5;
export const TRIANGLE_FAN = 6;
export const QUADS = "quads";
export const ROUND = "round";
export const SQUARE = "butt";
export const PROJECT = "square";
export const BEVEL = "bevel";
export const MITER = "miter";

export const RGB = "rgb";
export const HSB = "hsb";
export const HSL = "hsl";

export const NORMAL = "normal";
export const ITALIC = "italic";
export const BOLD = "bold";
export const BOLDITALIC = "bold italic";
export const WORD = "WORD";
export const CHAR = "CHAR";

export const P2D = "p2d";
export const ARROW = "default";
export const CROSS = "crosshair";
export const HAND = "pointer";
export const MOVE = "move";
export const TEXT = "text";
export const WAIT = "wait";
export const LABEL = "label";
export const FALLBACK = "fallback";

export const BACKSPACE = 8;
export const TAB = 9;
export const ENTER = 13;
export const RETURN = 13;
export const SHIFT = 16;
export const CONTROL = 17;
export const ALT = 18;
export const OPTION = 18;
export const ESCAPE = 27;
export const LEFT_ARROW = 37;
export const UP_ARROW = 38;
export const RIGHT_ARROW = 39;
export const DOWN_ARROW = 40;
export const DELETE = 46;
