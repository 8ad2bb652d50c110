/** Starts the page: first its frame, then Python. */

import { startCourses } from "./course/course.js";
import { byId } from "./dom.js";
import { language, startLanguage, switchLanguage } from "./i18n.js";
import { startAddress } from "./page/address.js";
import { startAnswer } from "./page/answer.js";
import { startBindings } from "./page/bindings.js";
import { startCards } from "./page/cards.js";
import { startDialogs } from "./page/dialogs.js";
import { startFiles } from "./page/files.js";
import { startHelp } from "./page/help.js";
import { startLibrary } from "./page/library.js";
import { showFailure, startLoadingScreen } from "./page/loading-screen.js";
import { startMenu } from "./page/menu.js";
import { startMyPuzzles } from "./page/my-puzzles.js";
import { startNotices } from "./page/notice.js";
import { startOffline } from "./page/offline.js";
import { startPlayer } from "./page/player.js";
import { loadView, startPuzzles } from "./page/puzzles.js";
import { startPython } from "./page/recovery.js";
import { startSaving } from "./page/saving.js";
import { startShare } from "./page/share.js";
import { startShortcuts } from "./page/shortcuts.js";
import { startStorageWarning } from "./page/storage-warning.js";
import { startTheme } from "./page/theme.js";
import { startWorksheet } from "./page/worksheet.js";
import { call } from "./python/bridge.js";
import { watch } from "./state.js";
import { startRecords } from "./storage/records.js";

async function start() {
  startTheme();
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

  // A first visit shows a maze. Its view can load while Python starts.
  await Promise.all([startPython(), loadView("maze")]);
  startOffline();
}

start().catch((error) => showFailure("start", error));
