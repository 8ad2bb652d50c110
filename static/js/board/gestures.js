/** Mouse, pen and touch on the board: strokes go to Python, panning and zooming stay here. */

import { byId } from "../dom.js";
import { call } from "../python/bridge.js";
import { state } from "../state.js";

/** @typedef {{x: number, y: number}} Place A point of the canvas, in device pixels. */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const TAP_CSS_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;

/** A press, and what follows it. Python says whether it begins a stroke. */
class Press {
  /** Null until Python has answered. @type {boolean | null} */
  isStroke = null;
  /** Where the pointer has gone meanwhile. @type {Place | null} */
  strayedTo = null;
  /** @type {Place[]} */
  #waiting = [];
  #isSending = false;

  /**
   * @param {Place} spot
   * @param {boolean} isSecondary
   */
  constructor(spot, isSecondary) {
    this.answered = call("press", { ...spot, is_secondary: isSecondary }).then((isStroke) => {
      this.isStroke = Boolean(isStroke);
    });
  }

  /**
   * Spots are sent in order, in batches when Python is busy.
   * @param {Place} spot
   */
  async add(spot) {
    this.#waiting.push(spot);
    while (!this.#isSending && this.#waiting.length > 0) {
      this.#isSending = true;
      await this.#send();
      this.#isSending = false;
    }
  }

  #send() {
    const spots = this.#waiting.splice(0);
    return call("drag", { xs: spots.map(({ x }) => x), ys: spots.map(({ y }) => y) });
  }

  /** @param {boolean} isTap Whether the pointer has hardly moved. */
  finish(isTap) {
    if (this.#waiting.length > 0) {
      this.#send();
    }
    call("release", { is_tap: isTap });
  }

  cancel() {
    this.#waiting = [];
    this.strayedTo = null;
    call("cancel_gesture", {});
  }
}

/** @param {import("./board.js").Board} board */
export function watchGestures(board) {
  const { canvas, viewport } = board;
  /** @type {Map<number, Place>} */
  const pointers = new Map();
  /** @type {Press | null} */
  let press = null;
  /** Where the press began, for as long as it may still be a tap. @type {Place | null} */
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

  /**
   * If it turns out to be a pan, it may be half done by then, or even over.
   * @param {Press} pending
   * @param {number} pointerId
   * @param {Place} origin
   */
  const catchUp = async (pending, pointerId, origin) => {
    await pending.answered;
    const place = pending.strayedTo;
    if (place && !pending.isStroke) {
      viewport.panBy(place.x - origin.x, place.y - origin.y);
      board.redraw();
      if (pointers.has(pointerId)) {
        pointers.set(pointerId, place);
      }
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    board.setCursor(false);
    board.isHeld = true;
    press?.cancel();
    press = null;
    tap = event.button === 0 ? placeOf(event) : null;
    const spot = spotOf(event);
    const seen = viewport.withinView(spot);
    const isInView = seen.x === spot.x && seen.y === spot.y;
    if (pointers.size === 1 && event.button !== MIDDLE_BUTTON && isInView) {
      holdLayout(true);
      press = new Press(spot, event.button === RIGHT_BUTTON);
      catchUp(press, event.pointerId, placeOf(event));
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    hoverOver(board, event.pointerType === "touch" ? null : spotOf(event));
    if (!pointers.has(event.pointerId)) {
      return;
    }
    const place = placeOf(event);
    if (tap && Math.hypot(place.x - tap.x, place.y - tap.y) > TAP_CSS_PIXELS * viewport.ratio) {
      tap = null;
    }
    if (press && press.isStroke !== false) {
      // eslint-disable-next-line baseline/use-baseline -- without it, the event itself is used
      const reports = event.getCoalescedEvents?.() ?? [];
      for (const report of reports.length > 0 ? reports : [event]) {
        press.add(viewport.withinView(spotOf(report)));
      }
      if (press.isStroke) {
        pointers.set(event.pointerId, place);
      } else {
        press.strayedTo = place;
      }
      return;
    }
    const before = spread([...pointers.values()]);
    pointers.set(event.pointerId, place);
    const after = spread([...pointers.values()]);
    viewport.panBy(after.x - before.x, after.y - before.y);
    if (before.radius > 0) {
      const { x, y } = inFirstPane(after);
      viewport.zoomBy(after.radius / before.radius, x, y);
    }
    board.redraw();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      board.isHeld = pointers.size > 0;
      holdLayout(false);
      type === "pointerup" ? press?.finish(tap !== null) : press?.cancel();
      press = null;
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
    if (state.scene.tells_of_cells) {
      call("point_at", { cell: hover && hover.y * columns + hover.x });
    }
  }
}
