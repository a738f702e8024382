// Where a page keeps what gives it its seat.
//
// The token is in `history.state`, which is this tab's own, survives a reload, and works where storage is blocked. The
// host's key stays there only until the server has sent a token for it, as a token can be revoked and a key cannot.

const SECRET_BYTES = 20;
const OWNER_LENGTH = 12;

const isWatching = document.body.dataset.page !== "";

/** Takes the host's key out of the address bar. A spectator's stays, to be bookmarked. */
export function takeSecrets() {
  // Even an empty one, so that the server can say that the link is cut off.
  const linked = /(?:#host|[#?&]key=)=?(?<key>\w{0,64})/.exec(location.href)?.groups;
  const token = withStorage(() => sessionStorage.getItem(location.pathname));
  withStorage(() => sessionStorage.removeItem(location.pathname));
  keep({ token, ...history.state, ...linked });
}

/** @param {string} token */
export function keepToken(token) {
  keep({ ...history.state, token, key: isWatching ? history.state.key : null, owner: currentOwner() });
}

/** None if the browser has been handed on since this tab got it. */
export function seatToken() {
  const { token, owner } = history.state;
  return !owner || owner === currentOwner() ? token : null;
}

/** Someone else has the browser now. Its other tabs and its history lose their seats, in every room. */
export function changeOwner() {
  withStorage(() => ["secret", "rooms"].forEach((key) => localStorage.removeItem(key)));
  keepToken(history.state.token);
}

/**
 * Puts this room on the front page's list, or takes it off.
 * @param {boolean} isRemembered
 */
export function listRoom(isRemembered) {
  const code = /\/r\/(\w+)/.exec(location.pathname)?.[1] ?? "";
  withStorage(() => {
    const others = (localStorage.rooms ?? "").replace(code, "");
    localStorage.rooms = `${others} ${isRemembered ? code : ""}`.trim();
  });
}

/** @param {() => void} listener Called when another tab has handed the browser on. */
export function onChangeOfOwner(listener) {
  addEventListener("storage", ({ key, oldValue }) => key === "secret" && oldValue && listener());
}

/** Tells one secret from the next, and does not give it away. */
function currentOwner() {
  return browserSecret()?.slice(0, OWNER_LENGTH);
}

/** A reload that fails shows the browser's error page, and that wipes `history.state`. */
export function setTokenAside() {
  withStorage(() => sessionStorage.setItem(location.pathname, history.state.token ?? ""));
}

/** By this the server offers a new tab the seat of one that was closed. */
export function browserSecret() {
  return withStorage(() => {
    localStorage.secret ??= crypto.getRandomValues(new Uint8Array(SECRET_BYTES)).join();
    return localStorage.secret;
  });
}

/** @param {object} state */
function keep(state) {
  history.replaceState(state, "", location.pathname + location.search);
}

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null where storage is blocked.
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
