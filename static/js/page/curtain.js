/** What covers the board until Python answers, and again if Python fails. */

import { all, byId } from "../dom.js";
import { labelElement, text } from "../i18n.js";

const MEGABYTE = 1_000_000;

export function startCurtain() {
  setUsable(false);
  byId("reload").addEventListener("click", () => location.reload());
}

/**
 * @param {number} loaded
 * @param {number} total
 */
export function showProgress(loaded, total) {
  const bar = byId("loading-progress", HTMLProgressElement);
  if (loaded < total) {
    bar.value = loaded / total;
    byId("loading-text").textContent = text("loading.download", {
      loaded: (loaded / MEGABYTE).toFixed(1),
      total: (total / MEGABYTE).toFixed(1),
    });
  } else {
    bar.removeAttribute("value");
    byId("loading-text").textContent = text("loading.start");
  }
}

export function raiseCurtain() {
  if (byId("failure").hidden) {
    byId("curtain").hidden = true;
    setUsable(true);
  }
}

/**
 * @param {"start" | "worker"} stage
 * @param {unknown} cause
 */
export function showFailure(stage, cause) {
  setUsable(false);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
  for (const part of ["title", "advice"]) {
    const element = byId(`failure-${part}`);
    element.dataset.text = `failure.${stage}.${part}`;
    labelElement(element);
  }
  byId("failure-details").textContent = String(cause);
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  byId("curtain").hidden = false;
}

/** @param {boolean} isUsable */
function setUsable(isUsable) {
  document.documentElement.toggleAttribute("data-ready", isUsable);
  for (const element of all("[data-needs-python], #board, #tabs")) {
    element.inert = !isUsable;
  }
}
