/** My puzzles. Each has a key of its own in the browser's storage, so tabs never collide. */

import { byId, make } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { forget, recallAll, remember } from "../keep.js";
import { callSession, callShelf } from "../python/bridge.js";
import { state } from "../state.js";
import { showNotice } from "./notice.js";
import { picture } from "./pictures.js";
import { download } from "./takeaway.js";

const PREFIX = "ashiato.kept.";

let showing = 0;

export function startShelf() {
  const name = byId("keep-name", HTMLInputElement);
  byId("examples-dialog").addEventListener("opening", () => {
    name.value = state.title;
    showShelf();
  });
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && showShelf());
  byId("keep-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    keep([await callShelf("record", { name: name.value, link: state.link })]);
  });
  byId("shelf-export").addEventListener("click", async () => {
    download(await callShelf("export", { records: records() }));
  });

  const picker = byId("shelf-file", HTMLInputElement);
  byId("shelf-import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file && (await callSession("check_file", { size: file.size }))) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      keep((await callShelf("new_records", { records: records() }, bytes)) ?? []);
    }
    picker.value = "";
  });
}

function records() {
  return recallAll(PREFIX).map(([, record]) => record);
}

/** @param {string[]} newRecords */
function keep(newRecords) {
  const isKept = newRecords.every((record, index) => {
    // The time sorts the keys; the random part tells tabs apart.
    const key = `${PREFIX}${Date.now() + index}.${Math.random().toString(36).slice(2)}`;
    return remember("localStorage", key, record);
  });
  if (!isKept) {
    showNotice({ messages: [text("shelf.cannot_keep")], is_error: true });
  }
  showShelf();
}

async function showShelf() {
  showing += 1;
  const thisShowing = showing;
  const cards = await Promise.all(recallAll(PREFIX).map(makeCard));
  if (thisShowing === showing) {
    byId("shelf").replaceChildren(...cards);
    byId("shelf-export").hidden = cards.length === 0;
  }
}

/** @param {[key: string, record: string]} entry */
async function makeCard([key, record]) {
  const kept = await callShelf("describe", { record });
  const thumbnail = make("span", "thumbnail", kept ? picture(kept.thumbnail) : "");
  const name = make("span", "", make("strong", "", kept?.name ?? text("shelf.unreadable")));
  const open = make("button", "example", thumbnail, name);
  Object.assign(open, { type: "button", disabled: !kept });
  open.dataset.closes = "";
  open.addEventListener("click", () => callSession("open_link", { link: kept.link }));

  const remove = make("button", "");
  remove.type = "button";
  Object.assign(remove.dataset, { icon: "clear", label: "shelf.remove" });
  labelElement(remove);
  remove.addEventListener("click", () => {
    if (confirm(text("shelf.confirm", { name: name.textContent ?? "" }))) {
      forget(key);
      showShelf();
    }
  });
  return make("div", "kept", open, remove);
}
