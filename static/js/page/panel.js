/** The panel beside the board, and the legend below it. app/panel.py describes the blocks. */

import { byId, make, worded } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";

/** @type {Record<string, (block: any) => HTMLElement>} */
const RENDERERS = { sentence, counters, chips, code };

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
  const wanted = blocks.map((block) => JSON.stringify(block));
  blocks.forEach((block, index) => {
    if (wanted[index] !== shown[index]) {
      const element = RENDERERS[block.type](block);
      const old = panel.children[index];
      old ? old.replaceWith(element) : panel.append(element);
    }
  });
  while (panel.children.length > blocks.length) {
    panel.lastElementChild?.remove();
  }
  shown = wanted;
}

function showLegend() {
  /** @type {string[]} */
  const names = state.legend ?? [];
  const items = names.map((name) =>
    make("li", "", make("span", `swatch ${name}`), text(`legend.${name}`)),
  );
  byId("legend").replaceChildren(...items);
}

/** @param {{text: string}} block */
function sentence(block) {
  return make("p", "sentence", ...worded(block.text));
}

/** @param {{items: [string, string][]}} block */
function counters({ items }) {
  const pairs = items.map(([name, value]) =>
    make("div", "", make("dt", "", name), make("dd", "", value)),
  );
  return make("dl", "counters", ...pairs);
}

/** @param {{title: string, items: {text: string, detail: string, style: string}[], count: string}} block */
function chips({ title, items, count }) {
  const list = make("ol", "chips");
  for (const item of items) {
    const detail = item.detail ? [make("small", "", item.detail)] : [];
    list.append(make("li", `chip ${item.style}`, item.text, ...detail));
  }
  return make("div", "", make("h2", "", title, make("span", "count", count)), list);
}

/** @param {{listing: string, lit: number[]}} block */
function code({ listing, lit }) {
  const lines = listing.split("\n").map((line, index) => {
    const item = make("li", "", line.trimStart());
    // Padding, not spaces, so that a line which wraps keeps its indentation.
    item.style.setProperty("--indent", String(line.length - line.trimStart().length));
    item.ariaCurrent = lit.includes(index + 1) ? "step" : null;
    return item;
  });
  return make("ol", "code", ...lines);
}
