// The real p5.js judges our names, and whole games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { start } from "./harness.js";
import { Referee } from "./referee.js";

const game = await start();
const referee = await Referee.start(game);
after(() => game.stop());

/** The share of a picture's pixels that may differ. */
const TOLERANCE = 0.001;

/** Each is drawn on a grey canvas of 200 x 200. */
const DRAWINGS = {
  "rectangles in each mode": `rect(10, 10, 40, 30); rect(90, 40, -30, -30); square(110, 10, 30, 8); rect(150, 10, 40, 40, 20, 10, 0, 30);
    rectMode(CENTER); rect(40, 90, 50, 30, 6); rectMode(RADIUS); square(110, 90, 20); rectMode(CORNERS); rect(190, 70, 150, 120);
    rectMode(CORNER); rect(20, 140, 40)`,
  "ellipses in each mode": `ellipse(30, 30, 50, 30); ellipse(90, 30, 40); circle(150, 30, -40); ellipseMode(CORNER); ellipse(10, 70, 60, 30);
    ellipseMode(RADIUS); circle(120, 90, 25); ellipseMode(CORNERS); ellipse(190, 190, 100, 140)`,
  "arcs": `strokeWeight(3); arc(35, 35, 55, 55, 0, PI + QUARTER_PI); arc(100, 35, 60, 40, 1, 5, OPEN); arc(165, 35, 40, 60, -1, 3, CHORD);
    arc(35, 110, 60, 60, 0.5, TAU - 0.5, PIE); arc(100, 110, 50, 50, 0, TWO_PI); arc(165, 110, 50, 50, HALF_PI, HALF_PI);
    angleMode(DEGREES); arc(100, 170, 120, 40, 200, 45, PIE); angleMode(RADIANS)`,
  "lines and points": `line(10, 10, 190, 30); strokeWeight(16); stroke("navy"); line(20, 50, 80, 50); strokeCap(SQUARE); line(20, 80, 80, 80);
    strokeCap(PROJECT); line(20, 110, 80, 110); strokeCap(ROUND); point(120, 60); point(createVector(160, 60)); noFill();
    [MITER, BEVEL, ROUND].forEach((join, at) => { strokeJoin(join); triangle(25 + 62 * at, 180, 40 + 62 * at, 150, 55 + 62 * at, 180) });
    noStroke(); line(0, 0, 200, 200); fill(0); quad(110, 90, 190, 85, 170, 120, 120, 125)`,
  "paths": `strokeWeight(2); const shape = (kind, x, y, mode) => { beginShape(kind); for (const [a, b] of [[0, 0], [30, 5], [5, 25], [40, 30], [10, 45], [45, 48]]) vertex(x + a, y + b); endShape(mode) };
    shape(undefined, 3, 3); shape(undefined, 53, 3, CLOSE); shape(LINES, 103, 3); shape(TRIANGLES, 153, 3); shape(TRIANGLE_STRIP, 3, 70);
    shape(QUADS, 103, 70); beginShape(TRIANGLE_FAN); vertex(80, 170); for (let at = 0; at < 5; at++) vertex(80 + 25 * cos(at), 170 - 25 * sin(at)); endShape();
    strokeWeight(8); shape(POINTS, 150, 70)`,
  "curves": `strokeWeight(3); bezier(10, 10, 90, 0, 0, 80, 80, 70); curve(0, 300, 110, 20, 190, 60, 100, 300);
    beginShape(); vertex(10, 100); bezierVertex(90, 90, 90, 150, 40, 150); endShape(CLOSE); beginShape(); vertex(10, 150); quadraticVertex(0, 220, 80, 170); endShape();
    beginShape(); for (const [x, y] of [[110, 190], [110, 190], [120, 110], [160, 170], [190, 100], [190, 100]]) curveVertex(x, y); endShape()`,
  "colours in each form": `noStroke(); [[80], [0, 90], [255, 0, 90], [300, -5, 0, 120], ["Tomato"], ["#0f0"], ["#0000ff80"], ["rgb(10%, 60%, 90%)"], ["rgba(200, 0, 200, 0.5)"],
    ["hsl(100, 80%, 30%)"], ["hsb(20, 90%, 90%)"], [[0, 90, 90]], [color(250, 200, 0)], ["no colour"], [lerpColor(color("red"), color(0, 0, 255), 0.4)]]
    .forEach((values, at) => { fill(...values); square(40 * (at % 5), 40 * floor(at / 5), 40) });
    const faint = color("black"); faint.setAlpha(90); faint.setRed(200); fill(faint); square(0, 120, 40);
    colorMode(HSB); fill(200, 80, 70); square(40, 120, 40); fill(30); square(80, 120, 40); fill(lerpColor(color(340, 90, 90), color(60, 90, 90), 0.5)); square(120, 120, 40);
    colorMode(HSL, 1); fill(0.7, 0.9, 0.4, 0.8); square(160, 120, 40); colorMode(RGB, 10, 20, 30); fill(10, 10, 0); square(0, 160, 40)`,
  "transforms": `push(); translate(50, 50); rotate(0.5); scale(2, 0.8); fill("red"); rect(-10, -10, 30, 30); pop(); rect(5, 150, 30, 30);
    push(); shearX(0.4); rect(100, 10, 40, 40); resetMatrix(); shearY(0.3); rect(150, 40, 30, 30); pop();
    translate(100, 120); scale(40); strokeWeight(0.1); circle(0.5, 0.5, 1.234); background(0, 0, 255, 40)`,
  "clearing": `circle(50, 50, 80); clear(); fill("green"); circle(120, 120, 90); resizeCanvas(200, 200); circle(60, 140, 50)`,
  "text": `text("Plain", 5, 15); textSize(24); text(12.5, 60, 25); fill("red"); textStyle(BOLD); text("Æø", 130, 25); textStyle(ITALIC); textFont("serif");
    text("two\\nlines", 5, 60); textStyle(BOLDITALIC); stroke(0); textFont("monospace", 20); textLeading(40); text("far\\napart", 100, 60);
    textStyle(NORMAL); noStroke(); textLeading(20);
    [[LEFT, TOP], [CENTER, CENTER], [RIGHT, BOTTOM], [LEFT, BASELINE]].forEach((way, at) => { textAlign(...way); text("A\\nbc", 10 + 55 * at, 155) })`,
  "text in a box": `textSize(14); const words = "one two three four five six seven eight"; text(words, 5, 5, 90, 50); text(words, 105, 15, 90);
    textAlign(CENTER, CENTER); text("in the middle of it", 0, 90, 100, 60); rectMode(CENTER); textAlign(RIGHT, BOTTOM); text("at the end", 150, 120, 60, 60);
    rectMode(CORNER); textAlign(LEFT, TOP); textWrap(CHAR); text("unbreakableword and more", 5, 160, 80, 40); textWrap(WORD)`,
};

