// These run in the page. Most read the painter's own scene, right after each painting.

/** Gives `window.holdFrames(isHeld)`. */
export function letFramesBeHeld() {
  const [request, waiting] = [requestAnimationFrame, []];
  let holds = false;
  window.requestAnimationFrame = (callback) => (holds ? waiting.push(callback) : request(callback));
  window.holdFrames = (isHeld) => {
    holds = isHeld;
    if (!isHeld) waiting.splice(0).forEach((callback) => request(callback));
  };
}

/** Gives `window.painted()`, which waits for the next painting and tells where it put things. */
export async function attach() {
  // Builds differ in which module has what.
  const modules = await Promise.all([...document.querySelectorAll('link[rel="modulepreload"]')].map(({ href }) => import(href)));
  const { Scene, pose, AHEAD, CLIPPED, STEERED, Clock, quality } = Object.assign({}, ...modules);
  window.quality = quality;
  const [{ apply }, { at }] = [Scene.prototype, Clock.prototype];
  let scene, now;
  Scene.prototype.apply = function (...frame) {
    apply.apply((scene = this), frame);
  };
  Clock.prototype.at = function (time) {
    return (now = at.call(this, time));
  };
  window.steeredPlace = () => scene?.answering[STEERED] && pose(scene.answering[STEERED], now)[0];
  // From the end, which spares the page a walk through all the stencils.
  const find = (shape) => (shape.flags & CLIPPED && shape.width > 1000 ? shape : shape.children.reduceRight((found, child) => found ?? find(child), null));
  window.painted = async () => {
    const time = await new Promise(requestAnimationFrame);
    const area = scene && find(scene.root);
    const camera = area?.opacity ? area.children[0] : undefined;
    // An older build has no group for what is ahead.
    const traffic = camera?.children.find(({ flags }) => flags & AHEAD) ?? camera;
    const ships = traffic?.children.filter((shape) => shape.position.length > 2 && shape.children.length) ?? [];
    const inPixels = (shape, ahead = 0) => pose(shape, now + ahead).slice(0, 2).map((length) => length * area.scale);
    return { time, camera: camera && inPixels(camera), ships: new Map(ships.map((ship) => [ship, inPixels(ship, scene.ahead)])) };
  };
}

/** The gaps between frames in ms, the ships in each, and every speed in pixels a second that one had from frame to frame. */
export async function watchFrames(seconds) {
  const [gaps, crowds, speeds] = [[], [], []];
  let last = await window.painted();
  for (const end = last.time + seconds * 1000; last.time < end; ) {
    const next = await window.painted();
    gaps.push(next.time - last.time);
    if (next.camera) crowds.push(next.ships.size + 1);
    for (const [ship, [x, y]] of next.ships) {
      const before = last.ships.get(ship);
      if (before) speeds.push((Math.hypot(x - before[0], y - before[1]) * 1000) / gaps.at(-1));
    }
    last = next;
  }
  return { gaps, crowds, speeds };
}

/** In ms: from the last key or finger until a painting has the steered shape 2 units on. */
export async function timeSteering() {
  const [before, began, listening] = [window.steeredPlace(), performance.now(), new AbortController()];
  let pushed;
  for (const type of ["keydown", "pointerdown", "pointermove"]) addEventListener(type, ({ timeStamp }) => (pushed = timeStamp), listening);
  const hasMoved = () => pushed && Math.abs(window.steeredPlace() - before) >= 2;
  while (!hasMoved() && performance.now() - began < 1000) await window.painted();
  listening.abort();
  return hasMoved() ? performance.now() - pushed : null;
}

/** How many paintings after the next pointer move it takes until a hull is turned that way. */
export async function countAimFrames() {
  const [pen, angles] = [CanvasRenderingContext2D.prototype, []];
  const { setTransform } = pen;
  const event = await new Promise((resolve) => addEventListener("pointermove", resolve, { once: true }));
  const { ratio } = window.quality;
  const { offsetLeft = 0, offsetTop = 0 } = document.querySelector("#pane") ?? {};
  pen.setTransform = function (a, b, c, d, x, y) {
    if (b) angles.push(Math.atan2(b, a) - Math.atan2((event.clientY - offsetTop) * ratio - y, (event.clientX - offsetLeft) * ratio - x));
    setTransform.call(this, a, b, c, d, x, y);
  };
  let frames = 0;
  while (frames < 60 && !angles.some((error) => Math.abs(error) < 1e-6)) frames += Boolean(await window.painted());
  pen.setTransform = setTransform;
  return frames;
}
