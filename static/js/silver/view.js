/** The silver general's view: its painter, and the dialog of the piece's steps. */

import { byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { patchChildren } from "../page/patch.js";
import { state, watch } from "../state.js";

export { Painter } from "./painter.js";

const OFFSETS = [-2, -1, 0, 1, 2];

/** @param {AbortSignal} signal */
export function startDialogs(signal) {
  const dialog = byId("steps-dialog", HTMLDialogElement);
  dialog.addEventListener("opening", showSteps);
  watch(["scene"], () => dialog.open && showSteps(), signal);
}

function showSteps() {
  patchChildren(
    byId("steps"),
    OFFSETS.flatMap((dy) => OFFSETS.map((dx) => makeStep(dx, dy))),
  );
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function makeStep(dx, dy) {
  if (dx === 0 && dy === 0) {
    return make("span", "swatch walker");
  }
  const { steps } = /** @type {py.SilverScene} */ (state.scene);
  const button = make("button", "outlined");
  button.type = "button";
  Object.assign(button.dataset, { call: "toggle_step", arguments: JSON.stringify({ dx, dy }) });
  button.setAttribute("aria-pressed", String(steps.some(({ x, y }) => x === dx && y === dy)));
  button.setAttribute("aria-label", text("silver.steps.step", { right: dx, forward: 0 - dy }));
  return button;
}
