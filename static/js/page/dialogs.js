/**
 * Dialogs, by their attributes:
 *
 * - data-title="key" on a dialog gives it a heading and a button that closes it.
 * - data-opens="id" and data-closes on a button open and close one.
 * - data-focus="id" beside data-opens names the field to start in.
 *
 * A dialog gets the event "opening" just before it shows, with that field as its detail.
 */

import { all, byId, delegate, make } from "../dom.js";

export function startDialogs() {
  addHeaders(document);
  delegate("click", "[data-closes]:not([aria-disabled=true])", (button) =>
    button.closest("dialog")?.close(),
  );
  delegate("click", "[data-opens]", ({ dataset }) => {
    openDialog(dataset.opens ?? "", document.getElementById(dataset.focus ?? ""));
  });
}

/**
 * @param {string} id
 * @param {HTMLElement | null} [firstField]
 */
export function openDialog(id, firstField = null) {
  const dialog = byId(id, HTMLDialogElement);
  dialog.dispatchEvent(new CustomEvent("opening", { detail: firstField }));
  dialog.showModal();
  firstField?.focus();
}

/**
 * Python may take a form's work on, and refuse it a moment later. The dialog then shows why.
 * @param {HTMLElement} form
 */
export function closeUnlessRefused(form) {
  const dialog = form.closest("dialog");
  if (!dialog?.querySelector("#notice.error:not([hidden])")) {
    dialog?.close();
  }
}

/** @param {ParentNode} root */
export function addHeaders(root) {
  for (const dialog of all("dialog[data-title]", root)) {
    const heading = make("h2", "");
    heading.id = `${dialog.id}-title`;
    heading.dataset.text = dialog.dataset.title;
    const wait = make("span", "dialog-wait");
    wait.setAttribute("role", "status");
    wait.dataset.text = "work.fetch";
    const close = make("button", "");
    close.type = "button";
    Object.assign(close.dataset, { closes: "", icon: "close", label: "page.close" });
    dialog.setAttribute("aria-labelledby", heading.id);
    dialog.prepend(make("div", "dialog-head", heading, wait, close));
  }
}
