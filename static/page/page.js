// What the page around the painter does for itself: it loads again what has failed to load, changes the language or
// opens the editor, and sees to a phone's screen. The game can be played without it.

/** In ms. It doubles with each try, and the page's own notice says what to do after the last. */
const RELOAD_DELAY = 500;
const MOST_RELOADS = 4;

/** How the address of a room's page ends if it has an editor. */
const EDITOR = /\/(code|make)\/?$/;

const root = document.documentElement;
const canvas = find("canvas");

checkLoading();
// A pasted private link loads no new page by itself.
addEventListener("hashchange", () => location.reload());
selectTextToCopy();
copyOnPress();
followLinks();
offerFullScreen();
keepAwake();
makeRoomForKeyboard();

/** A module that has failed once stays failed until the page is loaded anew. */
async function checkLoading() {
  const { src } = /** @type {HTMLScriptElement} */ (find("#painter"));
  const hasPainter = await import(src).then(() => true, () => false);
  const hasStyle = getComputedStyle(canvas).position === "absolute" && getComputedStyle(root).colorScheme !== "normal";
  const reloads = hasPainter && hasStyle ? 0 : (history.state?.reloads ?? 0) + 1;
  history.replaceState({ ...history.state, reloads }, "");
  if (reloads > 0 && reloads <= MOST_RELOADS) setTimeout(() => location.reload(), RELOAD_DELAY * 2 ** reloads);
}

/** The seat and the host's key are in `history.state`, which a reload keeps and a link would lose. */
function followLinks() {
  addEventListener("click", (event) => {
    const link = event.target;
    const chosen = new URLSearchParams(location.search).get("lang");
    if (!(link instanceof HTMLAnchorElement)) return;
    if (chosen) link.href = inLanguage(link.href, chosen);
    if (link.hash === "#as-host") {
      event.preventDefault();
      openAsHost(link);
      return;
    }
    const room = location.pathname.replace(EDITOR, "");
    const isToEditor = EDITOR.test(link.pathname) && link.pathname.replace(EDITOR, "") === room;
    const isToOrFromEditor = isToEditor || link.id === "by-hand";
    if (!link.hreflang && !isToOrFromEditor) return;
    event.preventDefault();
    history.replaceState(history.state, "", link.hreflang ? inLanguage(location.href, link.hreflang) : link.href);
    location.reload();
  });
}

/**
 * Posts the seat's token, which must stay out of addresses and so out of logs and the browser's history.
 * @param {HTMLAnchorElement} link
 */
function openAsHost({ pathname }) {
  const action = `${pathname}?lang=${encodeURIComponent(root.lang)}`;
  const form = Object.assign(document.createElement("form"), { action, method: "post", target: "_blank" });
  for (const [name, value] of Object.entries({ token: history.state.token, origin: location.origin })) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}

/**
 * @param {string} address
 * @param {string} tag
 */
function inLanguage(address, tag) {
  const url = new URL(address);
  url.searchParams.set("lang", tag);
  return url.href;
}

function selectTextToCopy() {
  for (const type of ["focusin", "click"]) {
    addEventListener(type, ({ target }) => target instanceof HTMLInputElement && target.readOnly && target.select());
  }
}

/** A button's value is for the clipboard. `navigator.clipboard` is missing over plain HTTP, as in a classroom. */
function copyOnPress() {
  /** @param {Event} event */
  const copy = ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.value)) return;
    const holder = Object.assign(document.createElement("textarea"), { value: target.value, readOnly: true });
    document.body.append(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
  };
  // The painter takes a tap at its end, and no click follows.
  for (const type of ["click", "touchend"]) addEventListener(type, copy, { capture: true });
}

/** An iPhone has no full screen for a page. An iPad takes two thumbs there for typing, and warns of phishing. */
function offerFullScreen() {
  const button = find("#full-screen");
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIpad = /Mac|iPad/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  button.hidden = !document.fullscreenEnabled || isIpad;
  button.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else root.requestFullscreen();
  });
}

/** The painter marks the canvas while a round is on. A hidden tab loses its lock, and a low battery may get none. */
function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  const renew = () => {
    lock?.then((held) => held?.release());
    const isWanted = canvas.hasAttribute("data-awake") && !document.hidden;
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  };
  new MutationObserver(renew).observe(canvas, { attributeFilter: ["data-awake"] });
  document.addEventListener("visibilitychange", renew);
  renew();
  askForFirstLock(renew);
}

/**
 * Safari grants a page's first wake lock only in a gesture, and a round may start long after the last.
 * @param {() => void} onGranted
 */
function askForFirstLock(onGranted) {
  const asking = new AbortController();
  const ask = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (!lock) return;
    asking.abort();
    lock.release();
    onGranted();
  };
  for (const type of ["click", "touchend", "keydown"]) {
    addEventListener(type, ask, { capture: true, signal: asking.signal });
  }
}

/** Some browsers shrink the window for their keyboard. The picture keeps its size, and slides to show the field. */
function makeRoomForKeyboard() {
  let full = { innerWidth, innerHeight };
  const follow = () => {
    const field = document.querySelector("input:focus");
    const isTyping = field && matchMedia("(pointer: coarse)").matches;
    // A phone that is turned with its keyboard up never shows its whole height, which is about the width that it had.
    const isTurned = isTyping && root.style.height && innerWidth !== full.innerWidth;
    if (isTurned) full = { innerWidth, innerHeight: full.innerWidth };
    const hasKeyboard = isTyping && innerWidth === full.innerWidth && innerHeight < full.innerHeight;
    if (!hasKeyboard) full = { innerWidth, innerHeight };
    root.style.height = hasKeyboard ? `${full.innerHeight}px` : "";
    if (hasKeyboard) field.scrollIntoView({ block: "center" });
  };
  addEventListener("resize", follow);
  addEventListener("focusin", follow);
}

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
