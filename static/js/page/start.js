/** Starts each part of the page, and then gives Python its work. */

import { startCourses } from "../course/course.js";
import { byId } from "../dom.js";
import { showFirstSight } from "../first/sight.js";
import { language, startLanguage, switchLanguage } from "../i18n.js";
import { call, fetchLateModules } from "../python/bridge.js";
import { state, update, watch } from "../state.js";
import { startRecords } from "../storage/records.js";
import { startAddress } from "./address.js";
import { startAnswer } from "./answer.js";
import { startBindings } from "./bindings.js";
import { startCards } from "./cards.js";
import { startDialogs } from "./dialogs.js";
import { startFiles } from "./files.js";
import { startHelp } from "./help.js";
import { startLibrary } from "./library.js";
import { showFailure, startLoadingScreen } from "./loading-screen.js";
import { startMenu } from "./menu.js";
import { startMyPuzzles } from "./my-puzzles.js";
import { startNotices } from "./notice.js";
import { startOffline } from "./offline.js";
import { startPlayer } from "./player.js";
import { loadView, startPuzzles } from "./puzzles.js";
import { startPython } from "./recovery.js";
import { startSaving } from "./saving.js";
import { startShare } from "./share.js";
import { startShortcuts } from "./shortcuts.js";
import { startStorageWarning } from "./storage-warning.js";
import { startWorksheet } from "./worksheet.js";

/** The first answer has the line and the processor to itself for this long. */
const BREATH_MILLISECONDS = 400;

/** @typedef {Promise<Partial<import("../state.js").State> | undefined>} EarlySections */

/** @param {EarlySections} early What can be shown while Python starts. */
export function startPage(early) {
  return start(early).catch((error) => showFailure("start", error));
}

/** @param {EarlySections} early */
async function start(early) {
  startMenu();
  startLoadingScreen();
  startDialogs();
  await startLanguage();
  byId("language").addEventListener("click", switchLanguage);
  startPuzzles();
  startBindings();
  startAnswer();
  startCards();
  startPlayer();
  startNotices();
  startLibrary();
  startCourses();
  startShare();
  startSaving();
  startMyPuzzles();
  startRecords();
  startStorageWarning();
  startWorksheet();
  startAddress();
  startFiles();
  startShortcuts();
  startHelp();
  watch(["language"], () => call("set_language", { language: language() }));

  showEarly(early);
  watch(["language"], lookAgain);
  addEventListener("hashchange", lookAgain);

  await Promise.all([startPython(), loadView(document.body.dataset.kind ?? "maze")]);
  await new Promise((done) => setTimeout(done, BREATH_MILLISECONDS));
  await fetchLateModules();
  startOffline();
}

/** @param {EarlySections} early */
async function showEarly(early) {
  const sections = await early;
  if (sections && !state.kind) {
    update(sections);
  }
}

function lookAgain() {
  if (!state.kind) {
    showEarly(showFirstSight(language()).catch(() => undefined));
  }
}
