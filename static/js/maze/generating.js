/** The Generate dialog. */

import { byId } from "../dom.js";
import { closeUnlessRefused } from "../page/dialogs.js";
import { readFields, showFieldsFor } from "../page/forms.js";
import { pause } from "../page/player.js";
import { callByName } from "../python/bridge.js";
import { watch } from "../state.js";
import { sendStencil } from "./stencil.js";

const PATIENCE_MILLISECONDS = 1000;
/** A picture needs more cells than a plain maze does. Sizes that were typed are left alone. */
const SIZES = { plain: [31, 21], shape: [60, 40], reveal: [90, 50] };

export function startGenerating() {
  startSeed();
  const form = byId("generate-form", HTMLFormElement);
  const word = byId("stencil-word", HTMLInputElement);
  const picker = byId("stencil-file", HTMLInputElement);
  /** @type {File | null} */
  let file = null;
  /** @param {File | null} chosen */
  const choose = (chosen) => {
    file = chosen;
    word.required = !file;
    word.placeholder = file?.name ?? "";
  };
  byId("stencil-choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    choose(picker.files?.[0] ?? null);
    word.value = picker.value = "";
  });
  word.addEventListener("input", () => choose(null));

  startKinds(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    pause();
    const fields = readFields(form);
    const isReady = fields.kind === "plain" || (await sendStencil(file ?? word.value));
    if (!isReady) {
      return;
    }
    const outcome = nextNotice();
    if (await callByName("generate", fields)) {
      await outcome;
      closeUnlessRefused(form);
    }
  });
}

/** An order is refused only once work on it has begun. A long one must not hide Cancel, though. */
function nextNotice() {
  const stop = new AbortController();
  return new Promise((resolve) => {
    watch(["notice"], () => resolve(null), stop.signal);
    setTimeout(resolve, PATIENCE_MILLISECONDS);
  }).finally(() => stop.abort());
}

function startSeed() {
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
}

/** @param {HTMLFormElement} form */
function startKinds(form) {
  const sides = ["generate-width", "generate-height"].map((id) => byId(id, HTMLInputElement));
  const method = byId("method", HTMLSelectElement);
  showFieldsFor(form);
  byId("generate-kinds").addEventListener("change", () => {
    const kind = /** @type {keyof typeof SIZES} */ (readFields(form).kind);
    // A default shows only until the user has typed over it.
    sides.forEach((side, index) => {
      side.defaultValue = String(SIZES[kind][index]);
    });
    byId("generate-thin", HTMLInputElement).defaultChecked = kind !== "plain";
    byId("method-scatter", HTMLOptionElement).disabled = kind !== "plain";
    if (method.selectedOptions[0].disabled) {
      method.selectedIndex = 0;
    }
  });
}
