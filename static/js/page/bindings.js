/**
 * Wires controls to Python by their attributes, so that a view is mostly HTML:
 *
 * - data-call="name": a click calls that callback, with the JSON in data-args if there is any.
 * - data-submit="name": a form calls it with its fields, and its dialog closes if that worked.
 * - data-setting="name": shows and changes one of the puzzle's settings.
 * - data-copy="name": a click copies the text that the callback returns.
 * - data-when="name=a|b": is shown only while that setting has one of those values.
 * - data-section="name": shows the text in that section of the state.
 *
 * dialogs.js has the attributes of dialogs.
 */

import { all, delegate, setEnabled, worded } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { showNotice } from "./notice.js";
import { copy, download } from "./takeaway.js";

export function startBindings() {
  delegate("click", "[data-call]", ({ dataset }) => {
    call(dataset.call ?? "", JSON.parse(dataset.args ?? "{}"));
  });
  delegate("click", "[data-copy]", copyResult);
  delegate("submit", "[data-submit]", submit);
  delegate("change", "[data-setting]", changeSetting);

  watch(["view", "settings"], showSettings);
  watch(["view", "about"], showSections);
  watch(["view", "history"], () => {
    for (const button of all("[data-call=undo], [data-call=redo]")) {
      setEnabled(button, state.history[button.dataset.call ?? ""]);
    }
  });
}

/**
 * @param {HTMLElement} form
 * @param {Event} event
 */
async function submit(form, event) {
  event.preventDefault();
  const fields = all("[name]", form).map((field) => [field.getAttribute("name"), readField(field)]);
  if (await call(form.dataset.submit ?? "", Object.fromEntries(fields))) {
    form.closest("dialog")?.close();
  }
}

/** @param {HTMLElement} field */
function readField(field) {
  const { type, value, checked } = /** @type {HTMLInputElement} */ (field);
  if (type === "checkbox") {
    return checked;
  }
  // JSON would write a longer number with an exponent, which Python reads as a float.
  const limit = Number.MAX_SAFE_INTEGER;
  return type === "number" ? Math.max(-limit, Math.min(Number(value), limit)) : value;
}

/** @param {HTMLElement} control */
async function changeSetting(control) {
  const value = readField(control);
  await call("change_setting", {
    name: control.dataset.setting,
    value: String(typeof value === "boolean" ? Number(value) : value),
  });
  showSettings(); // Takes back a value that Python refused.
}

/** @param {HTMLElement} button */
async function copyResult(button) {
  const noticeBefore = state.notice?.id;
  const result = call(button.dataset.copy ?? "");
  const [content, isCopied] = await Promise.all([result, copy(result)]);
  if (content === null) {
    return;
  }
  if (!isCopied) {
    download(["ashiato.txt", "text/plain", content]);
  } else if (state.notice?.id === noticeBefore) {
    showNotice({ messages: [text("page.copied")] });
  }
}

function showSettings() {
  for (const element of all("[data-when]")) {
    const [name, values] = (element.dataset.when ?? "").split("=");
    element.hidden = !values.split("|").includes(state.settings[name]);
  }
  for (const control of all("[data-setting]")) {
    const field = /** @type {HTMLInputElement} */ (control);
    const value = state.settings[control.dataset.setting ?? ""];
    if (field.type === "checkbox") {
      field.checked = value === "1";
    } else if (field.type === "radio") {
      field.checked = value === field.value;
    } else {
      field.value = value;
    }
  }
}

function showSections() {
  for (const element of all("[data-section]")) {
    element.replaceChildren(...worded(state[element.dataset.section ?? ""] ?? ""));
  }
}
