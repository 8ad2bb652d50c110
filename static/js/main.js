/** Starts the page: first its frame, then Python. */

import { byId } from "./dom.js";
import { language, startLanguage, switchLanguage } from "./i18n.js";
import { startAddress } from "./page/address.js";
import { startAnswer } from "./page/answer.js";
import { startBindings } from "./page/bindings.js";
import { showFailure, startCurtain } from "./page/curtain.js";
import { startDialogs } from "./page/dialogs.js";
import { startExamples } from "./page/examples.js";
import { startFiles } from "./page/files.js";
import { startKeyList } from "./page/keys.js";
import { startModes } from "./page/modes.js";
import { startMyPuzzles } from "./page/my-puzzles.js";
import { startNotices } from "./page/notice.js";
import { startOffline } from "./page/offline.js";
import { startPanel } from "./page/panel.js";
import { startPlayer } from "./page/player.js";
import { loadView, startPuzzles } from "./page/puzzles.js";
import { startPython } from "./page/recovery.js";
import { startSaving } from "./page/saving.js";
import { startShare } from "./page/share.js";
import { startShortcuts } from "./page/shortcuts.js";
import { startStorageWarning } from "./page/storage-warning.js";
import { startTheme } from "./page/theme.js";
import { startWorksheet } from "./page/worksheet.js";
import { callSession } from "./python/bridge.js";
import { watch } from "./state.js";
import { startRecords } from "./storage/records.js";

async function start() {
  startTheme();
  startModes();
  startCurtain();
  startDialogs();
  await startLanguage();
  byId("language").addEventListener("click", switchLanguage);
  startPuzzles();
  startBindings();
  startAnswer();
  startPanel();
  startPlayer();
  startNotices();
  startExamples();
  startShare();
  startSaving();
  startMyPuzzles();
  startRecords();
  startStorageWarning();
  startWorksheet();
  startAddress();
  startFiles();
  startShortcuts();
  startKeyList();
  watch(["language"], () => callSession("set_language", { language: language() }));

  // A first visit shows a maze. Its view can load while Python starts.
  await Promise.all([startPython(), loadView("maze")]);
  startOffline();
}

start().catch((error) => showFailure("start", error));
