/** Lays out a worksheet, and shows it in place of the page until it has been printed. */

import { byId, make, worded } from "../dom.js";
import { language, text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { siteAddress } from "./address.js";
import { picture } from "./pictures.js";

/**
 * @typedef {import("../dom.js").Wording} Wording
 * @typedef {object} Exercise
 * @property {string} task
 * @property {string} drawing
 * @property {string} solved_drawing
 * @property {Wording[]} answers
 * @property {[string, Wording][]} questions
 * @property {string | null} qr
 */

export function startWorksheet() {
  byId("worksheet-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    byId("sheets").dataset.paper = byId("worksheet-paper", HTMLSelectElement).value;
    await call("make_worksheet", {
      count: Number(byId("worksheet-count", HTMLSelectElement).value),
      questions: byId("worksheet-questions", HTMLInputElement).checked,
      key: byId("worksheet-key", HTMLInputElement).checked,
      site: siteAddress(),
      language: language(),
    });
    byId("worksheet-dialog", HTMLDialogElement).close();
  });
  byId("print").addEventListener("click", () => print());
  watch(["worksheet"], showWorksheet);
}

function showWorksheet() {
  const wasShown = !byId("worksheet").hidden;
  byId("worksheet").hidden = !state.worksheet;
  // Not :has(), which would have the whole page restyled on every update.
  document.documentElement.classList.toggle("with-worksheet", Boolean(state.worksheet));
  if (!state.worksheet) {
    if (wasShown) {
      byId("save").focus();
    }
    return;
  }
  /** @type {{title: string, items: Exercise[], key: boolean}} */
  const { title, items, key } = state.worksheet;
  const heading = title || text(`${state.kind}.name`);
  const nameLine = make("span", "name-line", text("worksheet.name"));
  const sheets = [makeSheet([heading, nameLine], items.map(makeExercise))];
  if (key) {
    sheets.push(makeSheet([text("worksheet.key_of", { title: heading })], items.map(makeKey)));
  }
  byId("sheets").replaceChildren(...sheets);
  byId("sheets").classList.toggle("single", items.length === 1);
  byId("print").focus();
}

/**
 * @param {(Node | string)[]} heading
 * @param {HTMLElement[]} parts
 */
function makeSheet(heading, parts) {
  return make("section", "sheet", make("h2", "", ...heading), ...parts);
}

/**
 * @param {Exercise} exercise
 * @param {number} index
 */
function makeExercise({ task, drawing, questions, qr }, index) {
  const asked = questions.map(([question]) => make("li", "", question, make("span", "blank")));
  const code = qr ? make("div", "qr", picture(qr)) : make("p", "", text("share.no_qr"));
  const words = make("div", "", numbered(index, task), make("ol", "", ...asked), code);
  return make("article", "exercise", picture(drawing), words);
}

/**
 * @param {Exercise} exercise
 * @param {number} index
 */
function makeKey({ solved_drawing: drawing, answers, questions }, index) {
  const lines = answers.map((answer) => make("p", "", ...worded(answer)));
  const given = questions.map(([, answer]) => make("li", "", ...worded(answer)));
  const words = make("div", "", numbered(index, ""), ...lines, make("ol", "", ...given));
  return make("article", "exercise key", picture(drawing), words);
}

/**
 * @param {number} index
 * @param {string} task
 */
function numbered(index, task) {
  return make("p", "", make("strong", "", `${index + 1}. `), task);
}
