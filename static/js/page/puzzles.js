/** The tabs, and the view of the puzzle on show: static/js/<kind>/view.js and view.html. */

import { createBoard } from "../board/board.js";
import { startResizeDialog, startTools } from "../board/tools.js";
import { all, byId, make, markCurrent } from "../dom.js";
import { label, labelElement } from "../i18n.js";
import { callSession } from "../python/bridge.js";
import { appFile } from "../site.js";
import { state, update, watch } from "../state.js";
import { showFailure } from "./curtain.js";
import { addHeaders } from "./dialogs.js";

/**
 * @typedef {import("../board/board.js").Board} Board
 * @typedef {(board: Board, signal: AbortSignal) => void} Mount
 * A view's one export. The signal is aborted when another puzzle is shown.
 */

const SLOTS = ["tools", "answer-extras", "options", "puzzle-dialogs"];

/** @type {Record<string, Promise<[{mount: Mount}, string]>>} */
const views = {};
let mounting = Promise.resolve();
let mounted = new AbortController();

export function startPuzzles() {
  // This comes before every other watcher, so that the old view never sees the new puzzle.
  watch(["kind"], () => mounted.abort());
  const board = createBoard(byId("board", HTMLCanvasElement));
  startTools();
  startResizeDialog();
  watch(["kind"], () => {
    showTabs();
    mounted = new AbortController();
    mounting = mountView(state.kind, board, mounted.signal).catch((error) =>
      showFailure("start", error),
    );
  });
}

export function viewIsMounted() {
  return mounting;
}

function showTabs() {
  const tabs = byId("tabs");
  if (tabs.childElementCount === 0) {
    tabs.append(...state.puzzles.map(makeTab));
  }
  for (const tab of all("button", tabs)) {
    markCurrent(tab, tab.dataset.kind === state.kind, "page");
  }
}

/** @param {string} kind */
function makeTab(kind) {
  const tab = make("button", "tab");
  tab.type = "button";
  Object.assign(tab.dataset, { kind, text: `${kind}.name` });
  labelElement(tab);
  tab.addEventListener("click", () => callSession("show_puzzle", { kind }));
  return tab;
}

/** @param {string} kind */
export function loadView(kind) {
  views[kind] ??= Promise.all([
    import(`../${kind}/view.js`),
    fetch(appFile(`static/js/${kind}/view.html`)).then((response) => response.text()),
  ]);
  return views[kind];
}

/**
 * @param {string} kind
 * @param {Board} board
 * @param {AbortSignal} signal
 */
async function mountView(kind, board, signal) {
  const [view, markup] = await loadView(kind);
  if (signal.aborted) {
    return;
  }
  const parts = new DOMParser().parseFromString(markup, "text/html");
  for (const slot of SLOTS) {
    const template = parts.querySelector(`template[data-slot="${slot}"]`);
    byId(slot).replaceChildren(template instanceof HTMLTemplateElement ? template.content : "");
  }
  for (const place of all("[data-part]")) {
    place.replaceWith(byId(place.dataset.part ?? "", HTMLTemplateElement).content.cloneNode(true));
  }
  addHeaders(byId("puzzle-dialogs"));
  byId("board").dataset.label = `${kind}.board`;
  byId("board-keys").dataset.text = `${kind}.keys`;
  byId("open-hint").dataset.text = `${kind}.format_hint`;
  byId("resize-hint").dataset.text = `${kind}.resize_hint`;
  document.body.dataset.kind = kind;
  label(document);
  view.mount(board, signal);
  update({ view: kind });
}
