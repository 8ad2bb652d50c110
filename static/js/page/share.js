/** The Share button. */

import { byId } from "../dom.js";
import { text } from "../i18n.js";
import { state } from "../state.js";
import { pause } from "./player.js";
import { copy } from "./takeaway.js";

export function startShare() {
  byId("share").addEventListener("click", async () => {
    pause();
    const field = byId("share-link", HTMLInputElement);
    field.value = new URL(state.link, location.href).href;
    const isCopied = await copy(field.value);
    byId("share-status").textContent = text(isCopied ? "share.copied" : "share.copy_by_hand");
    byId("share-popover").showPopover();
    if (!isCopied) {
      field.select();
    }
  });
}
