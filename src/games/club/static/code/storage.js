// The browser's own storage, which a school's policy can block. Then this tab's history stands in.

/** In ms. Safari allows a page about three changes to its history a second. */
const HISTORY_DELAY = 400;

/** @type {Record<string, string>} */
const ofTab = history.state?.shelf ?? {};
let timer = 0;

addEventListener("beforeunload", writeHistory);

/**
 * @param {string} prefix
 * @returns {[string, string][]} Each key that begins so, with its text.
 */
export function storedUnder(prefix) {
  const all = { ...withStorage(() => ({ ...localStorage })), ...ofTab };
  return Object.entries(all).filter(([key]) => key.startsWith(prefix));
}

/** @param {string} key */
export function stored(key) {
  return storedUnder(key).find(([other]) => other === key)?.[1];
}

/**
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  const isStored = withStorage(() => {
    localStorage.setItem(key, text);
    return true;
  });
  setInTab(key, isStored ? undefined : text);
}

/** @param {string} key */
export function remove(key) {
  withStorage(() => localStorage.removeItem(key));
  setInTab(key, undefined);
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function setInTab(key, text) {
  if (ofTab[key] === text) return;
  if (text === undefined) delete ofTab[key];
  else ofTab[key] = text;
  clearTimeout(timer);
  timer = setTimeout(writeHistory, HISTORY_DELAY);
}

function writeHistory() {
  history.replaceState({ ...history.state, shelf: ofTab }, "");
}

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null where storage is blocked or full.
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
