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
  watch(["is_stopped"], () => {
    byId("stopped").hidden = !state.is_stopped;
  });
}

function showAnswer() {
  const { text: wording, remarks, is_pending: isPending } = state.answer;
  const answer = byId("answer");
  answer.replaceChildren(...worded(wording));
  answer.setAttribute("aria-busy", String(isPending));
  byId("remarks").replaceChildren(...remarks.map((remark) => make("p", "", ...worded(remark))));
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
  byId("work-text").textContent = text(`work.${state.work.name}`);
  const bar = byId("work-progress", HTMLProgressElement);
  if (state.work.progress === null) {
    bar.removeAttribute("value");
  } else {
    bar.value = state.work.progress;
  }
}
