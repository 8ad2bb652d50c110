/** Open, drop, paste and save. */

import { byId, isTyping } from "../dom.js";
import { text } from "../i18n.js";
import { call, callSession } from "../python/bridge.js";
import { showNotice } from "./notice.js";
import { download } from "./takeaway.js";

export function startFiles() {
  const picker = byId("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFile(picker.files?.[0]);
    picker.value = ""; // Or choosing the same file again would go unnoticed.
  });
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    openText(byId("open-text", HTMLTextAreaElement).value);
  });

  document.addEventListener("paste", (event) => {
    if (!isTyping(event) && event.clipboardData) {
      openTransfer(event.clipboardData);
    }
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer) {
      openTransfer(event.dataTransfer);
    }
  });

  byId("save").addEventListener("click", async () => download(await call("save")));
}

/** @param {DataTransfer} transfer */
function openTransfer(transfer) {
  // A spreadsheet copies a picture of its cells along with their text.
  const pasted = transfer.getData("text/plain");
  return pasted && !pasted.startsWith("file:") ? openText(pasted) : openFile(transfer.files[0]);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file && (await callSession("check_size", { size: file.size }))) {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      closeIfOpened(await callSession("open_source", { name: file.name }, bytes));
    } catch (error) {
      // A folder, or a file that has gone since it was chosen.
      const message = text("error.cannot_open", { name: file.name, cause: String(error) });
      showNotice({ messages: [message], is_error: true });
    }
  }
}

/** @param {string} source */
async function openText(source) {
  if (await callSession("check_size", { size: source.length })) {
    closeIfOpened(await callSession("open_source", { source }));
  }
}

/** @param {boolean | null} isOpened */
function closeIfOpened(isOpened) {
  if (isOpened) {
    byId("open-dialog", HTMLDialogElement).close();
  }
}
