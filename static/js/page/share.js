/** The Share button: the link, its QR code, and a way to embed the board. */

import { byId } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { siteAddress } from "./address.js";
import { svgAddress } from "./pictures.js";
import { pause } from "./player.js";
import { copy } from "./takeaway.js";

export function startShare() {
  const title = byId("share-title", HTMLInputElement);
  const hidden = byId("share-hidden", HTMLInputElement);
  byId("share").addEventListener("click", async () => {
    pause();
    title.value = state.title;
    hidden.checked = state.playing;
    byId("share-qr").hidden = true;
    // Before anything else: some browsers allow copying only straight after a click.
    await offerLink(siteAddress() + state.link);
    byId("share-popover").showPopover();
    byId("share-link").focus();
    await showDetails();
  });
  byId("share-popover").addEventListener("input", async () => {
    await call("set_title", { title: title.value });
    await showDetails();
  });
  byId("share-copy").addEventListener("click", () =>
    offerLink(byId("share-link", HTMLInputElement).value),
  );
  byId("share-popover").addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.readOnly) {
      target.select();
    }
  });
}

async function showDetails() {
  const isHidden = byId("share-hidden", HTMLInputElement).checked;
  const shared = await call("share", { site: siteAddress(), is_hidden: isHidden });
  if (!shared) {
    return;
  }
  if (shared.link !== byId("share-link", HTMLInputElement).value) {
    await offerLink(shared.link);
  }
  byId("share-embed", HTMLInputElement).value = shared.embed;
  const code = byId("share-qr", HTMLImageElement);
  code.hidden = !shared.qr;
  code.src = svgAddress(shared.qr ?? "");
  byId("share-no-qr").hidden = Boolean(shared.qr);
}

/** @param {string} link */
async function offerLink(link) {
  const isCopied = await copy(link);
  byId("share-link", HTMLInputElement).value = link;
  byId("share-status").textContent = text(isCopied ? "share.copied" : "share.copy_by_hand");
}
