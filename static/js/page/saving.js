/** The Save dialog, and each file that Python hands over. */

import { all, byId, setEnabled } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { download } from "./hand-over.js";
import { renderPng } from "./pictures.js";

const PIECE_CHARACTERS = 1_000_000;

export function startSaving() {
  const withSolution = byId("with-solution", HTMLInputElement);
  byId("save-dialog").addEventListener("opening", () => {
    withSolution.disabled = state.saving.hides_answer;
    withSolution.checked &&= !withSolution.disabled;
    for (const part of all("[data-with-program]")) {
      part.hidden = !state.editor;
    }
    setEnabled(byId("save-csv"), state.saving.has_table);
  });
  for (const form of /** @type {const} */ (["svg", "png"])) {
    byId(`save-${form}`).addEventListener("click", () => {
      call("save_picture", { form, with_solution: withSolution.checked });
    });
  }
  watch(["files"], () => state.files.forEach(save));
}

/** @param {py.File} file */
async function save(file) {
  const { name, media_type: type, text } = file;
  download(name, type === "image/png" ? await renderPng(file) : await blobOf(text, type));
}

/**
 * A piece at a time, since encoding a long table would stall the page.
 * @param {string} text
 * @param {string} type
 */
async function blobOf(text, type) {
  const pieces = [];
  let start = 0;
  // Cut at a line's end, so that no character is split.
  let end = text.indexOf("\n", PIECE_CHARACTERS);
  while (end >= 0) {
    await new Promise((resolve) => setTimeout(resolve));
    pieces.push(new Blob([text.slice(start, end)]));
    start = end;
    end = text.indexOf("\n", start + PIECE_CHARACTERS);
  }
  return new Blob([...pieces, text.slice(start)], { type });
}
