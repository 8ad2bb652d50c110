/** The banner that stays for as long as some work is not kept. */

import { byId } from "../dom.js";
import { labelElement } from "../i18n.js";
import { state, watch } from "../state.js";
import { local } from "../storage/areas.js";
import { IS_EMBEDDED } from "./embed.js";

export function startStorageWarning() {
  const banner = byId("storage-warning");
  const words = byId("storage-warning-text");
  words.dataset.text = local.isBlocked ? "storage.blocked" : "storage.full";
  labelElement(words);
  byId("storage-warning-close").addEventListener("click", () => {
    banner.hidden = true;
  });
  if (local.isBlocked) {
    banner.hidden = IS_EMBEDDED; // Said once, it covers every write to come.
  } else {
    watch(["unkept"], () => {
      banner.hidden = state.unkept === 0;
    });
  }
}
