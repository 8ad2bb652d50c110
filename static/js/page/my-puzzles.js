/** My puzzles. Each has a key of its own in the browser's storage, so tabs never collide. */

import { byId, make } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { askToPersist, local, newStamp } from "../storage/areas.js";
import { storeWaiting } from "../storage/records.js";
import { showNotice } from "./notice.js";
import { picture } from "./pictures.js";

const PREFIX = "ashiato.kept.";
/** Each card has a thumbnail to draw, and there can be thousands. */
const CARDS_AT_A_TIME = 24;
const WRITES_AT_A_TIME = 200;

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
  let redraw = 0;
  addEventListener("storage", ({ key }) => {
    if (dialog.open && key?.startsWith(PREFIX)) {
      clearTimeout(redraw); // An import in another tab brings an event for each puzzle.
      redraw = setTimeout(showCards, 50);
    }
  });
  byId("shelf-more").addEventListener("click", () => {
    cardCount += CARDS_AT_A_TIME;
    showCards();
  });
  byId("keep-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const record = await call("record_of", { name: name.value, link: state.link });
    if (record) {
      keep(records().includes(record) ? [] : [record], text("shelf.kept", { name: name.value }));
    }
  });
  byId("shelf-export").addEventListener("click", () => {
    call("export_records", { records: records() });
  });

  const picker = byId("shelf-file", HTMLInputElement);
  byId("shelf-import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file && (await call("check_file", { size: file.size }))) {
      await importFile(new Uint8Array(await file.arrayBuffer()));
    }
    picker.value = "";
  });
  watch(["imported"], () => state.imported && importFile(state.imported));
  watch(["new_records"], () => {
    if (state.new_records) {
      // Another import, in this tab or any other, may have ended meanwhile.
      const known = new Set(records());
      const added = state.new_records.records.filter((record) => !known.has(record));
      keep(added, text("shelf.imported", { count: added.length }));
    }
  });
}

export function records() {
  return local.entries(PREFIX).map(([, record]) => record);
}

/** @param {Uint8Array | string} source */
function importFile(source) {
  return call("import_records", { records: records(), source });
}

/**
 * @param {string[]} newRecords
 * @param {string} success What to say if all of them fit.
 */
async function keep(newRecords, success) {
  let count = 0;
  for (const [index, record] of newRecords.entries()) {
    count += Number(local.write(PREFIX + newStamp(), record));
    if ((index + 1) % WRITES_AT_A_TIME === 0) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  const total = newRecords.length;
  const said = count === total ? success : text("shelf.cannot_keep", { count, total });
  showNotice({ messages: [said], is_error: count < total, is_for_dialog: true });
  showCards();
}

async function showCards() {
  showing += 1;
  const thisShowing = showing;
  const newestFirst = local.entries(PREFIX).reverse();
  const cards = [];
  // One at a time, since a large puzzle takes a while, and other calls must get through.
  for (const entry of newestFirst.slice(0, cardCount)) {
    cards.push(await makeCard(entry));
    if (thisShowing !== showing) {
      return;
    }
  }
  byId("shelf").replaceChildren(...cards);
  byId("shelf-empty").hidden = cards.length > 0;
  byId("shelf-export").hidden = cards.length === 0;
  byId("shelf-more").hidden = cards.length === newestFirst.length;
  byId("shelf-more").textContent = text("shelf.more", { count: newestFirst.length - cards.length });
  byId("backup-advice").hidden = cards.length === 0;
  if (cards.length > 0 && (await askToPersist())) {
    byId("backup-advice").hidden = true;
  }
}

/** @param {[key: string, record: string]} entry */
async function makeCard([key, record]) {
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
      local.remove(key);
      storeWaiting();
      showCards();
    }
  });
  return make("div", "kept", open, remove);
}
