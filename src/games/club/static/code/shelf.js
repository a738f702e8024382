// Keeps a pupil's work: in the browser's storage, and in this tab's history for where that is blocked.

/** In ms. Safari allows a page about three changes to its history a second. */
const HISTORY_DELAY = 400;

/** @type {Record<string, string>} */
const ofTab = history.state?.shelf ?? {};
let timer = 0;

addEventListener("beforeunload", writeHistory);

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function kept(key) {
  try {
    return localStorage.getItem(`code ${key}`) ?? ofTab[key];
  } catch {
    return ofTab[key];
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function keep(key, text) {
  keepInTab(key, text);
  try {
    localStorage.setItem(`code ${key}`, text);
  } catch {
    // The tab has it.
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function keepInTab(key, text) {
  ofTab[key] = text;
  clearTimeout(timer);
  timer = setTimeout(writeHistory, HISTORY_DELAY);
}

function writeHistory() {
  history.replaceState({ ...history.state, shelf: ofTab }, "");
}
