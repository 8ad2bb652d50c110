/** Has the service worker keep the site for offline use, and tells of a new deployment. */

import { text } from "../i18n.js";
import { appFile } from "../site.js";
import { IS_EMBEDDED } from "./embed.js";
import { showNotice } from "./notice.js";

export async function startOffline() {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => hearOf(data.version));
    navigator.serviceWorker.startMessages();
    const registration = await navigator.serviceWorker.register("service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage("version?");
    await registration.update();
  } catch {
    // Plain HTTP, a private window or no network: the page works on without it.
  }
}

/** @param {string} version The deployment that is now kept, whole. */
function hearOf(version) {
  const isOurs = appFile("").endsWith(`/${version}/`);
  document.documentElement.toggleAttribute("data-offline-ready", true);
  if (!isOurs && !IS_EMBEDDED) {
    showNotice({ messages: [text("offline.new_version")], stays: true, can_reload: true });
  }
}
