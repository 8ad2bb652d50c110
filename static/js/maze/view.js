/** The maze's view: its canvas, its tools and its dialogs. */

import { ARROWS } from "../board/board.js";
import { byId, make } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { startCount } from "./count.js";
import { Painter } from "./painter.js";

const CANVAS_SECTIONS = [
  "costs",
  "walls",
  "goals",
  "marks",
  "path",
  "detour",
  "heat",
  "figures",
  "focus",
];
const PAGE_OF_CELLS = 10;

/** @type {Record<string, string>} */
const ARROW_SIGNS = { U: "↑", R: "→", D: "↓", L: "←" };
/** @type {Record<string, string>} */
const TOOL_KEYS = { s: "start", g: "goal", Delete: "erase", Backspace: "erase" };

/** @type {import("../page/puzzles.js").Mount} */
export function mount(board, signal) {
  const painter = new Painter(board);
  board.show(
    {
      margins: () => painter.margins(),
      paint: (context) => painter.paint(context),
      tool: () => (chosenTool().tool === "pan" ? null : chosenTool()),
      key: useKey,
    },
    signal,
  );
  watch(CANVAS_SECTIONS, () => board.redraw(), signal);

  const showTool = () => {
    board.canvas.dataset.tool = chosenTool().tool;
  };
  showTool();
  byId("tools").addEventListener("change", showTool, { signal });
  byId("order").append(...state.orders.map(makeOrderOption));
  startDialogs();
  startCount(signal);

  // Where tapping a cell tells something about it, that should be what a tap does at first.
  let wasForLooking = false;
  const suitTool = () => {
    const isForLooking = ["exam", "heat"].includes(state.settings.topic);
    if (isForLooking !== wasForLooking && isForLooking !== (chosenTool().tool === "pan")) {
      const tool = document.querySelector(`[name=tool][value=${isForLooking ? "pan" : "wall"}]`);
      /** @type {HTMLInputElement} */ (tool).checked = true;
      showTool();
    }
    wasForLooking = isForLooking;
  };
  watch(["settings", "view"], suitTool, signal);
}

function chosenTool() {
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked"));
  return { tool: chosen.value, cost: Number(byId("cost", HTMLSelectElement).value) };
}

/** @param {KeyboardEvent} event */
function useKey({ key, shiftKey }) {
  const canDraw = chosenTool().tool !== "pan";
  const keyTool = TOOL_KEYS[key] ?? TOOL_KEYS[key.toLowerCase()];
  if (key in ARROWS && shiftKey && canDraw) {
    call("draw_towards", { ...ARROWS[key], ...chosenTool() });
  } else if (key in ARROWS) {
    call("move_cursor", ARROWS[key]);
  } else if (key === "PageUp" || key === "PageDown") {
    call("move_cursor", { dx: 0, dy: key === "PageUp" ? -PAGE_OF_CELLS : PAGE_OF_CELLS });
  } else if (key === "Home" || key === "End") {
    call("move_cursor", { dx: key === "Home" ? -PAGE_OF_CELLS : PAGE_OF_CELLS, dy: 0 });
  } else if (key === " " || key === "Enter") {
    const [x, y] = state.cursor.point;
    canDraw ? call("use_tool", chosenTool()) : call("select", { x, y });
  } else if (keyTool) {
    call("use_tool", { tool: keyTool });
  } else if (/^\d$/.test(key)) {
    call("set_cost", { cost: Number(key) });
  } else {
    return false;
  }
  return true;
}

/** @param {string} order */
function makeOrderOption(order) {
  const option = make("option", "", [...order].map((letter) => ARROW_SIGNS[letter]).join(" "));
  option.value = order;
  return option;
}

function startDialogs() {
  byId("resize-dialog").addEventListener("opening", () => {
    byId("width", HTMLInputElement).value = state.board.width;
    byId("height", HTMLInputElement).value = state.board.height;
  });

  const seed = byId("seed", HTMLInputElement);
  let isTyped = false;
  const roll = () => {
    seed.valueAsNumber = Math.floor(Math.random() * 100_000);
    isTyped = false;
  };
  seed.addEventListener("input", () => {
    isTyped = true;
  });
  byId("new-seed").addEventListener("click", roll);
  byId("generate-dialog").addEventListener("opening", () => isTyped || roll());
  const method = byId("method", HTMLSelectElement);
  method.addEventListener("change", () => {
    byId("loops-field").hidden = method.value === "scatter";
    byId("density-field").hidden = method.value !== "scatter";
  });
}
