/** The banners that stay for as long as some work is not kept, or has two versions. */

import { byId } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { state, watch } from "../state.js";
import { HAS_WORK, records } from "../storage/areas.js";
import { showBlocks } from "./cards.js";
import { showNotice } from "./notice.js";

export function startStorageWarning() {
  watch(["versions"], showVersions);
  if (!HAS_WORK) {
    return;
  }
  const banner = byId("storage-warning");
  const words = byId("storage-warning-text");
  const cause = records.isBlocked ? "storage.blocked" : "storage.full";
  words.dataset.text = cause;
  labelElement(words);
  byId("storage-warning-close").addEventListener("click", () => {
    banner.hidden = true;
  });
  banner.hidden = !records.isBlocked;
  watch(["has_unstored_work"], () => {
    banner.hidden = !(state.has_unstored_work || records.isBlocked);
    if (state.has_unstored_work && document.querySelector("dialog[open]")) {
      showNotice({ messages: [text(cause)], is_error: true }); // The dialog covers the banner.
    }
  });
  addEventListener("beforeunload", (event) => state.has_unstored_work && event.preventDefault());
}

function showVersions() {
  const hasAny = state.versions.length > 0;
  byId("versions-warning").hidden = !hasAny;
  showBlocks(byId("versions"), state.versions);
  if (!hasAny) {
    byId("versions-dialog", HTMLDialogElement).close();
  }
}
