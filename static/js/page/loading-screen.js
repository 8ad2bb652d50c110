/** What covers the board until Python answers, and again if Python fails. */

import { all, byId } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { state, watch } from "../state.js";

const MEGABYTE = 1_000_000;

export function startLoadingScreen() {
  setUsable(false);
  byId("reload").addEventListener("click", () => location.reload());
  watch(["download", "language"], showProgress);
}

function showProgress() {
  if (!state.download || !state.language) {
    return;
  }
  const { loaded, total } = state.download;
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
  cover();
}

export function hideLoadingScreen() {
  if (byId("failure").hidden) {
    byId("loading-screen").hidden = true;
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
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  cover();
}

function cover() {
  setUsable(false);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
  byId("loading-screen").hidden = false;
}

/** @param {boolean} isUsable */
function setUsable(isUsable) {
  document.documentElement.toggleAttribute("data-ready", isUsable);
  for (const element of all("[data-needs-python], #board, #tabs")) {
    element.inert = !isUsable;
  }
}
