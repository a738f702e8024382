// Goes to the editor in this browser's room for one, and first makes that room if there is none.

import { store, stored } from "./storage.js";

const NOT_FOUND = 404;

const form = /** @type {HTMLFormElement} */ (document.querySelector("#alone"));
/** The room's page to go to, and the key that the room is stored under. */
const { page, key = "" } = form.dataset;

enter();

async function enter() {
  const room = (await knownRoom()) ?? (await newRoom());
  if (!room) {
    // The server's own page says what is wrong.
    form.submit();
    return;
  }
  store(key, room);
  const query = new URLSearchParams(location.search);
  query.set("alone", "yes");
  // Back is to skip a page that only leads on.
  location.replace(`${room}/${page}?${query}`);
}

/** A room that the server cannot open just now is not lost, and its page says so. */
async function knownRoom() {
  const room = stored(key);
  const answer = room && (await fetch(room, { method: "HEAD" }).catch(() => null));
  return answer && answer.status === NOT_FOUND ? undefined : room;
}

async function newRoom() {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
  return answer?.ok ? new URL(answer.url).pathname : undefined;
}
