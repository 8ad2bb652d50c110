/** The gallery of examples. */

import { byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { picture } from "./pictures.js";

export function startExamples() {
  const dialog = byId("examples-dialog", HTMLDialogElement);
  dialog.addEventListener("opening", showGallery);
  watch(["examples"], () => dialog.open && showGallery());
}

async function showGallery() {
  /** @type {string[]} */
  const names = state.examples;
  const cards = names.map(makeCard);
  byId("examples").replaceChildren(...cards);
  const thumbnails = (await call("example_thumbnails")) ?? {};
  names.forEach((name, index) => {
    cards[index].querySelector(".thumbnail")?.append(picture(thumbnails[name]));
  });
}

/** @param {string} name */
function makeCard(name) {
  const key = `${state.kind}.example.${name}`;
  const words = make("span", "", make("strong", "", text(key)), text(`${key}.about`));
  const card = make("button", "example", make("span", "thumbnail"), words);
  card.type = "button";
  Object.assign(card.dataset, { call: "open_example", args: JSON.stringify({ name }), closes: "" });
  return card;
}
