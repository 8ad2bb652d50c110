/** Gives Python its work, and gives it to a new worker if that one dies. */

import { language, text } from "../i18n.js";
import { call, connect } from "../python/bridge.js";
import { firstWorker, launch } from "../python/launch.js";
import { state } from "../state.js";
import { readRecords } from "../storage/records.js";
import { pageLink, siteAddress } from "./address.js";
import { IS_EMBEDDED } from "./embed.js";
import { hideLoadingScreen, showFailure, showRestarting } from "./loading-screen.js";
import { showNotice } from "./notice.js";
import { pause } from "./player.js";
import { viewIsMounted } from "./puzzles.js";

/** @typedef {{link: string, is_paused?: boolean}} Work */

/** Crashes this close together probably have the same cause. */
const STREAK_MILLISECONDS = 120_000;
const MOST_RESTARTS = 3;

let streak = 0;
let lastCrash = 0;

export async function startPython() {
  const worker = await firstWorker;
  await begin(worker, { link: location.hash });
}

/**
 * @param {import("../python/launch.js").PythonWorker} worker
 * @param {Work} work
 * @returns {Promise<boolean>} Whether the worker is still alive.
 */
async function begin(worker, work) {
  let isAlive = true;
  connect(worker, (cause) => {
    isAlive = false;
    restart(cause).catch((error) => showFailure("worker", error));
  });
  const surroundings = { language: language(), is_embedded: IS_EMBEDDED, site: siteAddress() };
  await call("start", { ...surroundings, ...readRecords(), ...work });
  await viewIsMounted();
  if (isAlive) {
    hideLoadingScreen();
  }
  return isAlive;
}

/** @param {unknown} cause */
async function restart(cause) {
  console.error(cause);
  streak = Date.now() - lastCrash < STREAK_MILLISECONDS ? streak + 1 : 1;
  lastCrash = Date.now();
  if (!state.kind || streak > MOST_RESTARTS) {
    showFailure(state.kind ? "worker" : "start", cause);
    return;
  }
  pause();
  showRestarting();
  // Going straight on with the same work would only end the same way.
  const isOutOfMemory = String(cause).includes("MemoryError");
  const isPaused = isOutOfMemory || streak > 1;
  const work = { link: pageLink(), is_paused: isPaused };
  if (await begin(await launch(), work)) {
    const said = [isOutOfMemory ? "recovery.memory" : "recovery.stopped"];
    if (work.is_paused) {
      said.push("recovery.paused");
    }
    showNotice({ messages: said.map((key) => text(key)), stays: true });
  }
}
