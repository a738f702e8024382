// Checks what a page really paints: every text is large enough, whole, and clear of the others.

import assert from "node:assert/strict";

/** Runs in the page before the painter, and notes each text that goes onto any canvas. */
export function noteTexts() {
  const texts = (window.paintedTexts = new Map());
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    texts.delete(this.canvas);
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { a, e, f } = this.getTransform();
    const ink = this.measureText(text);
    if (!texts.has(this.canvas)) texts.set(this.canvas, []);
    texts.get(this.canvas).push({
      text,
      size: this.font.match(/([\d.]+)px/)[1] * a,
      left: e + (x - ink.actualBoundingBoxLeft) * a,
      right: e + (x + ink.actualBoundingBoxRight) * a,
      top: f + (y - ink.actualBoundingBoxAscent) * a,
      bottom: f + (y + ink.actualBoundingBoxDescent) * a,
    });
    fillText.call(this, text, x, y);
  };
}

async function survey() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const controls = [...document.querySelectorAll("#controls > *, main :is(h1, h2, p, button, input[aria-label])")].map((control) => ({
    ...control.getBoundingClientRect().toJSON(),
    text: control.ariaLabel ?? control.textContent,
    size: control.matches(".bare") ? Infinity : parseFloat(getComputedStyle(control).fontSize),
    overflows: control.matches("#controls > *") && control.scrollHeight > control.clientHeight + 1,
  }));
  const canvases = [...window.paintedTexts];
  window.paintedTexts.clear();
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    layers: [
      { width: innerWidth, height: innerHeight, texts: controls },
      ...canvases.map(([{ width, height }, texts]) => ({ width, height, texts })),
    ],
  };
}

const overlap = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

/** `moving` matches the labels of things in the world, which pass each other and leave the screen. */
export async function assertFits(page, state, moving = /^$/) {
  const { scrolls, layers } = await page.evaluate(survey);
  const where = `in ${state} at ${page.viewportSize().width}`;
  assert.ok(!scrolls, `The page scrolls ${where}`);
  assert.ok(layers.flatMap((layer) => layer.texts).length > 4, `Hardly anything is painted ${where}`);
  for (const { width, height, texts } of layers) {
    for (const { text, size, overflows } of texts) {
      assert.ok(size >= 11.99, `"${text}" is ${size} px ${where}`);
      assert.ok(!text.endsWith("…") && !overflows, `"${text}" is cut off ${where}`);
    }
    const fixed = texts.filter(({ text }) => text && !moving.test(text));
    for (const [index, box] of fixed.entries()) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `"${box.text}" is outside ${where}`);
      assert.equal(fixed.slice(index + 1).find((other) => overlap(box, other))?.text, undefined, `"${box.text}" is overlapped ${where}`);
    }
  }
}
