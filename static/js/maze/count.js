/** The number of routes, under the answer. */

import { byId, worded } from "../dom.js";
import { state, watch } from "../state.js";

/** @param {AbortSignal} signal */
export function startCount(signal) {
  watch(["count", "view"], showCount, signal);
}

function showCount() {
  byId("count").hidden = !state.count || state.count.none;
  if (state.count) {
    const { text, several, exact, pending, stopped } = state.count;
    byId("route-count").replaceChildren(...worded(text));
    byId("route-count").setAttribute("aria-busy", String(pending));
    byId("show-fork").hidden = !several;
    byId("copy-count").hidden = !(several && exact);
    byId("resume-count").hidden = !stopped || state.answer.stopped;
  }
}
