// Checks what a page really paints: every text is large enough, whole, and clear of the others.

import assert from "node:assert/strict";

/** Runs in the page before the painter, and notes each text on its two canvases, also those that get there by a copy. */
export function noteTexts() {
  const texts = new WeakMap();
  const pane = () => document.querySelector("#pane");
  let standing;
  window.standingTexts = () => texts.get(standing) ?? [];
  window.paintedTexts = () => {
    const { offsetLeft: x, offsetTop: y, offsetWidth } = pane() ?? {};
    const inWindow = ({ left, right, top, bottom, ...rest }) => ({ ...rest, left: left + x, right: right + x, top: top + y, bottom: bottom + y });
    return [...((offsetWidth && texts.get(pane())) || []).map(inWindow), ...window.standingTexts()];
  };
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...given) {
      const result = original.apply(this, given);
      note(this, given, result);
      return result;
    };
  };
  const add = (pen, { size, left, right, top, bottom, ...rest }, x, y) => {
    const { a, e, f } = pen.getTransform();
    const box = { left: e + (x + left) * a, right: e + (x + right) * a, top: f + (y + top) * a, bottom: f + (y + bottom) * a };
    texts.set(pen.canvas, [...(texts.get(pen.canvas) ?? []), { ...rest, ...box, size: size * a }]);
  };
  after(OffscreenCanvas.prototype, "transferToImageBitmap", (canvas, _, copy) => {
    const isCropped = ({ left, right, top, bottom }) => left < 0 || top < 0 || right > copy.width || bottom > copy.height;
    // A ship's badge is its rank alone on a square copy of its own.
    const isBadge = (text) => text.isBadge || (text.text.length <= 2 && copy.width === copy.height && texts.get(canvas).length === 1);
    texts.set(copy, texts.get(canvas)?.map((text) => ({ ...text, overflows: text.overflows || isCropped(text), isBadge: isBadge(text) })));
    texts.delete(canvas);
  });
  after(HTMLCanvasElement.prototype, "transferControlToOffscreen", (canvas, _, layer) => (standing = layer));
  // Each painting begins so.
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) after(prototype, "getContext", (canvas) => texts.delete(canvas));
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    after(prototype, "drawImage", (pen, [copy, x, y]) => texts.get(copy)?.forEach((text) => add(pen, text, x, y)));
    after(prototype, "fillText", (pen, [text, x, y]) => {
      const ink = pen.measureText(text);
      const box = { left: -ink.actualBoundingBoxLeft, right: ink.actualBoundingBoxRight, top: -ink.actualBoundingBoxAscent, bottom: ink.actualBoundingBoxDescent };
      add(pen, { text, size: pen.font.match(/([\d.]+)px/)[1], ...box }, x, y);
    });
  }
}

async function survey() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const isForFingers = matchMedia("(pointer: coarse)").matches;
  const controls = [...document.querySelectorAll("#controls > *, #corner, main :is(h1, h2, p, button, input[aria-label])")].filter((control) => control.checkVisibility()).map((control) => ({
    ...control.getBoundingClientRect().toJSON(),
    text: control.ariaLabel ?? control.textContent.trim(),
    size: control.matches(".bare") ? Infinity : parseFloat(getComputedStyle(control).fontSize),
    isHardToHit: isForFingers && control.matches("a, button, input") && Math.min(control.offsetWidth, control.offsetHeight) < 40,
    overflows: control.matches("#controls > *, button") && control.scrollHeight > control.clientHeight + 1,
  }));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    layers: [controls, window.paintedTexts()],
  };
}

const overlap = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

/** `moving` matches the labels of things in the world, which like ships' badges pass each other and leave the screen. */
export async function assertFits(page, state, moving = /^$/) {
  const { scrolls, layers } = await page.evaluate(survey);
  const { width, height } = page.viewportSize();
  const where = `in ${state} at ${width}`;
  assert.ok(!scrolls, `The page scrolls ${where}`);
  assert.ok(layers.flat().length > 4, `Hardly anything is painted ${where}`);
  for (const texts of layers) {
    for (const { text, size, overflows, isHardToHit } of texts) {
      assert.ok(!isHardToHit, `"${text}" is too small for a finger ${where}`);
      assert.ok(size >= 11.99, `"${text}" is ${size} px ${where}`);
      assert.ok(!text.endsWith("…") && !overflows, `"${text}" is cut off ${where}`);
    }
    const fixed = texts.filter(({ text, isBadge }) => text && !isBadge && !moving.test(text));
    for (const [index, box] of fixed.entries()) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `"${box.text}" is outside ${where}`);
      assert.equal(fixed.slice(index + 1).find((other) => overlap(box, other))?.text, undefined, `"${box.text}" is overlapped ${where}`);
    }
  }
}
