/** Open, drop and paste. */

import { byId, delegate, isTyping } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { IS_EMBEDDED } from "./embed.js";
import { untilReady } from "./loading-screen.js";
import { showNotice } from "./notice.js";
import { decodePicture } from "./pictures.js";

/** A result needs its course to be here, and scenarios their map. */
const IN_TURN = [/(backup[^.]*|\.course[^.]*)\.json$/, /\.json$/, /^(?!.*\.scen$)/, /$/];
const MOST_SAID = 12;
const HEAD_BYTES = 64;

export function startFiles() {
  if (IS_EMBEDDED) {
    return;
  }
  const picker = byId("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => picker.click());
  delegate("click", "#choose-results, #open-backup", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFiles([...(picker.files ?? [])]);
    picker.value = ""; // Or choosing the same file again would go unnoticed.
  });
  delegate("submit", "#inbox-form", async (_, event) => {
    event.preventDefault();
    const field = byId("inbox", HTMLTextAreaElement);
    if (await call("add_results", { source: field.value })) {
      field.value = "";
    }
  });
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    openText(byId("open-text", HTMLTextAreaElement).value);
  });

  document.addEventListener("paste", (event) => {
    if ((isMarking() || !isTyping(event)) && event.clipboardData) {
      event.preventDefault();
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
async function openTransfer(transfer) {
  // A spreadsheet copies a picture of its cells along with their text.
  const pasted = transfer.getData("text/plain");
  const files = [...transfer.files];
  await untilReady();
  return pasted && !pasted.startsWith("file:") ? openText(pasted) : openFiles(files);
}

function isMarking() {
  return state.course_dialog?.name === "marking";
}

/**
 * Each in turn. Once a result has opened its course's table, the rest go there.
 * @param {File[]} files
 */
async function openFiles(files) {
  const left = [...files].sort((one, other) => turnOf(one) - turnOf(other));
  /** @type {py.Wording[]} */
  const said = [];
  let isError = false;
  while (left.length > 0 && !isMarking()) {
    const [file, lastNotice] = [/** @type {File} */ (left.shift()), state.notice?.id];
    const notice = (await openFile(file)) ?? (state.notice?.id !== lastNotice && state.notice);
    if (notice) {
      said.push(...(notice.is_error ? [`${file.name}:`] : []), ...notice.messages);
      isError ||= Boolean(notice.is_error);
    }
  }
  if (files.length > 1 && (isError || !isMarking()) && said.length > 0) {
    showNotice({ ...state.notice, messages: said.slice(-MOST_SAID), is_error: isError });
  }
  if (left.length > 0 && (await call("expect_results", { count: left.length }))) {
    for (const file of left) {
      await addResults(file);
    }
  }
}

/** @param {File} file */
function turnOf({ name }) {
  return IN_TURN.findIndex((pattern) => pattern.test(name));
}

/** @param {File} file */
async function addResults(file) {
  // One that is too large or cannot be read arrives empty, and is listed as no result.
  const isFit = await call("check_file", { size: file.size });
  const content = isFit ? await file.arrayBuffer().catch(() => null) : null;
  await call("add_results", {
    name: file.name,
    source: new Uint8Array(content ?? new ArrayBuffer(0)),
  });
}

/**
 * @param {File} file
 * @returns {Promise<import("./notice.js").Notice | null>} What it has said, if Python has not.
 */
async function openFile(file) {
  const { name, size } = file;
  /** @type {string | null} */
  let form = null;
  try {
    const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
    form = await call("check_file", { size, source: head });
    if (form === "picture") {
      await openPicture(file);
    } else if (form === "text") {
      const bytes = new Uint8Array(await file.arrayBuffer());
      closeIfOpened(await call("open_source", { name, source: bytes }));
    }
  } catch (error) {
    // A damaged picture, a folder, or a file that has gone since it was chosen.
    const code = form === "picture" ? "error.bad_picture" : "error.cannot_open";
    const notice = { messages: [text(code, { name, cause: String(error) })], is_error: true };
    showNotice(notice);
    return notice;
  }
  return null;
}

/**
 * Python sees the whole file, since a JPEG may state its size far past its head.
 * @param {File} file
 */
export async function isWithinLimits(file) {
  const { size } = file;
  if (!(await call("check_file", { size }))) {
    return false;
  }
  const source = new Uint8Array(await file.arrayBuffer());
  return Boolean(await call("check_file", { size, source }));
}

/** @param {File} file */
async function openPicture(file) {
  if (await isWithinLimits(file)) {
    const { width, height, planes } = await decodePicture(file);
    closeIfOpened(await call("open_picture", { name: file.name, width, height, source: planes }));
  }
}

/** @param {string} source */
async function openText(source) {
  if (await call("check_file", { size: source.length })) {
    closeIfOpened(await call(isMarking() ? "add_results" : "open_source", { source }));
  }
}

/** @param {boolean | null} isOpened */
function closeIfOpened(isOpened) {
  if (isOpened) {
    byId("open-dialog", HTMLDialogElement).close();
    byId("library-dialog", HTMLDialogElement).close();
  }
}
