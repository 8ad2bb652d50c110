/** The progress beside the board until Python answers, and what covers it if Python fails. */

import { all, byId } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { STARTING_BYTES } from "../site.js";
import { state, watch } from "../state.js";

const MEGABYTE = 1_000_000;

export function startLoadingScreen() {
  setUsable(false);
  byId("reload").addEventListener("click", () => location.reload());
  watch(["downloaded", "language"], showProgress);
}

function showProgress() {
  if (!state.language) {
    return;
  }
  const [loaded, total] = [state.downloaded ?? 0, STARTING_BYTES];
  // The bar stays full and still at the end: animating it would slow the start on a small machine.
  byId("loading-progress", HTMLProgressElement).value = loaded / total;
  const megabytes = {
    loaded: (loaded / MEGABYTE).toFixed(1),
    total: (total / MEGABYTE).toFixed(1),
  };
  byId("loading-text").textContent =
    loaded < total ? text("loading.download", megabytes) : text("loading.start");
}

export function showRestarting() {
  byId("loading-text").textContent = text("recovery.restarting");
  suspend();
}

export function hideLoadingScreen() {
  if (byId("failure").hidden) {
    setUsable(true);
  }
}

/**
 * @param {"start" | "worker"} stage
 * @param {unknown} cause
 */
export function showFailure(stage, cause) {
  for (const part of ["title", "advice"]) {
    const element = byId(`failure-${part}`);
    element.dataset.text = `failure.${stage}.${part}`;
    labelElement(element);
  }
  byId("failure-details").textContent = String(cause);
  byId("failure").hidden = false;
  suspend();
  byId("loading").hidden = true;
}

function suspend() {
  setUsable(false);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}

/** @param {boolean} isUsable */
function setUsable(isUsable) {
  document.documentElement.toggleAttribute("data-ready", isUsable);
  byId("loading").hidden = isUsable;
  for (const element of all("[data-needs-python], #board, #tabs")) {
    element.inert = !isUsable;
  }
  if (isUsable) {
    document.dispatchEvent(new Event("ready"));
  }
}

/** For input that no dimmed control stands in the way of: a paste, a dropped file or an address. */
export async function untilReady() {
  if (!document.documentElement.hasAttribute("data-ready")) {
    await new Promise((done) => document.addEventListener("ready", done, { once: true }));
  }
}
