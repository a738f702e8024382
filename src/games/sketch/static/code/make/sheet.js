// The panel of pictures and sounds, which puts the one that is pressed into the code.

import { all, find, onPress, showPanel } from "../desk.js";

/** @import { Editor } from "../editor.js" */

/** In a canvas's own pixels. */
const THUMBNAIL_SIDE = 96;
const PLACES = ["100, 100", "200, 100", "300, 100", "100, 200", "200, 200", "300, 200"];
const OWN_PICTURE = ["..yyyy..", ".yyyyyy.", "yykyykyy", "yyyyyyyy", "yryyyyry", "yyrrrryy", ".yyyyyy.", "..yyyy.."];

/** @param {Editor} editor */
export function offerSheet(editor) {
  find('[aria-controls="sheet"]').addEventListener("click", paintThumbnails, { once: true });
  for (const button of all("#sheet [data-name]")) {
    const name = `"${button.dataset.name}"`;
    const call = () => (button.dataset.source ? `image(${name}, ${freePlace(editor.code)})` : `playSound(${name})`);
    button.addEventListener("click", () => put(editor, call(), name));
  }
  const rows = OWN_PICTURE.map((row) => `  "${row}",\n`).join("");
  onPress("#own-picture", () => put(editor, `image(makePicture([\n${rows}]), ${freePlace(editor.code)})`));
  for (const button of all("#sounds [data-source]")) {
    button.addEventListener("click", () => listen(button.dataset.source ?? ""));
  }
}

/** @param {string} code So that one picture does not hide the last. */
function freePlace(code) {
  return PLACES.find((place) => !code.includes(`, ${place})`)) ?? PLACES[0];
}

/**
 * In a call of the same kind only the name changes. Else the call gets a line after the cursor's. If the cursor is
 * in no function, a picture goes last in `draw`, and a sound in `mousePressed`.
 * @type {(editor: Editor, call: string, name?: string) => void}
 */
function put(editor, call, name) {
  const { code, cursor } = editor;
  const start = code.lastIndexOf("\n", cursor - 1) + 1;
  const [line] = code.slice(start).split("\n", 1);
  const old = (call.startsWith("image") ? /((?:image|loadImage)\()"[^"]*"/ : /(Sound\()"[^"]*"/).exec(line);
  const oldStart = old ? start + old.index + old[1].length : 0;
  const oldEnd = old ? start + old.index + old[0].length : 0;
  if (name && old && cursor >= oldStart && cursor <= oldEnd) editor.type({ from: oldStart, to: oldEnd, insert: name });
  else editor.type(newLine(code, start, line, call));
  showPanel("");
  editor.focus();
}

/** @type {(code: string, start: number, line: string, call: string) => {from: number, insert: string}} */
function newLine(code, start, line, call) {
  const indent = (/^\s*/.exec(line)?.[0] ?? "") + (line.trimEnd().endsWith("{") ? "  " : "");
  const indented = (/** @type {string} */ by) => `\n${call}`.replaceAll("\n", `\n${by}`);
  if (indent) return { from: start + line.length, insert: indented(indent) };
  const name = call.startsWith("image") ? "draw" : "mousePressed";
  const home = new RegExp(`^function ${name}\\b[^]*?(?=\\n\\})`, "m").exec(code);
  if (home) return { from: home.index + home[0].length, insert: indented("  ") };
  return { from: code.length, insert: `\nfunction ${name}() {${indented("  ")}\n}\n` };
}

function paintThumbnails() {
  for (const button of all("#pictures [data-source]")) paintThumbnail(button);
}

/** @param {HTMLElement} button */
async function paintThumbnail(button) {
  const [name, ...part] = button.dataset.source?.split(" ") ?? [];
  const file = Object.assign(new Image(), { src: document.body.dataset.art + name });
  await new Promise((resolve) => file.addEventListener("load", resolve));
  const [x = 0, y = 0, width = file.width, height = file.height] = part.map(Number);
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  const canvas = /** @type {HTMLCanvasElement} */ (button.querySelector("canvas"));
  Object.assign(canvas, { width: scale * width, height: scale * height });
  canvas.getContext("2d")?.drawImage(file, -x * scale, -y * scale, file.width * scale, file.height * scale);
}

/** @param {string} source */
async function listen(source) {
  const { play } = await import(/** @type {HTMLLinkElement} */ (find('link[href$="/sound.js"]')).href);
  play({ data: source.split(" ").map(Number) });
}
