/** The menu of examples. */

import { byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";

export function startExamples() {
  watch(["examples", "language"], () => {
    byId("examples").replaceChildren(...(state.examples ?? []).map(makeEntry));
  });
}

/** @param {string} name */
function makeEntry(name) {
  const key = `${state.kind}.example.${name}`;
  const title = make("strong", "", text(key));
  const entry = make("button", "example", title, make("span", "", text(`${key}.about`)));
  entry.type = "button";
  Object.assign(entry.dataset, {
    call: "open_example",
    args: JSON.stringify({ name }),
    closes: "",
  });
  return entry;
}
