// Fetches each image when it is first wanted.

/** @type {Map<string, HTMLImageElement | null>} */
const files = new Map();

/** Running counts, by which a cached group knows that it was painted too early. */
export const images = { loaded: 0, missed: 0 };

/** Null until it is there. @param {string} name */
export function image(name) {
  if (!files.has(name)) {
    files.set(name, null);
    const file = Object.assign(new Image(), { src: document.body.dataset.art + name });
    file.decode().then(
      () => (files.set(name, file), images.loaded++),
      () => setTimeout(() => (files.delete(name), images.loaded++), 20_000),
    );
  }
  const file = files.get(name);
  if (!file) images.missed++;
  return file;
}
