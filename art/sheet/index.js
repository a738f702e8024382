// Lays out all the art on one labelled sheet, for the docs.

import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

import { GlobalFonts } from "@napi-rs/canvas";

import {
  blankContext, PLANET_NAMES, readImage, readManifest, readSprites, reduced, saveCanvas,
} from "../pictures/assets.js";
import { still } from "../pictures/index.js";
import { posed } from "../pictures/stage.js";
import { FLEET } from "../sprites/ships/index.js";

/** @import { Canvas, Image, SKRSContext2D as Context } from "@napi-rs/canvas" */
/** @typedef {{label: string, draw: (context: Context, size: number) => void}} Cell Drawn around the origin. */
/** @typedef {{title: string, columns: number, cells: Cell[]}} Section */

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const FILE = inProject("docs/images/contact-sheet.webp");
const MAX_BYTES = 450_000;
const [WIDTH, MARGIN, GAP, TITLE_HEIGHT, LABEL_HEIGHT] = [1820, 26, 10, 58, 26];

/** @param {Section} section */
function measure({ columns, cells }) {
  const pitch = (WIDTH - 2 * MARGIN) / columns;
  return { pitch, height: TITLE_HEIGHT + Math.ceil(cells.length / columns) * (pitch + LABEL_HEIGHT) };
}

/** @param {string} label @param {Canvas | Image} image @returns {Cell} */
const imageCell = (label, image) => ({
  label,
  draw: (context, size) => context.drawImage(reduced(image, size), -size / 2, -size / 2, size, size),
});

/** @returns {Promise<Section[]>} */
async function gather() {
  const sprites = await readSprites();
  /** @param {string} name @returns {Cell} */
  const spriteCell = (name) => ({
    label: name,
    draw(context, size) {
      context.fillStyle = "#1c2138";
      context.beginPath();
      context.roundRect(-size / 2, -size / 2, size, size, 10);
      context.fill();
      const scale = Math.min(2, size / Math.max(...sprites.entries[name].size));
      posed(context, { at: [0, 0], scale }, () => sprites.draw(context, name, 0.3));
    },
  });
  const others = Object.keys(sprites.entries).filter((name) => !sprites.entries[name].engines);
  const ships = ["purple", "green"].flatMap((team) =>
    FLEET.map(([name]) => ({ ...spriteCell(`${name}-${team}`), label: name })),
  );
  const planets = PLANET_NAMES.map(async (name) => imageCell(name, await readImage(name)));
  const pictures = Object.entries(await readManifest("pictures.json")).map(async ([name, { layers }]) =>
    imageCell(name, await still(name, layers, sprites)),
  );
  return [
    { title: "Ships", columns: FLEET.length, cells: ships },
    { title: "Planets", columns: 5, cells: await Promise.all(planets) },
    { title: "Effects, artifacts and enemies", columns: 11, cells: others.map(spriteCell) },
    { title: "Pictures of the start screen", columns: 10, cells: await Promise.all(pictures) },
  ];
}

/** @param {Context} context @param {Section} section @param {number} top */
function drawSection(context, section, top) {
  const { pitch } = measure(section);
  Object.assign(context, { font: "26px Exo", textAlign: "left", fillStyle: "#eef1ff" });
  context.fillText(section.title, MARGIN + GAP / 2, top + TITLE_HEIGHT - 14);
  section.cells.forEach(({ label, draw }, index) => {
    const x = MARGIN + ((index % section.columns) + 0.5) * pitch;
    const y = top + TITLE_HEIGHT + Math.floor(index / section.columns) * (pitch + LABEL_HEIGHT) + pitch / 2;
    posed(context, { at: [x, y], scale: 1 }, () => draw(context, pitch - GAP));
    Object.assign(context, { font: "15px Exo", textAlign: "center", fillStyle: "#b8c0e0" });
    context.fillText(label.replaceAll("-", " "), x, y + pitch / 2 + 13, pitch - 4);
  });
}

export async function generate() {
  GlobalFonts.registerFromPath(inProject("static/style/exo-2-latin.woff2"), "Exo");
  const sections = await gather();
  const height = Math.ceil(sections.reduce((sum, section) => sum + measure(section).height, MARGIN));
  const context = blankContext(WIDTH, height);
  context.fillStyle = "#070917";
  context.fillRect(0, 0, WIDTH, height);
  let top = 0;
  for (const section of sections) {
    drawSection(context, section, top);
    top += measure(section).height;
  }
  await mkdir(dirname(FILE), { recursive: true });
  await saveCanvas(FILE, context, MAX_BYTES);
}
