// Runs in the sandboxed frame, and only starts and ends workers. They inherit its policy: see src/engine/web/policy.rs.

/** @type {Worker | null} */
let runningWorker = null;

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  runningWorker?.terminate();
  if (!data) return;
  runningWorker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  runningWorker.postMessage(null, [...ports]);
});
