// The most that a sketch can do to a server without being stopped.

const busy = "function draw() { for (let i = 0; i < 2e6; i++); }";
const churning = "function draw() { for (let i = 0; i < 12; i++) new Array(2e5).fill(i) }";
const copying = "const bytes = new Uint8Array(14e6); function draw() { for (let i = 0; i < 20; i++) bytes.copyWithin(1, 0) }";
const scattering = `function setup() { createCanvas(600, 400) }
  function draw() { background(0); for (let i = 0; i < 19000; i++) circle(random(600), random(400), random(9)) }`;
const piling = "function draw() { for (let i = 0; i < 90; i++) { text(`${random()}`.repeat(80), random(99), 9); print(random()) } }";
/** Each frame is just too light for its thread to lose its priority. */
const sly = "function draw() { for (let i = 0; i < 3e4; i++); }";

export const WORST = [busy, busy, churning, copying, scattering, scattering, piling, sly, sly, sly];
