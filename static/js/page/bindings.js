/**
 * Wires controls to Python by their attributes:
 *
 * - data-call="name": a click calls that callback. data-then="copy" copies what it returns.
 *   data-confirm holds a question to put first.
 * - data-submit="name": a form calls it with its fields, and its dialog closes if that worked.
 * - data-change="name": a change calls it with the control's value, and so does each key in
 *   a control of the class "live", unless data-typing names another callback for that.
 *   Python's own value is in data-value.
 * - data-arguments: the JSON of any other arguments.
 * - data-field: when its dialog opens, the field is filled from the section "fields".
 *
 * dialogs.js has the attributes of dialogs.
 */

import { all, delegate } from "../dom.js";
import { text } from "../i18n.js";
import { callByName } from "../python/bridge.js";
import { state } from "../state.js";
import { closeUnlessRefused } from "./dialogs.js";
import { readFields } from "./forms.js";
import { copy, download } from "./hand-over.js";
import { showNotice } from "./notice.js";
import { pause, playFromStart, revealBoard } from "./player.js";

/** For each control, how many of its changes Python has yet to answer. @type {WeakMap<Element, number>} */
const unanswered = new WeakMap();
/** For each control, what Python had said of it when its value was last set. @type {WeakMap<Element, string>} */
const shown = new WeakMap();

export function startBindings() {
  delegate("click", "[data-call], [data-then]", click);
  delegate("submit", "[data-submit]", submit);
  delegate("change", "[data-change]", change);
  delegate("input", ".live[data-change]", change);
  document.addEventListener("opening", fillFields, { capture: true });
}

/**
 * @param {HTMLElement} control
 * @param {string | undefined} name
 * @param {object} [more]
 */
async function send(control, name, more = {}) {
  const given = JSON.parse(control.dataset.arguments ?? "{}");
  return name ? callByName(name, { ...given, ...more }) : null;
}

/** @param {HTMLElement} button */
async function click(button) {
  const question = button.dataset.confirm;
  if (button.getAttribute("aria-disabled") === "true" || (question && !confirm(question))) {
    return;
  }
  pause();
  const { then } = button.dataset;
  const result = send(button, button.dataset.call);
  if (then === "copy") {
    copyResult(/** @type {Promise<string | null>} */ (result));
  } else if (then === "play") {
    await result;
    playFromStart();
  } else if (then === "look") {
    revealBoard();
  } else if (then === "close") {
    button.closest("dialog")?.close();
  }
}

/**
 * @param {HTMLElement} form
 * @param {Event} event
 */
async function submit(form, event) {
  event.preventDefault();
  pause();
  if (await send(form, form.dataset.submit, readFields(form))) {
    closeUnlessRefused(form);
  }
}

/**
 * @param {HTMLElement} control
 * @param {Event} event
 */
async function change(control, event) {
  const { type, value, checked } = /** @type {HTMLInputElement} */ (control);
  unanswered.set(control, (unanswered.get(control) ?? 0) + 1);
  const name = (event.type === "input" && control.dataset.typing) || control.dataset.change;
  await send(control, name, {
    value: type === "checkbox" ? String(Number(checked)) : value,
  });
  unanswered.set(control, (unanswered.get(control) ?? 1) - 1);
  // Takes back a value that Python refused, unless it is the user's own words, to be mended.
  if (!control.matches(".live")) {
    showValue(control);
  }
}

/** @param {HTMLElement} card */
export function showValues(card) {
  // A field that is being typed into has not told Python yet.
  all("[data-change]", card)
    .filter(
      (control) =>
        control.matches("select") || shown.get(control) !== JSON.stringify(control.dataset),
    )
    .forEach(showValue);
}

/** @param {HTMLElement} control */
function showValue(control) {
  const field = /** @type {HTMLInputElement} */ (control);
  if (unanswered.get(control)) {
    return; // The user is ahead of Python, as when holding an arrow key.
  }
  if (control.matches(".live:focus") && document.hasFocus() && shown.has(control)) {
    return; // Python tidies the text, which must wait until the typing is over.
  }
  shown.set(control, JSON.stringify(control.dataset));
  if (field.type === "checkbox") {
    field.checked = control.dataset.value === "1";
  } else {
    field.value = control.dataset.value ?? "";
  }
}

/** @param {Event} event */
function fillFields({ target }) {
  for (const field of all("[data-field]", /** @type {HTMLElement} */ (target))) {
    Object.assign(field, { value: state.fields[field.getAttribute("name") ?? ""] });
  }
}

/** @param {Promise<string | null>} result */
async function copyResult(result) {
  const noticeBefore = state.notice?.id;
  const [content, isCopied] = await Promise.all([result, copy(result)]);
  if (content === null) {
    return;
  }
  if (!isCopied) {
    download("ashiato.txt", new Blob([content], { type: "text/plain" }));
  } else if (state.notice?.id === noticeBefore) {
    showNotice({ messages: [text("page.copied")], is_for_dialog: true });
  }
}
