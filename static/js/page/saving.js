/** The Save dialog, and each file that Python hands over. */

import { all, byId, setEnabled } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { download } from "./hand-over.js";
import { renderPng } from "./pictures.js";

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
  download(name, type === "image/png" ? await renderPng(file) : new Blob([text], { type }));
}
