/** The transport bar and the frame clock. Python says what each step looks like. */

import { byId, make, setEnabled } from "../dom.js";
import { labelElement, text } from "../i18n.js";
import { call, latestOnly } from "../python/bridge.js";
import { state, watch } from "../state.js";

/** In steps per second. */
const SPEEDS = [1, 5, 30, 500, 20_000];
const GENTLE_SPEED = 5;
const MILLISECONDS_PER_SPEED = 2500;
/** Until the user picks a speed, a whole search takes at most about this long. */
const USUAL_SECONDS = 45;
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
  watch(["revision"], pause);
  byId("speed").addEventListener("change", () => {
    hasChosenSpeed = true;
  });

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

export async function playFromStart() {
  await call("seek", { step: 0 });
  play();
  byId("play").focus({ preventScroll: true });
  revealBoard();
}

/** On a phone, the button that was pressed may be a screen below it. */
export function revealBoard() {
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
  call("seek_end", {});
}

/** @param {number} steps */
export function stepBy(steps) {
  pause();
  call("step_by", { steps });
}

/** @param {number} way Forward or back, by its sign. */
export function canStep(way) {
  const { transport } = state;
  if (!transport || hasNoSteps(transport)) {
    return false;
  }
  return way > 0 ? !isAtEnd() : (transport.step ?? 0) > transport.first;
}

export function pause() {
  isPlaying = false;
  showPlayButton();
}

async function play() {
  if (!state.transport || hasNoSteps(state.transport)) {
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
    if (steps > 0 && !state.transport?.is_seeking) {
      await call("tick", { steps });
    }
  }
}

function isAtEnd() {
  return Boolean(state.transport?.is_final) && state.transport?.step === state.transport?.length;
}

/** @param {py.Transport} transport */
function hasNoSteps({ length, is_final: isFinal, step }) {
  return isFinal && length === 0 && step === null;
}

function showTransport() {
  const { transport } = state;
  const isWatching = Boolean(transport) && transport?.step !== null;
  if (isAtEnd() || (wasWatching && !isWatching)) {
    pause();
  }
  wasWatching = isWatching;
  document.body.classList.toggle("watching", isWatching);
  byId("transport").hidden = transport === null;
  byId("leave-player").hidden = !transport?.can_leave;
  if (!transport) {
    return;
  }

  const { first, step, length, is_final: isFinal, is_cut: isCut } = transport;
  const isReady = !hasNoSteps(transport);
  setEnabled(byId("play"), isReady);
  setEnabled(byId("to-start"), isReady);
  setEnabled(byId("back"), step !== null && step > first);
  setEnabled(byId("forward"), isReady && !isAtEnd());
  setEnabled(byId("to-end"), isReady && !isAtEnd());

  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.disabled = !isReady;
  if (!isPressed) {
    Object.assign(scrubber, { min: first, max: length, value: step ?? 0 });
  }
  const total = text(isFinal && !isCut ? "player.total" : "player.total_at_least", { length });
  const position = text("player.position", { step: step ?? "–", total });
  byId("position").textContent = isReady && (isFinal || isWatching) ? position : "";

  if (!hasChosenSpeed && !isPlaying && !step) {
    byId("speed", HTMLSelectElement).value = String(Math.min(GENTLE_SPEED, suitableSpeed()));
  }
}

function suitableSpeed() {
  const wanted = state.transport?.is_final ? state.transport.stops / USUAL_SECONDS : GENTLE_SPEED;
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
