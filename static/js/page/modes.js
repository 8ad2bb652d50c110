/** How the whole page changes for a title, for play, and inside another site's frame. */

import { byId } from "../dom.js";
import { state, watch } from "../state.js";

export const IS_EMBEDDED = new URLSearchParams(location.search).has("embed");

export function startModes() {
  document.body.classList.toggle("embedded", IS_EMBEDDED);
  const siteTitle = document.title;
  watch(["title"], () => {
    byId("title").textContent = state.title;
    document.title = state.title ? `${state.title} – ${siteTitle}` : siteTitle;
  });
  watch(["settings"], () => {
    document.body.dataset.topic = state.settings.topic ?? "";
    document.body.dataset.mode = state.settings.mode ?? "";
  });
  watch(["playing"], () => {
    document.body.classList.toggle("playing", state.playing);
    byId("toggle-play").setAttribute("aria-pressed", String(state.playing));
  });
}
