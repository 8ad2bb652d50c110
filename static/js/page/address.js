/** Keeps the address bar and the browser's storage in step with the puzzle. */

import { text } from "../i18n.js";
import { recall, remember } from "../keep.js";
import { callSession } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { IS_EMBEDDED } from "./modes.js";
import { showNotice } from "./notice.js";

const WORK_KEY = "ashiato.work";
const LINK_KEY = "ashiato.link";

// The address waits for a pause in the edits. Each change of it keeps the browser busy for a frame
// or two, and Safari throws on more than 100 in 30 seconds.
const PAUSE_MILLISECONDS = 600;

let pause = 0;
let lastShown = "";
let lastLink = "";
let lastStored = "";
let addressesBeingOpened = 0;
let hasWarned = false;

/** What to start from. This tab's own storage comes before what any tab left last. */
export function storedWork() {
  if (IS_EMBEDDED) {
    return { stored: null, link: location.hash };
  }
  const read = (/** @type {string} */ key) =>
    recall("sessionStorage", key) ?? recall("localStorage", key);
  // The address lags a little behind the edits, so after a reload the stored link may be newer.
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  const ownLink = isReload ? recall("sessionStorage", LINK_KEY) : null;
  return { stored: read(WORK_KEY), link: ownLink || location.hash || read(LINK_KEY) };
}

export function siteAddress() {
  return location.origin + location.pathname;
}

export function startAddress() {
  if (IS_EMBEDDED) {
    return; // A board on somebody's page is no part of the visitor's own work.
  }
  watch(["stored"], storeWork);
  watch(["link"], followLink);
  addEventListener("pagehide", storeLink);
  addEventListener("hashchange", async (event) => {
    if (!state.kind) {
      return; // Python has yet to start, and will read the address then.
    }
    // The event comes a moment late, and the address may have been written over by then.
    const link = new URL(event.newURL).hash;
    if (link) {
      addressesBeingOpened += 1;
      await callSession("open_link", { link });
      addressesBeingOpened -= 1;
      lastShown = shownPuzzle();
    }
    followLink();
  });
}

function followLink() {
  // Edits replace the address. Another puzzle adds one, so that Back returns to the last.
  const isAnother = lastShown !== "" && lastShown !== shownPuzzle() && !addressesBeingOpened;
  lastShown = shownPuzzle();
  if (isAnother) {
    if (pause) {
      history.replaceState(null, "", lastLink); // The address had not caught up with the last edit.
    }
    writeAddress("pushState");
  } else if (!pause || state.stored !== lastStored) {
    // An edit puts the change off; a step of playback does not, since there may be no end to them.
    clearTimeout(pause);
    pause = setTimeout(() => writeAddress("replaceState"), PAUSE_MILLISECONDS);
  }
  lastLink = state.link;
  lastStored = state.stored;
}

function shownPuzzle() {
  return `${state.kind} ${state.opened}`;
}

/** @param {"pushState" | "replaceState"} method */
function writeAddress(method) {
  clearTimeout(pause);
  pause = 0;
  if (state.link && location.hash !== state.link && !addressesBeingOpened) {
    history[method](null, "", state.link);
  }
  storeLink();
}

/** Only for this tab: merely looking at a puzzle must not displace another tab's newer work. */
function storeLink() {
  if (state.link) {
    remember("sessionStorage", LINK_KEY, state.link);
  }
}

function storeWork() {
  remember("localStorage", WORK_KEY, state.stored);
  remember("localStorage", LINK_KEY, state.link);
  storeLink();
  if (!remember("sessionStorage", WORK_KEY, state.stored) && !hasWarned) {
    hasWarned = true;
    showNotice({ messages: [text("storage.unavailable")] });
  }
}
