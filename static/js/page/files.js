/** Open, drop and paste. */

import { byId, isTyping } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { IS_EMBEDDED } from "./embed.js";
import { showNotice } from "./notice.js";
import { decodePicture } from "./pictures.js";

const HEAD_BYTES = 64;

export function startFiles() {
  if (IS_EMBEDDED) {
    return;
  }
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
    const isTaken = event.defaultPrevented && !event.dataTransfer?.files.length; // By the editor.
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer && !isTaken) {
      openTransfer(event.dataTransfer);
    }
  });
}

/** @param {DataTransfer} transfer */
function openTransfer(transfer) {
  // A spreadsheet copies a picture of its cells along with their text.
  const pasted = transfer.getData("text/plain");
  return pasted && !pasted.startsWith("file:") ? openText(pasted) : openFile(transfer.files[0]);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) {
    return;
  }
  const { name, size } = file;
  /** @type {string | null} */
  let form = null;
  try {
    const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
    form = await call("check_file", { size, source: head });
    if (form === "picture") {
      const { width, height, grey } = await decodePicture(file);
      closeIfOpened(await call("open_picture", { name, width, height, source: grey }));
    } else if (form === "text") {
      const bytes = new Uint8Array(await file.arrayBuffer());
      closeIfOpened(await call("open_source", { name, source: bytes }));
    }
  } catch (error) {
    // A damaged picture, a folder, or a file that has gone since it was chosen.
    const code = form === "picture" ? "error.bad_picture" : "error.cannot_open";
    showNotice({ messages: [text(code, { name, cause: String(error) })], is_error: true });
  }
}

/** @param {string} source */
async function openText(source) {
  if (await call("check_file", { size: source.length })) {
    closeIfOpened(await call("open_source", { source }));
  }
}

/** @param {boolean | null} isOpened */
function closeIfOpened(isOpened) {
  if (isOpened) {
    byId("open-dialog", HTMLDialogElement).close();
  }
}
