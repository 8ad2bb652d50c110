/** The Generate dialog. The browser turns a word or a picture into pixels, and Python does the rest. */

import { byId } from "../dom.js";
import { text } from "../i18n.js";
import { closeUnlessRefused } from "../page/dialogs.js";
import { isWithinLimits } from "../page/files.js";
import { readFields, showFieldsFor } from "../page/forms.js";
import { showNotice } from "../page/notice.js";
import { decodePicture } from "../page/pictures.js";
import { pause } from "../page/player.js";
import { call, callByName } from "../python/bridge.js";
import { watch } from "../state.js";

const PATIENCE_MILLISECONDS = 1000;
const LETTER_PIXELS = 160;
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", ';
const LONGEST_STENCIL_SIDE = 1024;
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

/** @param {File | string} source */
async function sendStencil(source) {
  try {
    if (source instanceof File && !(await isWithinLimits(source))) {
      return false;
    }
    const image = typeof source === "string" ? written(source) : source;
    const { width, height, planes } = await decodePicture(image, LONGEST_STENCIL_SIDE);
    return await call("set_stencil", { width, height, source: planes });
  } catch {
    showNotice({ messages: [text("error.bad_picture")], is_error: true });
    return false;
  }
}

/** @param {string} word */
function written(word) {
  const canvas = new OffscreenCanvas(1, 2 * LETTER_PIXELS);
  const context = canvas.getContext("2d");
  if (context) {
    // A text font may have an emoji too, but as thin lines that leave no room for a maze.
    const isEmoji = /^\p{Emoji_Presentation}/u.test(word);
    const families = (isEmoji ? EMOJI_FONTS : "") + getComputedStyle(document.body).fontFamily;
    const font = `bold ${LETTER_PIXELS}px ${families}`;
    context.font = font;
    canvas.width = context.measureText(word).width + LETTER_PIXELS;
    context.font = font; // Resizing a canvas forgets it.
    context.fillText(word, LETTER_PIXELS / 2, 1.4 * LETTER_PIXELS);
  }
  return canvas;
}
