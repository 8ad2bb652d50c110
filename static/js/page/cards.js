/** The cards beside the board, which are lists of blocks, and the legend below it. */

import { all, byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";
import { showValues } from "./bindings.js";
import { build } from "./blocks.js";
import { patchChildren } from "./patch.js";

const CONTROLS = "button, input";

export function startCards() {
  watch(["details"], () => show(byId("details"), state.details));
  watch(["options"], () => show(byId("options"), state.options));
  watch(["panel"], () => {
    byId("panel-card").hidden = state.panel.length === 0;
    show(byId("panel"), state.panel);
    revealWhatIsLit();
  });
  watch(["scene", "language"], showLegend);
}

/**
 * @param {HTMLElement} card
 * @param {py.Block[]} blocks
 */
function show(card, blocks) {
  const hadFocus = card.contains(document.activeElement);
  patchChildren(card, blocks.map(build));
  showValues(card);
  // As when an answer's field gives way to the button for the next question.
  if (hadFocus && !card.contains(document.activeElement)) {
    all(CONTROLS, card)[0]?.focus({ preventScroll: true });
  }
}

function showLegend() {
  const items = (state.scene?.legend ?? []).map((name) =>
    make("li", "", make("span", `swatch ${name}`), text(`legend.${name}`)),
  );
  patchChildren(byId("legend"), items);
}

/** What is lit may lie outside the box that scrolls it. */
function revealWhatIsLit() {
  for (const lit of all("#panel :is(tr[aria-current], .small-board[aria-current], .chip.lit)")) {
    const box = lit.closest(".table, .strip, .chips");
    box?.scrollTo({
      left: lit.offsetLeft - (box.clientWidth - lit.offsetWidth) / 2,
      top: lit.offsetTop - (box.clientHeight - lit.offsetHeight) / 2,
    });
  }
}
