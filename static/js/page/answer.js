/** The answer, and the progress of the work towards it. */

import { byId, make, worded } from "../dom.js";
import { text } from "../i18n.js";
import { state, watch } from "../state.js";

// Work that is over sooner would only make the bar flash.
const QUIET_MILLISECONDS = 300;

let quiet = 0;

export function startAnswer() {
  watch(["answer"], showAnswer);
  watch(["work", "is_fetching", "language"], showWork);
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
  const work = state.is_fetching ? { name: "fetch", progress: null } : state.work;
  // Nothing can stop that download, and a dialog may be covering this card.
  byId("cancel").hidden = Boolean(state.is_fetching);
  document.body.classList.toggle("fetching", Boolean(state.is_fetching));
  if (!work) {
    clearTimeout(quiet);
    quiet = 0;
    byId("work").hidden = true;
    return;
  }
  quiet ||= setTimeout(() => {
    byId("work").hidden = false;
  }, QUIET_MILLISECONDS);
  byId("work-text").textContent = text(`work.${work.name}`);
  const bar = byId("work-progress", HTMLProgressElement);
  if (work.progress === null) {
    bar.removeAttribute("value");
  } else {
    bar.value = work.progress;
  }
}
