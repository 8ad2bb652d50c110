/** The Share button: the link, its QR code, and a way to embed the board. */

import { byId } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { siteAddress } from "./address.js";
import { svgAddress } from "./pictures.js";
import { pause } from "./player.js";
import { copy } from "./takeaway.js";

let offersMade = 0;

export function startShare() {
  const dialog = byId("share-dialog");
  const link = byId("share-link", HTMLInputElement);
  const title = byId("share-title", HTMLInputElement);
  dialog.addEventListener("opening", () => {
    pause();
    link.value = siteAddress() + state.link;
    title.value = state.title;
    byId("share-hidden", HTMLInputElement).checked = state.playing;
    byId("share-status").textContent = "";
    byId("share-qr").hidden = true;
    offerLink(showDetails());
  });
  dialog.addEventListener("input", () => {
    offerLink(call("set_title", { title: title.value }).then(showDetails));
  });
  byId("share-copy").addEventListener("click", () => offerLink(Promise.resolve(link.value)));
  dialog.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.readOnly) {
      target.select();
    }
  });
}

/** @returns {Promise<string | null>} The link that is now on show. */
async function showDetails() {
  const isHidden = byId("share-hidden", HTMLInputElement).checked;
  const shared = await call("share", { site: siteAddress(), is_hidden: isHidden });
  if (!shared) {
    return null;
  }
  byId("share-link", HTMLInputElement).value = shared.link;
  byId("share-embed", HTMLInputElement).value = shared.embed;
  const code = byId("share-qr", HTMLImageElement);
  code.hidden = !shared.qr;
  code.src = svgAddress(shared.qr ?? "");
  byId("share-no-qr").hidden = Boolean(shared.qr);
  return shared.link;
}

/** @param {Promise<string | null>} link */
async function offerLink(link) {
  offersMade += 1;
  const thisOffer = offersMade;
  const isCopied = await copy(link);
  // A browser may drop one write for the next, and that is no failure.
  if (thisOffer === offersMade) {
    byId("share-status").textContent = text(isCopied ? "share.copied" : "share.copy_by_hand");
  }
}
