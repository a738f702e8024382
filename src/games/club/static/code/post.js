// The editor's requests to its room. src/engine/web/work.rs and studio.rs describe them.

/**
 * @typedef {{task: string, text: string, date?: number}} EarlierText
 * @typedef {{text: string, writer: number, date: number}} SavedText
 * @typedef {{task?: string, texts: Record<string, SavedText>, passed: string[], earlier: EarlierText[]}} SavedWork
 * @typedef {"saved" | "not_kept" | "not_yet" | "refused" | "signed_out" | "room_gone"} Answer
 * @typedef {{links: Record<string, {key: string, allows_remix: boolean}>, deleted: string[]}} Games
 */

/** In ms. */
const PATIENCE = 12_000;
/** A request takes changes until it has this much. */
export const BATCH_BYTES = 50_000;

/** @param {string} text */
export const bytesOf = (text) => new TextEncoder().encode(text).length;

/**
 * @param {object} report
 * @param {boolean} fetchesAll
 * @returns {Promise<{state: Answer | "unreachable", reason?: string, work?: SavedWork, games?: Games}>}
 */
export async function post(report, fetchesAll) {
  return (await postTo("work", report, fetchesAll ? "&all" : "")) ?? { state: "unreachable" };
}

/**
 * @param {string} route
 * @param {object} fields
 * @returns {Promise<any>} Null if no answer came.
 */
export async function postTo(route, fields, furtherQuery = "") {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  const query = `?lang=${encodeURIComponent(document.documentElement.lang)}${furtherQuery}`;
  const body = JSON.stringify(fields, (_key, value) => (typeof value === "string" ? wellFormed(value) : value));
  try {
    // A small request goes on when the tab is closed.
    const options = { method: "POST", body, signal: giveUp.signal, keepalive: bytesOf(body) < BATCH_BYTES };
    return await (await fetch(`${document.body.dataset.room}/${route}${query}`, options)).json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Half of an emoji is no text to the server, which would refuse the whole request for it.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
