/** The bar of the course on show, the dialogs about courses, and their cards in the Library. */

import { all, byId, make, plain, setEnabled, withCode, worded } from "../dom.js";
import { text } from "../i18n.js";
import { showBlocks } from "../page/cards.js";
import { button } from "../page/controls.js";
import { patchChildren } from "../page/patch.js";
import { picture } from "../page/pictures.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";

/** What a presenter's clicker sends. @type {Record<string, number>} */
const CLICKER = { PageDown: 1, PageUp: -1 };

let lastSight = "";

export function startCourses() {
  byId("course-back").addEventListener("click", () => moveInCourse(-1));
  byId("course-next").addEventListener("click", () => moveInCourse(1));
  // Ahead of the board, which would move its cursor.
  document.addEventListener("keydown", takeClicker, { capture: true });
  // Until Python is up, the bar is as first/sight.js left it.
  watch(["course", "menu", "language"], () => state.kind && showBar());
  watch(["course_dialog", "language"], showDialog);
  byId("course-dialog").addEventListener("close", () => {
    if (state.course_dialog && !byId("course-dialog", HTMLDialogElement).open) {
      call("close_course_dialog", {});
    }
  });
  // Only a teacher's marking runs a program while Code is not on show.
  watch(["run"], () => state.run && import("../code/runs.js"));
}

/** @param {number} by */
export function moveInCourse(by) {
  call("move_in_course", { by });
}

/** @param {KeyboardEvent} event */
function takeClicker(event) {
  const isElsewhere = event.target instanceof Element && event.target.closest("dialog, #program");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (state.course && event.key in CLICKER && isPlain && !isElsewhere && !state.worksheet) {
    event.preventDefault();
    event.stopPropagation();
    moveInCourse(CLICKER[event.key]);
  }
}

function showBar() {
  const { course } = state;
  byId("course").hidden = !course;
  document.body.classList.toggle("in-course", Boolean(course));
  if (!course) {
    return;
  }
  const position = text("course.position", { number: course.number, count: course.count });
  byId("course-position").textContent = position;
  const sight = `${course.number} ${state.menu.activity}`;
  if (sight !== lastSight) {
    lastSight = sight;
    scrollTo(0, 0);
    // The control that was used has gone, and a second press must not land on its successor.
    if (document.activeElement?.closest(".side")) {
      byId("course-words").focus({ preventScroll: true });
    }
  }
  byId("course-name").textContent = course.title;
  patchChildren(byId("course-note"), [make("span", "", ...withCode(course.note))]);
  const status = make("p", "", ...worded(course.status));
  patchChildren(byId("course-status"), [status, ...course.buttons.map(button)]);
  showBlocks(byId("course-answer"), course.answer);
  const student = byId("course-student");
  student.hidden = !course.student;
  student.textContent = course.student;
  student.title = text("course.mine");
  setEnabled(byId("course-back"), course.can_move && course.number > 1);
  setEnabled(byId("course-next"), course.can_move);
  byId("course-next").textContent = plain(course.onward);
}

function showDialog() {
  const [dialog, wanted] = [byId("course-dialog", HTMLDialogElement), state.course_dialog];
  if (!wanted) {
    dialog.close();
    byId("course-blocks").replaceChildren(); // It may have had a student's name and marks.
    return;
  }
  const isAnother = !dialog.open || dialog.dataset.name !== wanted.name;
  if (isAnother) {
    byId("course-blocks").replaceChildren();
  }
  dialog.dataset.name = wanted.name;
  byId("course-dialog-title").textContent = plain(wanted.title);
  showBlocks(byId("course-blocks"), wanted.blocks);
  if (!dialog.open) {
    dialog.showModal();
  }
  if (isAnother) {
    all(":is(input, select, textarea, button):not([hidden])", byId("course-blocks"))[0]?.focus();
  }
}

export async function showCourseCards() {
  const cards = (await call("course_cards", {})) ?? [];
  byId("course-cards").replaceChildren(...cards.map(makeCard));
}

/** @param {py.CourseCard} card */
function makeCard({ place, title, about, progress, thumbnail }) {
  const words = make("span", "", make("strong", "", title), about, make("em", "", plain(progress)));
  const drawing = make("span", "thumbnail", thumbnail && picture(thumbnail));
  const start = make("button", "example", drawing, words);
  const edit = make("button", "for-teachers", text("course.for_teachers"));
  edit.setAttribute("aria-label", `${text("course.for_teachers")}: ${title}`);
  start.addEventListener("click", () => call("start_course", { place }));
  edit.addEventListener("click", () => call("edit_course", { place }));
  for (const each of [start, edit]) {
    each.type = "button";
    each.dataset.closes = "";
  }
  return make("div", "course-card", start, edit);
}
