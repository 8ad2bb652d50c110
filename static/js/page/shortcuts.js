/** Keys that work anywhere on the page. A view's own keys on the board come first. */

import { isTyping } from "../dom.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { openDialog } from "./dialogs.js";
import { stepBy, toEnd, togglePlay, toStart } from "./player.js";

/** @type {Record<string, () => void>} */
const PAGE_KEYS = {
  "?": () => openDialog("help-dialog"),
  p: togglePlay,
  ",": () => stepBy(-1),
  ".": () => stepBy(1),
  "<": toStart,
  ">": toEnd,
};

/**
 * What a presenter's clicker sends. They yield to any control that has a use for them.
 * @type {Record<string, () => void>}
 */
const SHARED_KEYS = {
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  " ": togglePlay,
};

export function startShortcuts() {
  document.addEventListener("keydown", (event) => {
    const isOurs = state.kind && !state.worksheet && !event.defaultPrevented && !isTyping(event);
    const action = isOurs ? actionFor(event) : undefined;
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

/** @param {KeyboardEvent} event */
function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  if (ctrlKey || metaKey) {
    const isRedo = key.toLowerCase() === "y" || shiftKey;
    return /^[yz]$/i.test(key) ? () => call(isRedo ? "redo" : "undo", {}) : undefined;
  }
  if (altKey) {
    return undefined;
  }
  const users = key === " " ? "button, summary, select, input:not([type=range])" : "input, select";
  if (key in PAGE_KEYS || (target instanceof Element && target.matches(users))) {
    return PAGE_KEYS[key];
  }
  return state.keys.anywhere.includes(key) ? () => call("key", { key }) : SHARED_KEYS[key];
}
