/** The Save dialog: the puzzle as text, a drawing of it, or the table on show. */

import { byId } from "../dom.js";
import { language } from "../i18n.js";
import { call } from "../python/bridge.js";
import { renderPng } from "./pictures.js";
import { download } from "./takeaway.js";

export function startSaving() {
  byId("save-text").addEventListener("click", async () => download(await call("save")));
  byId("save-svg").addEventListener("click", async () => download(await drawing()));
  byId("save-png").addEventListener("click", async () => {
    const file = await drawing();
    if (file) {
      const [name, , svg] = file;
      download([name.replace(".svg", ".png"), "image/png", await renderPng(svg)]);
    }
  });
}

function drawing() {
  const withSolution = byId("with-solution", HTMLInputElement).checked;
  return call("save_drawing", { with_solution: withSolution, language: language() });
}
