/** Messages that come and go: errors, and news of what was opened. */

import { all, byId, make, worded } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";

/**
 * @typedef {object} Notice
 * @property {py.Wording[]} messages
 * @property {boolean} [is_error] An error stays until it is closed or the puzzle changes.
 * @property {boolean} [stays] So does news that must not be missed.
 * @property {boolean} [is_for_dialog] It answers something done in a dialog that stays open.
 * @property {boolean} [can_undo]
 * @property {boolean} [can_reload]
 * @property {py.Choice[]} [choices] Ways to read a file.
 */

const MILLISECONDS_PER_MESSAGE = 6000;

let timer = 0;
let lastId = 0;

export function startNotices() {
  // An edit outdates a notice, and would change what its Undo button undoes.
  watch(["revision", "opened"], () => !isUnseen() && hideNotice());
  watch(["notice"], () => {
    if (!state.notice) {
      lastId = 0; // A new worker numbers its notices afresh.
    }
    if (state.notice && (isUnseen() || !byId("notice").hidden)) {
      lastId = state.notice.id;
      showNotice(state.notice);
    }
  });
  document.addEventListener("submit", hideNotice); // It was about the attempt before.
  byId("notice-close").addEventListener("click", hideNotice);
  byId("notice-undo").addEventListener("click", () => call("undo_change", {}));
  byId("notice-reload").addEventListener("click", () => location.reload());
  // "close" does not bubble.
  document.addEventListener("close", takeOutOfDialog, { capture: true });
}

function isUnseen() {
  return state.notice !== null && state.notice.id !== lastId;
}

/** @param {Notice} notice */
export function showNotice({
  messages,
  is_error: isError = false,
  stays = false,
  is_for_dialog: isForDialog = false,
  can_undo: canUndo,
  can_reload: canReload,
  choices = [],
}) {
  const notice = byId("notice");
  // A modal dialog would cover the answer to what was typed into it.
  const dialogHead =
    isError || isForDialog ? document.querySelector("dialog[open] > .dialog-head") : null;
  if (dialogHead) {
    dialogHead.after(notice);
  } else {
    byId("stage").append(notice);
  }
  notice.setAttribute("role", isError ? "alert" : "status");
  notice.classList.toggle("error", isError);
  notice.hidden = false;
  byId("notice-undo").hidden = !canUndo;
  byId("notice-reload").hidden = !canReload;
  byId("notice-text").replaceChildren(...messages.map((line) => make("p", "", ...worded(line))));
  byId("notice-choices").replaceChildren(...choices.map(makeChoice));
  clearTimeout(timer);
  if (!isError && !stays && choices.length === 0) {
    timer = setTimeout(hideNotice, MILLISECONDS_PER_MESSAGE * messages.length);
  }
}

/** @param {py.Choice} choice */
function makeChoice({ value, text, is_chosen: isChosen }) {
  const button = make("button", "outlined", ...worded(text));
  button.type = "button";
  button.setAttribute("aria-pressed", String(isChosen));
  button.addEventListener("click", async () => {
    const dialog = button.closest("dialog");
    await call("choose", { value });
    if (!state.notice?.is_error) {
      dialog?.close();
    }
    all("#notice-choices [aria-pressed=true]")[0]?.focus();
  });
  return button;
}

export function hideNotice() {
  byId("notice").hidden = true;
}

function takeOutOfDialog() {
  const notice = byId("notice");
  if (notice.closest("dialog")) {
    hideNotice();
    byId("stage").append(notice);
  }
}
