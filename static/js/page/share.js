/** The Share button: the link, its QR code, and a way to embed the board. */

import { byId, plain } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { siteAddress } from "./address.js";
import { copy } from "./hand-over.js";
import { hideNotice } from "./notice.js";
import { svgAddress } from "./pictures.js";
import { pause } from "./player.js";

let offersMade = 0;
/** The user's last word on it, away from Try, where the answer is hidden already. */
let wantsHidden = false;

export function startShare() {
  const dialog = byId("share-dialog");
  const link = byId("share-link", HTMLInputElement);
  const title = byId("share-title", HTMLInputElement);
  const hidden = byId("share-hidden", HTMLInputElement);
  hidden.addEventListener("change", () => {
    wantsHidden = hidden.checked;
  });
  dialog.addEventListener("opening", () => {
    pause();
    link.value = "";
    title.value = state.title;
    hidden.checked = state.saving.hides_answer || wantsHidden;
    byId("share-status").textContent = "";
    byId("share-qr").hidden = true;
    offerLink(showDetails());
  });
  dialog.addEventListener("input", () => {
    offerLink(call("set_title", { title: title.value }).then(showDetails));
  });
  byId("share-copy").addEventListener("click", () => {
    hideNotice(); // It was about the attempt before.
    offerLink(link.value ? Promise.resolve(link.value) : showDetails());
  });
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
  const link = byId("share-link", HTMLInputElement);
  link.value = shared.link;
  if (link.matches(":focus")) {
    link.select();
  }
  byId("share-embed", HTMLInputElement).value = shared.embed;
  const code = byId("share-qr", HTMLImageElement);
  code.hidden = !shared.qr;
  code.src = svgAddress(shared.qr ?? "");
  byId("share-no-qr").hidden = Boolean(shared.qr);
  byId("share-long").hidden = !shared.advice;
  byId("share-long-text").textContent = plain(shared.advice);
  return shared.link;
}

/** @param {Promise<string | null>} link */
async function offerLink(link) {
  offersMade += 1;
  const thisOffer = offersMade;
  const [offered, isCopied] = await Promise.all([link, copy(link)]);
  // A browser may drop one write for the next, and that is no failure.
  if (offered && thisOffer === offersMade) {
    byId("share-status").textContent = text(isCopied ? "share.copied" : "share.copy_by_hand");
  }
}
