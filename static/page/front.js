// Lists the rooms whose host this browser has been asked to remember. static/painter/secrets.js keeps the list.

const NOT_FOUND = 404;

const list = /** @type {HTMLElement} */ (document.querySelector("#own-rooms"));

rememberedRooms().forEach(offer);

/** @param {string} code */
async function offer(code) {
  const href = `${list.dataset.rooms}${code}${location.search}`;
  const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === NOT_FOUND) {
    localStorage.rooms = rememberedRooms().filter((other) => other !== code).join(" ");
    return;
  }
  list.append(" ", Object.assign(document.createElement("a"), { href, textContent: code }));
  list.hidden = false;
}

/** @returns {string[]} None where storage is blocked. */
function rememberedRooms() {
  try {
    return localStorage.rooms?.match(/\w+/g) ?? [];
  } catch {
    return [];
  }
}
