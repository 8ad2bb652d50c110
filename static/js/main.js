/** Starts the page: first the board, and only then all that is large. */

import { showFirstSight } from "./first/sight.js";
import { startTheme } from "./page/theme.js";

/** A board that takes longer than this must not keep Python waiting. */
const PATIENCE_MILLISECONDS = 3000;

async function start() {
  document.getElementById("loading-text")?.replaceChildren();
  startTheme();
  const shown = showFirstSight().catch(() => undefined); // Python will say what is wrong with a link.
  // A page that is kept for offline use has no download to spare its visitor.
  if (!navigator.serviceWorker?.controller) {
    await Promise.race([shown, new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS))]);
  }
  await (await import("./python/launch.js")).isUnderWay;
  const { startPage } = await import("./page/start.js");
  await startPage(shown);
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  start();
}