/** Each must have the same value on both sides, to nine digits. */
const VALUES = `abs(-2); ceil(1.2); floor(-1.2); round(2.5); round(2.346, 2); sq(3); sqrt(2); pow(2, 0.5); exp(1); log(5); fract(2.75);
  min(3, 1, 2); max([3, 9, 2]); constrain(12, 0, 10); map(5, 0, 10, 100, 0); map(50, 0, 10, 0, 1, true); lerp(2, 4, 0.3); norm(3, 2, 6);
  dist(1, 2, 4, 6); dist(1, 2, 3, 4, 6, 9); mag(3, 4); radians(90); degrees(1); sin(1); cos(1); tan(1); asin(0.5); acos(0.5); atan(2); atan2(1, -2);
  angleMode(DEGREES); sin(30); atan2(1, 1); createVector(1, 1).heading(); createVector(2, 0).rotate(30).array(); p5.Vector.fromAngle(1).heading(); angleMode(RADIANS) && 0;
  randomSeed(99); random(); random(10); random(9, 3); random(["a", "b", "c"]); shuffle([1, 2, 3, 4, 5]); Number.isFinite(randomGaussian(5, 2));
  noiseSeed(3); noise(1.3); noise(4.2, -7.7); noise(0.3, 9.1, 2.6); noiseDetail(2, 0.7); noise(5.5, 1.25);
  int("12.7"); int(-3.9); int(["1", true]); float("1.5"); str(12); boolean("TRUE"); char(65); unchar("a"); trim(" a "); nf(7, 3); nf(-1.256, 2, 2); nfc(1234567.821, 1);
  join([1, 2], "-"); split("a b", " "); concat([1], [2]); reverse([1, 2]); sort([10, 9, 2]); append([1], 2); shorten([1, 2]); splice([1, 2], [7, 8], 1); subset([1, 2, 3], 1, 1);
  red("orange"); green(color(1, 2, 3)); blue([4, 5, 6]); alpha(color(0, 51)); hue("orange"); saturation("tan"); brightness("tan"); lightness("tan"); color(1, 2, 3).levels; color("red").toString();
  createVector(1, 2).add(3, 4).sub([1, 1]).mult(2).div(4).array(); createVector(3, 4).limit(2).array(); createVector(3, 4).setMag(10).magSq(); createVector().normalize().array();
  createVector(1, 2).lerp(createVector(5, 5), 0.5).array(); createVector(1, 0).angleBetween(createVector(0, -1)); createVector(1, 2).dot(3, 4); createVector(1, 2).equals(1, 2);
  p5.Vector.sub(createVector(5, 5), createVector(1, 2)).array(); p5.Vector.dist(createVector(5, 5), createVector(1, 2)); createVector(1, -1).reflect(createVector(0, 2)).array();
  createVector(1, 2).cross(createVector(3, 4)).z; createVector(3, 4).setHeading(1).array(); createVector(1, 2).toString();
  textSize(); textLeading(); textAlign(); textStyle(); textFont(); abs(textWidth("The quick brown fox") / 110 - 1) < 0.15; abs(textAscent() - 11) < 2; abs(textDescent() - 3) < 2;
  width; height; frameCount; keyIsPressed; isKeyPressed; key; keyCode; keyIsDown(32); mouseX; mouseY; pmouseX; pmouseY; winMouseX; winMouseY; mouseIsPressed; mouseButton; touches;
  [windowWidth, windowHeight, displayWidth, displayHeight, innerWidth, innerHeight, deltaTime, millis(), second(), minute(), hour(), day(), month(), year(), pixelDensity()].map(Number.isFinite);
  [cursor(HAND), noCursor(), describe("It"), describeElement("A", "b"), smooth(), noSmooth(), tint(9), noTint(), imageMode(CORNER), typeof focused].length;
  typeof fullscreen; typeof window; typeof image; typeof loadImage; typeof loadFont; typeof alert; typeof console; typeof print`;

