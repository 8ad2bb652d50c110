/** The transport bar and the frame clock. Python says what each step looks like. */

import { all, byId, delegate, make, setEnabled } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { call, latestOnly } from "../python/bridge.js";
import { state, watch } from "../state.js";

/** In steps per second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 2e4, 1e5, 1e6];
const GENTLE_SPEED = 5;
const MILLISECONDS_PER_SPEED = 600;
/** Until the user picks a speed, a whole search takes at most about this long. */
const USUAL_SECONDS = 25;
/** After a pause in the frames, as in a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

const scrubTo = latestOnly("seek");

let isPlaying = false;
/** While the thumb is held, it belongs to the user. */
let isPressed = false;
let hasChosenSpeed = false;
let wasWatching = false;
/** Rises with each press of Play, so that an older clock knows to stop. */
let run = 0;

export function startPlayer() {
  byId("play").addEventListener("click", togglePlay);
  byId("to-start").addEventListener("click", toStart);
  byId("back").addEventListener("click", () => stepBy(-1));
  byId("forward").addEventListener("click", () => stepBy(1));
  byId("to-end").addEventListener("click", toEnd);
  delegate("click", "[data-call], [data-copy]", pause);
  delegate("submit", "form", pause);
  watch(["revision"], pause);
  byId("speed").addEventListener("change", () => {
    hasChosenSpeed = true;
  });
  delegate("click", "[data-watch]", async ({ dataset }) => {
    // The attribute may name a callback that first chooses what there is to watch.
    if (dataset.watch) {
      await call(dataset.watch);
    }
    await call("seek", { step: 0 });
    play();
    byId("play").focus({ preventScroll: true });
    revealBoard();
  });
  delegate("click", "[data-call=seek_next]", revealBoard);

  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.addEventListener("input", () => {
    pause();
    scrubTo({ step: scrubber.valueAsNumber });
  });
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    document.addEventListener(type, (event) => {
      isPressed = type === "pointerdown" && event.target === scrubber;
    });
  }

  showSpeeds();
  showPlayButton();
  watch(["language"], showSpeeds);
  watch(["kind", "opened"], () => {
    pause();
    hasChosenSpeed = false;
  });
  watch(["transport", "language", "view"], showTransport);
  watch(["panel"], speakStep);
}

/** On a phone, the button that was pressed may be a screen below it. */
function revealBoard() {
  byId("stage").scrollIntoView({ block: "nearest" });
}

export function togglePlay() {
  isPlaying ? pause() : play();
}

export function toStart() {
  pause();
  call("seek", { step: 0 });
}

export function toEnd() {
  pause();
  call("seek_end");
}

/** @param {number} steps */
export function stepBy(steps) {
  pause();
  call("step_by", { steps });
}

export function pause() {
  isPlaying = false;
  showPlayButton();
}

async function play() {
  if (!state.transport.ready) {
    return;
  }
  run += 1;
  const thisRun = run;
  if (state.transport.step === null || isAtEnd()) {
    await call("seek", { step: 0 });
  }
  isPlaying = true;
  showPlayButton();

  let owed = 0;
  let last = performance.now();
  let spedUp = last;
  while (true) {
    await new Promise(requestAnimationFrame);
    if (!isPlaying || run !== thisRun) {
      return;
    }
    const now = performance.now();
    if (now - spedUp > MILLISECONDS_PER_SPEED) {
      spedUp = now;
      speedUp();
    }
    const speed = Number(byId("speed", HTMLSelectElement).value);
    owed += speed * Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS);
    last = now;
    const steps = Math.floor(owed);
    owed -= steps;
    // When Python cannot keep up, playback slows down rather than running up a debt.
    if (steps > 0 && !state.transport.seeking) {
      await call("tick", { steps });
    }
  }
}

function isAtEnd() {
  const { step, length, final } = state.transport;
  return final && step === length;
}

function showTransport() {
  if (!state.transport) {
    return;
  }
  const { ready, first, step, length, final, cut, can_leave: canLeave } = state.transport;
  const isWatching = step !== null;
  if (isAtEnd() || (wasWatching && !isWatching)) {
    pause();
  }
  wasWatching = isWatching;
  document.body.classList.toggle("watching", isWatching);

  for (const control of all("#play, #to-start, [data-watch]")) {
    setEnabled(control, ready);
  }
  setEnabled(byId("back"), isWatching && step > first);
  byId("leave-player").hidden = !canLeave;
  setEnabled(byId("forward"), ready && !isAtEnd());
  setEnabled(byId("to-end"), ready && !isAtEnd());

  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.disabled = !ready;
  if (!isPressed) {
    scrubber.min = first;
    scrubber.max = length;
    scrubber.value = step ?? 0;
  }
  const total = text(final && !cut ? "player.total" : "player.total_at_least", { length });
  const position = text("player.position", { step: step ?? "–", total });
  byId("position").textContent = ready && (final || isWatching) ? position : "";

  if (!hasChosenSpeed && !isPlaying && !step) {
    byId("speed", HTMLSelectElement).value = String(Math.min(GENTLE_SPEED, suitableSpeed()));
  }
}

function suitableSpeed() {
  const { length, final } = state.transport;
  const wanted = final ? Math.max(2, length / USUAL_SECONDS) : GENTLE_SPEED;
  return SPEEDS.find((speed) => speed >= wanted) ?? Math.max(...SPEEDS);
}

/** A long search starts slowly enough to follow, and then gathers speed. */
function speedUp() {
  const select = byId("speed", HTMLSelectElement);
  if (!hasChosenSpeed && Number(select.value) < suitableSpeed()) {
    select.selectedIndex += 1;
  }
}

function showPlayButton() {
  const button = byId("play");
  const action = isPlaying ? "pause" : "play";
  if (button.dataset.icon !== action) {
    Object.assign(button.dataset, { icon: action, label: `player.${action}` });
    labelElement(button);
  }
}

function showSpeeds() {
  const select = byId("speed", HTMLSelectElement);
  const chosen = select.value || String(GENTLE_SPEED);
  const options = SPEEDS.map((speed) => {
    const option = make("option", "", text("player.per_second", { speed }));
    option.value = String(speed);
    return option;
  });
  select.replaceChildren(...options);
  select.value = chosen;
}

/** A screen reader cannot keep up with playback, but should read out single steps. */
function speakStep() {
  if (!isPlaying) {
    byId("voice").textContent = document.querySelector("#panel .sentence")?.textContent ?? "";
  }
}
