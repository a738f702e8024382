// Saves a pupil's code to a file, and opens one.

import { find } from "./desk.js";

const MOST_BYTES = 100_000;

/**
 * @param {string} code
 * @param {string} name
 */
export function saveFile(code, name) {
  const href = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {(code: string | null) => void} take Gets null for a file that is too large. */
export function offerToOpen(take) {
  const upload = /** @type {HTMLInputElement} */ (find("#upload"));
  find("#open").addEventListener("click", () => upload.click());
  upload.addEventListener("change", async () => {
    const [file] = upload.files ?? [];
    if (file) take(file.size > MOST_BYTES ? null : await file.text());
    // So that the same file can be opened again.
    upload.value = "";
  });
}