const RUNNING = `let redraws = 0;
  function setup() {
    createCanvas(200, 200); pixelDensity(DENSITY); setFrameRate(30); console.log(getTargetFrameRate(), isLooping(), typeof getFrameRate()); frameRate(60); noLoop(); console.log("ready 200 200");
    clearTimeout(setTimeout(() => console.log("never"), 1));
    const timer = setInterval(() => { redraws < 2 ? redraw() : (clearInterval(timer), loop()); redraws++ }, 300);
  }
  function draw() {
    background(255); fill(0); rect(0, 0, 20 * frameCount, 50); console.log(frameCount, isLooping());
    if (frameCount === 6) { noLoop(); console.log("drawn"); }
  }`;

const namesIn = (file) => readFileSync(`src/games/sketch/${file}`, "utf8").replace(/^#.*|\(\S*\)/gm, "").trim().split(/\s+/);
const sketchOf = (lines) => `function setup() { createCanvas(200, 200) }\nfunction draw() { background(200); ${lines} }`;

async function assertAlike(context, source, options) {
  const { differing, inked, save } = await referee.compare(source, { tolerance: TOLERANCE, ...options });
  context.diagnostic(`${differing} of the pixels differ`);
  if (differing > TOLERANCE) await save(context.name.replace(/.*: /, "").replaceAll(" ", "-"));
  assert.ok(differing <= TOLERANCE && inked > 10 * TOLERANCE, `${differing} differ, of ${inked} inked: see target/`);
}

for (const [name, lines] of Object.entries(DRAWINGS)) {
  test(`p5.js paints the same: ${name}`, (context) => assertAlike(context, sketchOf(lines)));
}

test("the referee notices a shape that is two pixels off", async () => {
  const { differing } = await referee.compare(sketchOf(`square(typeof showPodium === "function" ? 52 : 50, 50, 40)`));
  assert.ok(differing > TOLERANCE);
});

test("p5.js has the same numbers, lists and constants", async () => {
  const values = [...VALUES.split(/;\s+/), `[${namesIn("names.txt").filter((name) => /^[A-Z]/.test(name))}].map(String).map((it) => it.slice(0, 4))`];
  const show = `(value) => JSON.stringify(value?._renderer ? undefined : value, (_, it) => (typeof it === "number" ? +it.toFixed(9) : it))`;
  const groups = Array.from({ length: Math.ceil(values.length / 3) }, (_, at) => values.slice(3 * at, 3 * at + 3));
  const shown = (value) => (/^(angleMode|\w+Seed|noiseDetail)/.test(value) ? `(${value}, 0)` : `show(${value})`);
  const lines = groups.map((group) => `console.log([${group.map(shown)}].join(" | "));`);
  const { logs } = await referee.compare(`const show = ${show};\nfunction setup() { createCanvas(200, 200);\n${lines.join("\n")} }`);
  assert.equal(logs[0].length, groups.length);
  assert.deepEqual(...logs.map((log) => log.map((line, at) => `${groups[at].join(" | ").slice(0, 150)}: ${line}`)));
});

test("p5.js draws the same frames with noLoop, redraw and timers", async () => {
  const { logs, differing } = await referee.compare(RUNNING, { isInLockstep: false, tolerance: 0.01 });
  assert.deepEqual(logs[0], logs[1]);
  assert.ok(differing < 0.01 && logs[0].length === 7, `${differing} differ, after ${logs[0]}`);
});

for (const [name, turns] of Object.entries({
  breakout: [["ArrowLeft"], [], ["ArrowRight"], ["ArrowRight", "ArrowLeft"], ["ArrowRight"]],
  asteroids: [["a", "Space"], ["ArrowUp"], ["ArrowUp", "Space"], ["a"], ["Space"]],
  paint: [[[50, 60]], ["x", [200, 100]], [], ["Shift", "Y", [300, 150]]],
})) {
  const source = readFileSync(`tests/sketches/${name}.js`, "utf8");
  test(`p5.js ends a seeded game with the same picture: ${name}`, (context) => assertAlike(context, source, { turns, frames: 24 }));
}

test("each of p5.js's names is judged above, or is said to be lacking", async () => {
  const page = await game.browser.newPage();
  await page.addScriptTag({ path: "node_modules/p5/lib/p5.min.js" });
  const theirs = await page.evaluate(() => {
    const names = [];
    for (const name in new window.p5(() => {})) names.push(name);
    return names.filter((name) => !/^(_|setup$|draw$|preload$)/.test(name));
  });
  const [ours, lacking] = [namesIn("names.txt"), namesIn("lacking.txt")];
  assert.deepEqual(theirs.filter((name) => ours.includes(name) === lacking.includes(name)), []);
  const judged = [...Object.values(DRAWINGS), VALUES, RUNNING].join();
  const unjudged = theirs.filter((name) => ours.includes(name) && /^[a-z]/.test(name) && !new RegExp(`\\b${name}\\b`).test(judged));
  // A blank page has no storage for p5.js to use.
  assert.deepEqual(unjudged.sort(), ["clearStorage", "getItem", "removeItem", "storeItem"]);
});
