/** My puzzles, in the Library. */

import { byId, make } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { showNotice } from "./notice.js";
import { picture } from "./pictures.js";

/** Each card has a thumbnail to draw, and there can be thousands. */
const CARDS_AT_A_TIME = 24;

let cardCount = CARDS_AT_A_TIME;
let showing = 0;

export function startMyPuzzles() {
  const dialog = byId("library-dialog", HTMLDialogElement);
  const name = byId("keep-name", HTMLInputElement);
  dialog.addEventListener("opening", () => {
    name.value = state.title;
    cardCount = CARDS_AT_A_TIME;
    showCards();
  });
  watch(["library"], () => dialog.open && showCards());
  byId("shelf-more").addEventListener("click", () => {
    cardCount += CARDS_AT_A_TIME;
    showCards();
  });
  byId("keep-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await call("keep_puzzle", { name: name.value, link: state.link })) {
      const isKept = !state.has_unstored_work;
      const said = isKept ? text("shelf.kept", { name: name.value }) : text("shelf.not_kept");
      showNotice({ messages: [said], is_error: !isKept, is_for_dialog: true });
    }
  });
}

async function showCards() {
  showing += 1;
  const thisShowing = showing;
  const newestFirst = (await call("kept_records", {})) ?? [];
  const cards = [];
  // One at a time, since a large puzzle takes a while, and other calls must get through.
  for (const record of newestFirst.slice(0, cardCount)) {
    cards.push(await makeCard(record));
    if (thisShowing !== showing) {
      return;
    }
  }
  byId("shelf").replaceChildren(...cards);
  byId("shelf-empty").hidden = cards.length > 0;
  byId("shelf-more").hidden = cards.length === newestFirst.length;
  byId("shelf-more").textContent = text("shelf.more", { count: newestFirst.length - cards.length });
}

/** @param {string} record */
async function makeCard(record) {
  const kept = await call("card_of", { record });
  const thumbnail = make("span", "thumbnail", kept ? picture(kept.thumbnail) : "");
  const name = make("span", "", make("strong", "", kept?.name ?? text("shelf.unreadable")));
  const open = make("button", "example", thumbnail, name);
  Object.assign(open, { type: "button", disabled: !kept });
  open.dataset.closes = "";
  open.addEventListener("click", () => kept && call("open_link", { link: kept.link }));

  const remove = make("button", "");
  remove.type = "button";
  Object.assign(remove.dataset, { icon: "clear", label: "shelf.remove" });
  labelElement(remove);
  remove.addEventListener("click", () => {
    if (confirm(text("shelf.confirm", { name: name.textContent ?? "" }))) {
      call("forget_puzzle", { record });
    }
  });
  return make("div", "kept", open, remove);
}
