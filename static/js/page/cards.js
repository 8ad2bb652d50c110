/** The cards beside the board, which are lists of blocks, and the legend below it. */

import { all, byId, make, plain } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { showValues } from "./bindings.js";
import { build } from "./blocks.js";
import { openDialog } from "./dialogs.js";
import { patchChildren } from "./patch.js";
import { addStyles } from "./styles.js";
import { NARROW, trayPlaces } from "./tray.js";

const CONTROLS = "button, input";

export function startCards() {
  watch(["details"], () => showBlocks(byId("details"), state.details));
  watch(["options"], () => showBlocks(byId("options"), state.options));
  watch(["legend"], () => showBlocks(byId("legend-blocks"), state.legend));
  addStyles(document.head, "reading.css");
  const reading = byId("legend-dialog", HTMLDialogElement);
  watch(["asks_how_to_read"], () => {
    if (state.asks_how_to_read && !reading.open) {
      byId("open-dialog", HTMLDialogElement).close();
      openDialog(reading.id);
    }
  });
  reading.addEventListener("close", () => call("drop_question", {}));
  watch(["panel"], () => {
    byId("panel-card").hidden = state.panel.length === 0;
    showBlocks(byId("panel"), state.panel);
    revealWhatIsLit();
  });
  watch(["tray"], showTray);
  NARROW.addEventListener("change", showTray);
  watch(["scene", "language"], showLegend);
}

/**
 * @param {HTMLElement} card
 * @param {py.Block[]} blocks
 */
export function showBlocks(card, blocks) {
  const hadFocus = card.contains(document.activeElement);
  patchChildren(card, blocks.map(build));
  showValues(card);
  // As when an answer's field gives way to the button for the next question.
  if (hadFocus && !card.contains(document.activeElement)) {
    all(CONTROLS, card)[0]?.focus({ preventScroll: true });
  }
}

function showTray() {
  const formOf = (/** @type {py.Block} */ block) =>
    block.type === "Container" ? block.form : "view";
  for (const [id, blocks] of trayPlaces(state.tray ?? [], formOf)) {
    showBlocks(byId(id), blocks);
  }
  revealWhatIsLit();
}

function showLegend() {
  byId("zoom-hint").hidden ||= state.kind !== "maze";
  const items = (state.scene?.legend ?? []).map((name) =>
    make("li", "", make("span", `swatch ${name}`), text(`legend.${name}`)),
  );
  patchChildren(byId("legend"), items);
  byId("story").textContent = plain(state.scene?.story ?? "");
}

/** What is lit may lie outside the box that scrolls it. */
function revealWhatIsLit() {
  for (const lit of all(":is(#panel-card, #beside-board) :is([aria-current], .chip.lit)")) {
    const box = lit.closest(".table, .strip, .chips, .tree, .source");
    box?.scrollTo({
      left: lit.offsetLeft - Math.max(box.clientWidth - lit.offsetWidth, 0) / 2,
      top: lit.offsetTop - (box.clientHeight - lit.offsetHeight) / 2,
    });
  }
}
