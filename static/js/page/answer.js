/** The answer, and the progress of the work towards it. */

import { byId, make, worded } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";

// Work that is over sooner would only make the bar flash.
const QUIET_MILLISECONDS = 300;

let quiet = 0;

export function startAnswer() {
  watch(["answer"], showAnswer);
  watch(["work", "language"], showWork);
}

function showAnswer() {
  const { text: wording, remarks, pending, stopped } = state.answer;
  const answer = byId("answer");
  answer.replaceChildren(...worded(wording));
  answer.setAttribute("aria-busy", String(pending && !stopped));
  byId("remarks").replaceChildren(
    ...remarks.map((/** @type {string} */ remark) => make("p", "", ...worded(remark))),
  );
  byId("retry").hidden = !stopped;
}

function showWork() {
  if (!state.work) {
    clearTimeout(quiet);
    quiet = 0;
    byId("work").hidden = true;
    return;
  }
  quiet ||= setTimeout(() => {
    byId("work").hidden = false;
  }, QUIET_MILLISECONDS);
  byId("work-text").textContent = text(`work.${state.work.job}`);
  const bar = byId("work-progress", HTMLProgressElement);
  if (state.work.progress === null) {
    bar.removeAttribute("value");
  } else {
    bar.value = state.work.progress;
  }
}
