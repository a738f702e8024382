// How large a tab is. Linux only.

import { readFileSync } from "node:fs";

/** In MB, but for the elements. The tab must be its browser's largest. */
export async function sizeOf(page) {
  const [tab, browser] = [await page.context().newCDPSession(page), await page.context().browser().newBrowserCDPSession()];
  await tab.send("HeapProfiler.collectGarbage");
  const renderers = (await browser.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
  const kilobytes = renderers.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1]);
  return {
    process_mb: Math.round(Math.max(...kilobytes) / 1000),
    heap_mb: Math.round((await tab.send("Runtime.getHeapUsage")).usedSize / 1e5) / 10,
    elements: (await tab.send("Memory.getDOMCounters")).nodes,
  };
}
