/** Mouse, pen and touch on the board: strokes go to Python, panning and zooming stay here. */

import { byId } from "../dom.js";
import { IS_EMBEDDED } from "../page/modes.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";

/** @typedef {{x: number, y: number}} Place A point of the canvas, in device pixels. */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const TAP_CSS_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;

/** Sends a stroke's spots in order, in batches when Python is busy. */
class Stroke {
  /** @type {number[][]} */
  #waiting = [];
  #isSending = false;

  /** @param {Place} spot */
  async add({ x, y }) {
    this.#waiting.push([x, y]);
    while (!this.#isSending && this.#waiting.length > 0) {
      this.#isSending = true;
      await call("drag", { spots: this.#waiting.splice(0) });
      this.#isSending = false;
    }
  }

  finish() {
    if (this.#waiting.length > 0) {
      call("drag", { spots: this.#waiting.splice(0) });
    }
    call("release");
  }

  cancel() {
    this.#waiting = [];
    call("cancel_gesture");
  }
}

/** @param {import("./board.js").Board} board */
export function watchGestures(board) {
  const { canvas, viewport } = board;
  /** @type {Map<number, Place>} */
  const pointers = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  /** Where a press that is not a stroke began, for as long as it may still be a tap. @type {Place | null} */
  let tap = null;

  /** @param {MouseEvent} event */
  const placeOf = (event) => {
    const box = canvas.getBoundingClientRect();
    const { ratio } = viewport;
    return { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
  };
  /** @param {Place} place */
  const inFirstPane = ({ x, y }) => {
    const second = board.secondPane;
    return { x: x >= second.x ? x - second.x : x, y: y >= second.y ? y - second.y : y };
  };
  /** @param {MouseEvent} event */
  const spotOf = (event) => {
    const { x, y } = inFirstPane(placeOf(event));
    return viewport.spotAt(x, y);
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    board.setCursor(false);
    const tool = toolFor(board, spotOf(event), event.button);
    tap = pointers.size === 1 && !tool && event.button === 0 ? placeOf(event) : null;
    if (pointers.size > 1) {
      stroke?.cancel();
      stroke = null;
    } else if (tool) {
      stroke = new Stroke();
      holdLayout(true);
      call("press", { ...spotOf(event), ...tool });
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    if (stroke && pointers.has(event.pointerId)) {
      // eslint-disable-next-line baseline/use-baseline -- without it, the event itself is used
      const reports = event.getCoalescedEvents?.() ?? [];
      for (const report of reports.length > 0 ? reports : [event]) {
        stroke.add(spotOf(report));
      }
      pointers.set(event.pointerId, placeOf(event));
    } else if (pointers.has(event.pointerId)) {
      const before = spread([...pointers.values()]);
      pointers.set(event.pointerId, placeOf(event));
      const after = spread([...pointers.values()]);
      if (tap && Math.hypot(after.x - tap.x, after.y - tap.y) > TAP_CSS_PIXELS * viewport.ratio) {
        tap = null;
      }
      viewport.panBy(after.x - before.x, after.y - before.y);
      if (before.radius > 0) {
        viewport.zoomBy(after.radius / before.radius, after.x, after.y);
      }
      board.redraw();
    }
    hoverOver(board, event.pointerType === "touch" ? null : spotOf(event));
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (tap && type === "pointerup") {
        const { x, y } = spotOf(event);
        call("select", { x: Math.floor(x), y: Math.floor(y) });
      }
      tap = null;
      holdLayout(false);
      stroke?.finish();
      stroke = null;
    });
  }
  canvas.addEventListener("pointerleave", () => hoverOver(board, null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  const zoomByWheel = (/** @type {WheelEvent} */ event) => {
    // With nothing left to zoom out of, the wheel scrolls the page as usual.
    if (event.deltaY < 0 || viewport.isZoomed || event.ctrlKey) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
      const { x, y } = inFirstPane(placeOf(event));
      viewport.zoomBy(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), x, y);
      board.redraw();
    }
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}

/**
 * @param {import("./board.js").Board} board
 * @param {Place} spot
 * @param {number} button
 */
function toolFor(board, spot, button) {
  if (button === MIDDLE_BUTTON) {
    return null;
  }
  if (state.playing) {
    return { tool: "play" };
  }
  return IS_EMBEDDED ? null : board.scene?.tool(spot, button === RIGHT_BUTTON);
}

/** @param {boolean} isDrawing */
function holdLayout(isDrawing) {
  const answer = byId("answer");
  answer.style.setProperty("--held-height", `${answer.getBoundingClientRect().height}px`);
  document.body.classList.toggle("drawing", isDrawing);
}

/**
 * The middle of the fingers, and how far apart they are.
 * @param {Place[]} places
 */
function spread(places) {
  const [first, second = first] = places;
  const radius = Math.hypot(first.x - second.x, first.y - second.y) / 2;
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, radius };
}

/**
 * @param {import("./board.js").Board} board
 * @param {Place | null} spot
 */
function hoverOver(board, spot) {
  const { columns, rows } = board.viewport;
  const isInside = spot && spot.x >= 0 && spot.y >= 0 && spot.x < columns && spot.y < rows;
  const hover = isInside ? { x: Math.floor(spot.x), y: Math.floor(spot.y) } : null;
  if (hover?.x !== board.hover?.x || hover?.y !== board.hover?.y) {
    board.hover = hover;
    board.redraw();
  }
}
