/** The verbs, the activities under the chosen one, and the puzzle's title. */

import { all, byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { makeOption } from "./controls.js";
import { patchChildren } from "./patch.js";

export function startMenu() {
  watch(["title"], () => {
    byId("title").textContent = state.title;
  });
  watch(["title", "language"], () => {
    document.title = state.title ? `${state.title} – Ashiato 足跡` : text("page.title");
  });
  watch(["is_first_visit"], () => {
    byId("welcome").hidden = !state.is_first_visit;
  });
  watch(["menu", "language"], () => state.menu && showMenu());
  byId("verbs").addEventListener("change", ({ target }) => {
    call("choose_verb", { value: /** @type {HTMLInputElement} */ (target).value });
  });
  // After a click on Try, the arrow keys are for the game, not for going on to the next verb.
  byId("verbs").addEventListener("click", ({ detail: clicks, target }) => {
    if (clicks > 0 && target instanceof HTMLElement) {
      target.blur();
    }
  });
  const activity = byId("activity", HTMLSelectElement);
  activity.addEventListener("change", () => call("choose_activity", { value: activity.value }));
}

function showMenu() {
  const { verbs, verb, activities, activity } = state.menu;
  Object.assign(document.body.dataset, { verb, activity });
  patchChildren(byId("verbs"), verbs.map(makeVerb));
  for (const radio of all("#verbs input")) {
    Object.assign(radio, { checked: radio.getAttribute("value") === verb });
  }
  const select = byId("activity", HTMLSelectElement);
  patchChildren(select, activities.map(makeOption));
  select.value = activity;
  select.hidden = activities.length === 1;
}

/** @param {string} verb */
function makeVerb(verb) {
  const radio = Object.assign(make("input", ""), { type: "radio", name: "verb", value: verb });
  const label = make("label", "", radio, make("span", "", text(`verb.${verb}`)));
  label.title = text(`verb.${verb}.tip`);
  return label;
}
