/** Lays out a worksheet, and shows it in place of the page until it has been printed. */

import { byId, make, plain, withCode, worded } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { addHistoryEntry, siteAddress } from "./address.js";
import { makeBooklet } from "./booklet.js";
import { closeUnlessRefused } from "./dialogs.js";
import { readFields, showFieldsFor } from "./forms.js";
import { picturesAreIn, queuedPicture } from "./picture-queue.js";
import { addStyles } from "./styles.js";

const LETTER_A = 97;

const LINES_IN_ONE_COLUMN = 40;

let hasHistoryEntry = false;

export function startWorksheet() {
  addStyles(document.head, "booklet.css");
  startDialog();
  byId("paper").addEventListener("change", () => {
    byId("sheets").dataset.paper = byId("paper", HTMLSelectElement).value;
  });
  byId("print").addEventListener("click", () => picturesAreIn().then(() => print()));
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

function startDialog() {
  const form = byId("worksheet-form");
  byId("worksheet-dialog").addEventListener("opening", () => {
    byId("worksheet-questions", HTMLInputElement).checked ||= state.saving.has_questions;
    byId("worksheet-key", HTMLInputElement).checked = !state.saving.hides_answer;
    byId("booklet-title", HTMLInputElement).value ||= state.title;
  });
  showFieldsFor(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await askFor(readFields(form))) {
      closeUnlessRefused(form);
    }
  });
}

/** @param {ReturnType<typeof readFields>} fields */
function askFor(fields) {
  if (fields.layout === "worksheet") {
    return call("make_worksheet", {
      count: Number(fields.count),
      with_questions: Boolean(fields.questions),
      with_key: Boolean(fields.key),
      site: siteAddress(),
    });
  }
  const count = Number(fields.puzzles);
  return call("make_booklet", {
    title: String(fields.title),
    count,
    per_page: Number(fields.per_page),
    with_own: Boolean(fields.own),
    with_key: Boolean(fields.key),
    site: fields.qr ? siteAddress() : "",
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
    scrollTo(0, 0);
  }
  const { worksheet } = state;
  byId("sheets").replaceChildren(...(worksheet.per_page ? makeBooklet : makeSheets)(worksheet));
  byId("sheets").classList.toggle("single", worksheet.items.length === 1);
  byId("print").focus();
}

/** @param {py.Worksheet} worksheet */
function makeSheets({ title, items, has_key: hasKey }) {
  const heading = plain(title);
  const nameLine = make("span", "name-line", text("worksheet.name"));
  const sheets = [makeSheet([heading, nameLine], items.map(makeExercise))];
  if (hasKey) {
    sheets.push(makeSheet([text("worksheet.key_of", { title: heading })], items.flatMap(makeKey)));
  }
  return sheets;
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
function makeExercise(exercise, index) {
  const { task, drawing, questions, qr, note, listing, lines_to_write_on: lines } = exercise;
  const rules = Array.from({ length: lines }, () => make("span", "blank whole"));
  const asked = questions.map(({ text }) => make("li", "", plain(text), make("span", "blank")));
  const code =
    qr === null ? make("p", "", text("share.no_qr")) : make("div", "qr", qr && queuedPicture(qr));
  const words = make(
    "div",
    "",
    numbered(index, ...withCode(note), note.join("") ? "\n" : "", task.map(plain).join(" ")),
    make("ol", "", ...asked),
    ...rules,
    code,
  );
  const copies = Array.from({ length: exercise.copies }, (_, copy) =>
    make("figure", "", `${String.fromCharCode(LETTER_A + copy)}.`, queuedPicture(drawing)),
  );
  const parts = [queuedPicture(drawing), words, listingOf(listing)];
  return make(
    "article",
    "exercise",
    ...parts,
    copies.length ? make("div", "copies", ...copies) : "",
  );
}

/**
 * @param {py.SheetItem} exercise
 * @param {number} index
 */
function makeKey({ solved_drawing: drawing, answers, questions, key_listing: listing }, index) {
  const lines = answers.map((answer) => make("p", "", ...worded(answer)));
  const given = questions.map(({ answer }) => make("li", "", ...worded(answer)));
  const words = make("div", "", numbered(index), make("ol", "", ...given), ...lines);
  const parts = drawing ? [queuedPicture(drawing), words] : [words];
  const key = make("article", "exercise key", ...parts, listingOf(listing));
  return lines.length + given.length > 0 || listing ? [key] : [];
}

/** @param {string} text */
function listingOf(text) {
  const isLong = text.split("\n").length > LINES_IN_ONE_COLUMN;
  return text && make("pre", isLong ? "listing long" : "listing", text);
}

/**
 * @param {number} index
 * @param {...(Node | string)} task
 */
function numbered(index, ...task) {
  const isBare = task.every((part) => typeof part === "string" && !part.trim());
  return make("p", isBare ? "bare-number" : "", make("strong", "", `${index + 1}. `), ...task);
}
