/** Keys that work anywhere on the page. A view's own keys on the board come first. */

import { moveInCourse } from "../course/course.js";
import { isTyping } from "../dom.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { openDialog } from "./dialogs.js";
import { canStep, stepBy, toEnd, togglePlay, toStart } from "./player.js";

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
 * @type {Record<string, (event: KeyboardEvent) => void>}
 */
const SHARED_KEYS = {
  ArrowLeft: ({ repeat }) => stepOrTurn(-1, repeat),
  ArrowRight: ({ repeat }) => stepOrTurn(1, repeat),
  " ": togglePlay,
};

export function startShortcuts() {
  document.addEventListener("keydown", (event) => {
    const isOurs = state.kind && !state.worksheet && !event.defaultPrevented && !isTyping(event);
    const action = isOurs ? actionFor(event) : undefined;
    if (action) {
      event.preventDefault();
      action(event);
    }
  });
}

/**
 * In a course, a fresh press goes on to another step once the player has none left that way.
 * @param {number} by
 * @param {boolean} isHeld
 */
function stepOrTurn(by, isHeld) {
  if (state.course && !isHeld && !canStep(by)) {
    moveInCourse(by);
  } else {
    stepBy(by);
  }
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
