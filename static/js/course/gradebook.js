/** The blocks of the dialog in which results are marked. */

import { make, plain } from "../dom.js";
import { text } from "../i18n.js";
import { bind, button } from "../page/controls.js";

/** Open, drop and paste all lead here while it is on show: see page/files.js. */
export function inbox() {
  const field = make("textarea", "");
  Object.assign(field, { id: "inbox", rows: 2, required: true, spellcheck: false });
  field.placeholder = text("marks.paste");
  field.setAttribute("aria-label", text("marks.paste"));
  const add = make("button", "outlined", text("marks.add"));
  const choose = make("button", "outlined", text("marks.choose"));
  Object.assign(choose, { id: "choose-results", type: "button" });
  return Object.assign(make("form", "inbox", field, add, choose), { id: "inbox-form" });
}

/** @param {py.Gradebook} block */
export function gradebook({ steps, rows, missed }) {
  const head = make(
    "tr",
    "",
    heading("col", text("marks.student")),
    heading("col", text("marks.total")),
    ...steps.map((step) => Object.assign(heading("col", step.text), { title: plain(step.tip) })),
    make("td", ""),
  );
  const counts = ["", ...missed, ""].map((count) => make("td", "", count));
  const foot = make("tr", "", heading("row", text("marks.missed")), ...counts);
  const body = make("tbody", "", ...rows.map(makeRow));
  const table = make("table", "", make("thead", "", head), body, make("tfoot", "", foot));
  return Object.assign(make("div", "gradebook", table), { id: "gradebook" });
}

/** @param {py.GradeRow} row */
function makeRow({ name, cells, total, flags, remove }) {
  const notes = flags.map((flag) => make("small", "flag", plain(flag)));
  const student = heading("row", make("bdi", "", name), ...notes);
  const marks = [make("td", "total", total), ...cells.map(makeCell)];
  return make("tr", "", student, ...marks, make("td", "remove", button(remove)));
}

/** @param {py.Grade} grade */
function makeCell({ text: mark, tip, is_missed: isMissed, action }) {
  const opener = Object.assign(make("button", isMissed ? "missed" : "", mark), { type: "button" });
  opener.setAttribute("aria-label", plain(tip));
  return make("td", "", action ? bind(opener, "call", action) : mark);
}

/**
 * @param {"col" | "row"} scope
 * @param {...(Node | string)} content
 */
function heading(scope, ...content) {
  return Object.assign(make("th", "", ...content), { scope });
}
