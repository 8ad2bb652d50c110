/** Open, drop and paste. */

import { byId, delegate, isTyping } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";
import { IS_EMBEDDED } from "./embed.js";
import { untilReady } from "./loading-screen.js";
import { showNotice } from "./notice.js";
import { decodePicture } from "./pictures.js";

const MOST_RESULT_BYTES = 1_000_000;
const HEAD_BYTES = 64;

export function startFiles() {
  if (IS_EMBEDDED) {
    return;
  }
  const picker = byId("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => picker.click());
  delegate("click", "#choose-results", () => picker.click());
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
 * Of several, only the first is opened, unless they are a class's results, or a map and its scenarios.
 * @param {File[]} files
 */
async function openFiles(files) {
  const scenarios = files.filter(({ name }) => name.endsWith(".scen"));
  const others = files.filter((file) => !scenarios.includes(file));
  if (others.length > 1 && !isMarking()) {
    await findResult(others);
  }
  if (!isMarking()) {
    for (const file of [...others.splice(0, 1), ...scenarios.slice(0, 1)]) {
      await openFile(file);
    }
  } else if (await call("expect_results", { count: others.length })) {
    for (const file of others) {
      await addResults(file);
    }
  }
}

/**
 * The first that is a result opens its course's table, so that a bad one before it stops nothing.
 * @param {File[]} files
 */
async function findResult(files) {
  for (const file of files.filter(({ size }) => size < MOST_RESULT_BYTES)) {
    const source = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    if (await call("open_marking_for", { source })) {
      closeIfOpened(true);
      return;
    }
  }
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

/** @param {File} file */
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
    showNotice({ messages: [text(code, { name, cause: String(error) })], is_error: true });
  }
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
  }
}
