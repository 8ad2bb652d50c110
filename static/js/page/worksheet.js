/** Lays out a worksheet, and shows it in place of the page until it has been printed. */

import { byId, make, plain, withCode, worded } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { addHistoryEntry, siteAddress } from "./address.js";
import { picture } from "./pictures.js";

let hasHistoryEntry = false;

export function startWorksheet() {
  const questions = byId("worksheet-questions", HTMLInputElement);
  const key = byId("worksheet-key", HTMLInputElement);
  byId("worksheet-dialog").addEventListener("opening", () => {
    questions.checked ||= state.saving.has_questions;
    key.checked = !state.saving.hides_answer;
  });
  byId("worksheet-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    byId("sheets").dataset.paper = byId("worksheet-paper", HTMLSelectElement).value;
    const isBegun = await call("make_worksheet", {
      count: Number(byId("worksheet-count", HTMLSelectElement).value),
      with_questions: questions.checked,
      with_key: key.checked,
      site: siteAddress(),
    });
    if (isBegun) {
      byId("worksheet-dialog", HTMLDialogElement).close();
    }
  });
  byId("print").addEventListener("click", () => print());
  watch(["worksheet"], showWorksheet);

  // The preview looks like a page of its own, so it has an entry in the history for Back to leave.
  addEventListener("popstate", () => state.worksheet && call("close_worksheet", {}));
  byId("close-worksheet").addEventListener("click", leave);
  document.addEventListener("keydown", (event) => {
    if (state.worksheet && event.key === "Escape") {
      leave();
    }
  });
}

/** A second press, before Python has answered the first, must not go back any further. */
function leave() {
  if (hasHistoryEntry) {
    hasHistoryEntry = false;
    history.back();
  }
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
  if (!wasShown) {
    addHistoryEntry();
    hasHistoryEntry = true;
  }
  const { items, has_key: hasKey } = state.worksheet;
  const heading = plain(state.worksheet.title);
  const nameLine = make("span", "name-line", text("worksheet.name"));
  const sheets = [makeSheet([heading, nameLine], items.map(makeExercise))];
  if (hasKey) {
    sheets.push(makeSheet([text("worksheet.key_of", { title: heading })], items.flatMap(makeKey)));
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
 * @param {py.SheetItem} exercise
 * @param {number} index
 */
function makeExercise({ task, drawing, questions, qr, note }, index) {
  const asked = questions.map(({ text }) => make("li", "", plain(text), make("span", "blank")));
  const code =
    qr === null ? make("p", "", text("share.no_qr")) : make("div", "qr", qr && picture(qr));
  const words = make(
    "div",
    "",
    numbered(index, ...withCode(note), " ", task.map(plain).join(" ")),
    make("ol", "", ...asked),
    code,
  );
  return make("article", "exercise", picture(drawing), words);
}

/**
 * @param {py.SheetItem} exercise
 * @param {number} index
 */
function makeKey({ solved_drawing: drawing, answers, questions }, index) {
  const lines = answers.map((answer) => make("p", "", ...worded(answer)));
  const given = questions.map(({ answer }) => make("li", "", ...worded(answer)));
  const words = make("div", "", numbered(index), make("ol", "", ...given), ...lines);
  const parts = drawing ? [picture(drawing), words] : [words];
  return lines.length + given.length > 0 ? [make("article", "exercise key", ...parts)] : [];
}

/**
 * @param {number} index
 * @param {...(Node | string)} task
 */
function numbered(index, ...task) {
  const isBare = task.every((part) => typeof part === "string" && !part.trim());
  return make("p", isBare ? "bare-number" : "", make("strong", "", `${index + 1}. `), ...task);
}
