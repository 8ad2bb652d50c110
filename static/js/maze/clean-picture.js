/** The dialog of the clean picture, whose preview follows its fields. */

import { byId, plain } from "../dom.js";
import { readFields } from "../page/forms.js";
import { svgAddress } from "../page/pictures.js";
import { callByName } from "../python/bridge.js";
import { state, watch } from "../state.js";

/** @param {AbortSignal} signal */
export function startCleanPicture(signal) {
  const form = byId("picture-form", HTMLFormElement);
  const image = byId("picture-preview", HTMLImageElement);
  /** @param {string | undefined} name */
  const ask = (name) => callByName("clean_picture", { ...readFields(form), form: name });

  byId("picture-dialog").addEventListener("opening", () => {
    image.hidden = true;
    byId("picture-size").textContent = "";
    ask("preview");
  });
  form.addEventListener("input", () => form.checkValidity() && ask("preview"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(event.submitter?.dataset.form);
  });
  const show = () => {
    if (state.preview) {
      image.src = svgAddress(state.preview.drawing);
      image.hidden = false;
      byId("picture-size").textContent = plain(state.preview.caption);
    }
  };
  watch(["preview"], show, signal);
}
