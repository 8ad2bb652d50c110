/** The Library: its parts, and the gallery of examples. */

import { showCourseCards } from "../course/course.js";
import { all, byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { picture } from "./pictures.js";

export function startLibrary() {
  const dialog = byId("library-dialog", HTMLDialogElement);
  watch(["examples", "library"], () => dialog.open && showChosenPart());
  byId("library-parts").addEventListener("change", showChosenPart);
  dialog.addEventListener("opening", (event) => {
    const field = /** @type {CustomEvent<HTMLElement | null>} */ (event).detail;
    const part = field?.closest("[data-library]")?.getAttribute("data-library");
    if (part) {
      Object.assign(all(`[name=library][value=${part}]`)[0], { checked: true });
    }
    showChosenPart();
  });
}

function showChosenPart() {
  const chosen = document.querySelector("[name=library]:checked")?.getAttribute("value");
  for (const part of all("[data-library]")) {
    part.hidden = !part.dataset.library?.split(" ").includes(chosen ?? "");
  }
  if (chosen === "courses") {
    showCourseCards();
  } else if (chosen === "examples") {
    showGallery();
  }
}

async function showGallery() {
  const names = state.examples;
  const cards = names.map(makeCard);
  byId("examples").replaceChildren(...cards);
  const thumbnails = (await call("example_thumbnails", {})) ?? {};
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
  card.dataset.closes = "";
  card.addEventListener("click", () => call("open_example", { name }));
  return card;
}
