/** The tabs, and the view of the puzzle on show: static/js/<kind>/view.js and dialogs.html. */

import { board } from "../board/board.js";
import { startBoard } from "../board/following.js";
import { startTools } from "../board/tools.js";
import { all, byId, make, markCurrent } from "../dom.js";
import { label, labelElement, text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { appFile } from "../site.js";
import { state, update, watch } from "../state.js";
import { addHeaders } from "./dialogs.js";
import { showFailure } from "./loading-screen.js";

/**
 * @typedef {import("../board/board.js").Board} Board
 * @typedef {object} View
 * @property {new (board: Board) => import("../board/board.js").Painter} Painter
 * @property {(signal: AbortSignal) => void} [startDialogs] Aborted when another puzzle is shown.
 */

/** The fixed labels that differ from puzzle to puzzle. */
const OWN_WORDS = [
  ["board", "label", "board"],
  ["board-keys", "text", "keys"],
  ["open-hint", "text", "format_hint"],
  ["resize-hint", "text", "resize_hint"],
];

/** @type {Record<string, Promise<[View, string]>>} */
const views = {};
/** @type {Promise<void> | null} */
let desk = null;
let mounting = Promise.resolve();
let mounted = new AbortController();

export function startPuzzles() {
  // This comes before every other watcher, so that the old view never sees the new puzzle.
  watch(["kind"], () => {
    mounted.abort();
    board.show(null);
  });
  startBoard();
  startTools();
  watch(["editor"], showDesk);
  watch(["kinds", "kind"], showTabs);
  watch(["kind"], () => {
    mounted = new AbortController();
    mounting = mountView(state.kind, mounted.signal).catch((error) => showFailure("start", error));
  });
}

export function viewIsMounted() {
  return Promise.all([mounting, desk]);
}

/** Nothing of Code is fetched until somebody opens it. */
function showDesk() {
  byId("desk").hidden = !state.editor;
  if (state.editor) {
    desk ??= import("../code/desk.js")
      .then(({ startDesk }) => startDesk(board))
      .catch(() => {
        desk = null;
        byId("desk").textContent = text("code.not_loaded");
      });
  }
}

function showTabs() {
  const tabs = byId("tabs");
  tabs.append(...state.kinds.slice(tabs.childElementCount).map(makeTab));
  while (tabs.childElementCount > state.kinds.length) {
    tabs.lastChild?.remove();
  }
  for (const tab of all("button", tabs)) {
    markCurrent(tab, tab.dataset.kind === (state.kind ?? document.body.dataset.kind), "page");
  }
}

/** @param {string} kind */
function makeTab(kind) {
  const tab = make("button", "tab");
  tab.type = "button";
  Object.assign(tab.dataset, { kind, text: `${kind}.name` });
  labelElement(tab);
  tab.addEventListener("click", () => call("show_puzzle", { kind }));
  return tab;
}

/** @param {string} kind */
export function loadView(kind) {
  views[kind] ??= Promise.all([
    import(`../${kind}/view.js`),
    fetch(appFile(`static/js/${kind}/dialogs.html`)).then((response) => response.text()),
  ]);
  return views[kind];
}

/**
 * @param {string} kind
 * @param {AbortSignal} signal
 */
async function mountView(kind, signal) {
  const [view, markup] = await loadView(kind);
  if (signal.aborted) {
    return;
  }
  const parts = new DOMParser().parseFromString(markup, "text/html");
  byId("puzzle-dialogs").replaceChildren(...parts.body.children);
  addHeaders(byId("puzzle-dialogs"));
  label(byId("puzzle-dialogs"));
  for (const [id, attribute, words] of OWN_WORDS) {
    byId(id).dataset[attribute] = `${kind}.${words}`;
    labelElement(byId(id));
  }
  document.body.dataset.kind = kind;
  board.show(new view.Painter(board));
  view.startDialogs?.(signal);
  update({ view: kind });
}
