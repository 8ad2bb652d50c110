/** Starts the page: first its frame, then Python. */

import { byId } from "./dom.js";
import { language, startLanguage, switchLanguage } from "./i18n.js";
import { startAddress, storedWork } from "./page/address.js";
import { startAnswer } from "./page/answer.js";
import { startBindings } from "./page/bindings.js";
import { raiseCurtain, showFailure, showProgress, startCurtain } from "./page/curtain.js";
import { startExamples } from "./page/examples.js";
import { startFiles } from "./page/files.js";
import { startModes } from "./page/modes.js";
import { startNotices } from "./page/notice.js";
import { startPanel } from "./page/panel.js";
import { startPlayer } from "./page/player.js";
import { startPuzzles, viewIsMounted } from "./page/puzzles.js";
import { startSaving } from "./page/saving.js";
import { startShare } from "./page/share.js";
import { startShelf } from "./page/shelf.js";
import { startShortcuts } from "./page/shortcuts.js";
import { startTheme } from "./page/theme.js";
import { startWorksheet } from "./page/worksheet.js";
import { callSession, startPython } from "./python/bridge.js";
import { downloadRuntime } from "./python/download.js";
import { state, watch } from "./state.js";

async function start() {
  startTheme();
  startModes();
  startCurtain();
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
  startShelf();
  startWorksheet();

  await downloadRuntime(showProgress);
  await startPython(showFailure);
  const isShown = new Promise((resolve) => watch(["kind"], () => resolve(state.kind)));
  startAddress();
  watch(["language"], () => callSession("set_language", { language: language() }));
  await callSession("start", { language: language(), ...storedWork() });
  await isShown;
  await viewIsMounted();
  startFiles();
  startShortcuts();
  raiseCurtain();
}

start().catch((error) => showFailure("start", error));
