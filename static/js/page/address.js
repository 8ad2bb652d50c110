/** Keeps the address bar in step with the puzzle. */

import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { IS_EMBEDDED } from "./embed.js";
import { untilReady } from "./loading-screen.js";

// The address waits for a pause in the edits. Each change of it keeps the browser busy for a frame
// or two, and Safari throws on more than 100 in 30 seconds.
const PAUSE_MILLISECONDS = 600;
const FRAME_MILLISECONDS = 17;
/** Tells Back and Forward from a link that somebody has opened in this tab. */
const OUR_ENTRY = "ashiato";

/** @typedef {"pushState" | "replaceState"} Method */

/** The change of address that is waiting. @type {{method: Method, timer: number} | null} */
let due = null;
/** @type {string | undefined} */
let firstLink;
let lastShown = "";
let lastLink = "";
let lastRevision = 0;
let addressesBeingOpened = 0;

export function siteAddress() {
  return location.origin + location.pathname;
}

export function pageLink() {
  return state.course_link ?? state.link;
}

/** For something that covers the puzzle, and that Back should take away. */
export function addHistoryEntry() {
  catchUp();
  history.pushState(OUR_ENTRY, "", location.href);
}

export function startAddress() {
  if (IS_EMBEDDED) {
    return; // A board on somebody's page is no part of the visitor's own work.
  }
  watch(["link", "course_link"], followLink);
  addEventListener("hashchange", async (event) => {
    const isReturn = history.state === OUR_ENTRY;
    // Python may have read the address already, and after a reload it does not read it at all.
    await untilReady();
    // The event comes a moment late, and the address may have been written over by then.
    const link = new URL(event.newURL).hash;
    if (link) {
      addressesBeingOpened += 1;
      if (!(isReturn && state.course && (await call("return_to_step", { link })))) {
        await call("open_link", { link });
      }
      addressesBeingOpened -= 1;
      lastShown = shownPuzzle();
    }
    followLink();
  });
}

function followLink() {
  firstLink ??= pageLink();
  if (!location.hash && !due && pageLink() === firstLink) {
    // A bookmark made now must lead to the user's latest work, and not back to this puzzle.
    [lastShown, lastLink] = [shownPuzzle(), ""];
    return;
  }
  // Edits replace the address. Another puzzle adds one, so that Back returns to the last.
  const isAnother = lastShown !== "" && lastShown !== shownPuzzle() && !addressesBeingOpened;
  lastShown = shownPuzzle();
  if (isAnother) {
    catchUp();
    // After the board is painted: a large maze's link takes as long as the rest of its opening.
    planWrite("pushState", FRAME_MILLISECONDS);
  } else if (!due || (due.method === "replaceState" && state.revision !== lastRevision)) {
    // An edit puts the change off; a step of playback does not, since there may be no end to them.
    planWrite("replaceState", PAUSE_MILLISECONDS);
  }
  lastLink = pageLink();
  lastRevision = state.revision;
}

function shownPuzzle() {
  return `${state.kind} ${state.opened}`;
}

/**
 * @param {Method} method
 * @param {number} delay
 */
function planWrite(method, delay) {
  clearTimeout(due?.timer);
  due = { method, timer: setTimeout(catchUp, delay) };
}

function catchUp() {
  if (due && lastLink && !addressesBeingOpened) {
    if (location.hash !== lastLink) {
      history[due.method](OUR_ENTRY, "", lastLink);
    } else if (history.state !== OUR_ENTRY) {
      history.replaceState(OUR_ENTRY, "");
    }
  }
  clearTimeout(due?.timer);
  due = null;
}
