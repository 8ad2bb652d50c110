/** The maze's view: its canvas, its tools and its dialogs. */

import { chooseTool, chosenTool, useGridKey } from "../board/tools.js";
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
  "rival",
  "rival_marks",
  "rival_path",
];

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
      tool: (_, isSecondary) => {
        const tool = isSecondary ? { tool: "erase" } : toolWithCost();
        return tool.tool === "look" ? null : tool;
      },
      key: useKey,
    },
    signal,
  );
  watch(CANVAS_SECTIONS, () => board.redraw(), signal);
  byId("order").append(...state.orders.map(makeOrderOption));
  startGenerateDialog();
  startCount(signal);

  // Where tapping a cell tells something about it, that should be what a tap does at first.
  let wasForLooking = false;
  const suitTool = () => {
    const isForLooking = ["exam", "questions", "quiz", "heat"].includes(state.settings.topic);
    if (isForLooking !== wasForLooking && isForLooking !== (chosenTool() === "look")) {
      chooseTool(isForLooking ? "look" : "wall");
    }
    wasForLooking = isForLooking;
  };
  watch(["settings", "view"], suitTool, signal);
}

function toolWithCost() {
  return { tool: chosenTool(), value: Number(byId("cost", HTMLSelectElement).value) };
}

/** @param {KeyboardEvent} event */
function useKey(event) {
  if (/^\d$/.test(event.key)) {
    call("set_cost", { cost: Number(event.key) });
    return true;
  }
  return useGridKey(event, toolWithCost(), TOOL_KEYS);
}

/** @param {string} order */
function makeOrderOption(order) {
  const option = make("option", "", [...order].map((letter) => ARROW_SIGNS[letter]).join(" "));
  option.value = order;
  return option;
}

function startGenerateDialog() {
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
