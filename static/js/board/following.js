/** Makes the board follow Python's scene, the keys and the zoom buttons. */

import { byId, plain } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { board } from "./board.js";
import { watchGestures } from "./gestures.js";
import { changeDetector } from "./shapes.js";

const ZOOM_STEP = 1.5;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export function startBoard() {
  watchGestures(board);
  watchKeys();

  const hasChangedShape = changeDetector();
  const hasMovedOn = changeDetector();
  watch(["scene"], () => {
    const { width, height, panes, focus } = state.scene;
    // Measuring makes the browser lay the page out, which is too slow for every step.
    if (hasChangedShape(width, height, panes, state.menu.activity)) {
      board.measure();
    }
    if (hasMovedOn(focus) && focus !== null && !board.isHeld) {
      board.viewport.reveal(focus % width, Math.floor(focus / width));
    }
    board.redraw();
  });
  watch(["opened"], () => board.fit());
  watch(["cursor"], () => {
    if (board.hasCursor) {
      board.viewport.reveal(state.cursor.x, state.cursor.y);
      byId("voice").textContent = state.cursor.text.map(plain).join(" ");
      board.redraw();
    }
  });
  byId("zoom-in").addEventListener("click", () => board.zoomBy(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => board.zoomBy(1 / ZOOM_STEP));
  byId("zoom-fit").addEventListener("click", () => board.fit());
}

function watchKeys() {
  const { canvas } = board;
  canvas.addEventListener("focus", () => board.setCursor(canvas.matches(":focus-visible")));
  canvas.addEventListener("blur", () => board.setCursor(false));
  canvas.addEventListener("keydown", (event) => {
    // After using the mouse, these keys are far more likely to be meant for the player.
    const isStep = event.key.startsWith("Arrow") && typeof state.transport?.step === "number";
    const isForPlayer = !board.hasCursor && (event.key === " " || isStep);
    if (event.ctrlKey || event.metaKey || event.altKey || isForPlayer) {
      return;
    }
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key in ZOOM_KEYS) {
      event.preventDefault();
      board.zoomBy(ZOOM_KEYS[key]);
    } else if (state.keys.on_board.includes(key)) {
      event.preventDefault();
      call("key", { key, is_shifted: event.shiftKey });
      board.setCursor(true);
    }
  });
}
