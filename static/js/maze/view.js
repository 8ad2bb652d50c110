/** The maze's view: its painter, and the dialog that generates one. */

import { byId } from "../dom.js";

export { Painter } from "./painter.js";

export function startDialogs() {
  const seed = byId("maze-seed", HTMLInputElement);
  let isTyped = false;
  const roll = () => {
    seed.valueAsNumber = Math.floor(Math.random() * 100_000);
    isTyped = false;
  };
  seed.addEventListener("input", () => {
    isTyped = true;
  });
  byId("new-seed").addEventListener("click", roll);
  byId("generate-dialog").addEventListener("opening", () => isTyped || roll());
  const method = byId("method", HTMLSelectElement);
  method.addEventListener("change", () => {
    showField("loops", method.value !== "scatter");
    showField("density", method.value === "scatter");
  });
}

/**
 * @param {string} name
 * @param {boolean} isShown
 */
function showField(name, isShown) {
  const field = byId(`${name}-field`);
  field.hidden = !isShown;
  const input = field.querySelector("input");
  if (input && !isShown) {
    input.value = input.defaultValue; // An invalid value that nobody can see would block the form.
  }
}
