/** The tool rail and the keyboard's cursor, as every puzzle has them. */

import { byId, delegate } from "../dom.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";

/** @typedef {{tool: string, value?: number}} Tool The tool "look" selects and pans. */

/** @type {Record<string, {dx: number, dy: number}>} */
export const ARROWS = {
  ArrowUp: { dx: 0, dy: -1 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowDown: { dx: 0, dy: 1 },
  ArrowLeft: { dx: -1, dy: 0 },
};

/** @type {Record<string, {dx: number, dy: number}>} */
const LEAPS = {
  PageUp: { dx: 0, dy: -10 },
  End: { dx: 10, dy: 0 },
  PageDown: { dx: 0, dy: 10 },
  Home: { dx: -10, dy: 0 },
};

export function startTools() {
  delegate("change", "[name=tool]", showChosenTool);
  watch(["view"], showChosenTool);
}

/** For the style sheets. A puzzle may have no tools to choose from. */
function showChosenTool() {
  const radio = document.querySelector("[name=tool]:checked");
  document.body.dataset.tool = radio?.getAttribute("value") ?? "";
}

export function chosenTool() {
  return document.querySelector("[name=tool]:checked")?.getAttribute("value") ?? "look";
}

/** @param {string} tool */
export function chooseTool(tool) {
  const radio = document.querySelector(`[name=tool][value=${tool}]`);
  if (radio instanceof HTMLInputElement) {
    radio.checked = true;
    showChosenTool();
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Tool} tool
 * @param {Record<string, string>} toolKeys Keys that use a tool without choosing it.
 * @returns {boolean} Whether the key was used.
 */
export function useGridKey({ key, shiftKey }, tool, toolKeys) {
  const keyTool = toolKeys[key] ?? toolKeys[key.toLowerCase()];
  if (key in ARROWS && shiftKey) {
    call("draw_towards", { ...ARROWS[key], ...tool });
  } else if (key in ARROWS || key in LEAPS) {
    call("move_cursor", ARROWS[key] ?? LEAPS[key]);
  } else if (key === " " || key === "Enter") {
    tool.tool === "look" ? call("select_cursor") : call("use_tool", tool);
  } else if (keyTool) {
    call("use_tool", { tool: keyTool });
  } else {
    return false;
  }
  return true;
}

export function startResizeDialog() {
  byId("resize-dialog").addEventListener("opening", () => {
    byId("width", HTMLInputElement).value = state.board.width;
    byId("height", HTMLInputElement).value = state.board.height;
  });
}
