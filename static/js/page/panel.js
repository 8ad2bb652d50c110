/** The panel beside the board, and the legend below it. */

import { all, byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";
import { BUILDERS } from "./blocks.js";

const CONTROLS = "button, input";

/** @type {string[]} The JSON of each block on show. */
let shown = [];

export function startPanel() {
  watch(["panel"], showPanel);
  watch(["legend", "language"], showLegend);
}

/** Only blocks that changed are built anew: the others keep their focus, scroll and selection. */
function showPanel() {
  /** @type {{type: string}[]} */
  const blocks = state.panel ?? [];
  const panel = byId("panel");
  byId("panel-card").hidden = blocks.length === 0;
  const focused = all(CONTROLS, panel).findIndex((control) => control.matches(":focus"));
  const wanted = blocks.map((block) => JSON.stringify(block));
  blocks.forEach((block, index) => {
    if (wanted[index] !== shown[index]) {
      const element = BUILDERS[block.type](block);
      const old = panel.children[index];
      old ? old.replaceWith(element) : panel.append(element);
    }
  });
  while (panel.children.length > blocks.length) {
    panel.lastElementChild?.remove();
  }
  shown = wanted;
  revealWhatIsLit();
  // A control that was built anew, as "Larger" is after each press, keeps the keyboard's focus.
  if (focused >= 0 && !panel.contains(document.activeElement)) {
    const controls = all(CONTROLS, panel);
    (controls[focused] ?? controls[0])?.focus({ preventScroll: true });
  }
}

function showLegend() {
  /** @type {string[]} */
  const names = state.legend ?? [];
  const items = names.map((name) =>
    make("li", "", make("span", `swatch ${name}`), text(`legend.${name}`)),
  );
  byId("legend").replaceChildren(...items);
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
