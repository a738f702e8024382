// Names of p5.js that we lack, and that only decorate. The author is told, and the game goes on without them.

import { warn } from "./news.js";

export const [ADD, BLEND, MULTIPLY, SCREEN, BLUR] = ["lighter", "source-over", "multiply", "screen", "blur"];

export const blendMode = () => warn("lacking", "blendMode");
export const filter = () => warn("lacking", "filter");

/** Sketches use it for shadows and dashes. */
export const drawingContext = new Proxy({}, {
  get: () => () => warn("lacking", "drawingContext"),
  set() {
    warn("lacking", "drawingContext");
    return true;
  },
});
