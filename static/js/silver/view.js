/** The silver general's view: its canvas, its rules and the bar of outcomes. */

import { chosenTool, useGridKey } from "../board/tools.js";
import { all, byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { Painter } from "./painter.js";

const CANVAS_SECTIONS = ["heat", "figures", "focus", "walk"];
const REACH = [-2, -1, 0, 1, 2];

/** @type {Record<string, string>} */
const TOOL_KEYS = { s: "walker", k: "king", f: "friend", Delete: "erase", Backspace: "erase" };

/** @type {import("../page/puzzles.js").Mount} */
export function mount(board, signal) {
  const painter = new Painter(board);
  board.show(
    {
      margins: () => painter.margins(),
      paint: (context) => painter.paint(context),
      tool: toolAt,
      key: (event) => useGridKey(event, { tool: chosenTool() }, TOOL_KEYS),
    },
    signal,
  );
  watch(CANVAS_SECTIONS, () => board.redraw(), signal);
  watch(["outcomes", "view"], showOutcomes, signal);
  watch(["board", "view", "language"], showRules, signal);
  startRules();
}

/**
 * @param {{x: number, y: number}} spot
 * @param {boolean} isSecondary
 */
function toolAt({ x, y }, isSecondary) {
  const { width, walker, king, friends } = state.board;
  const square = x >= 0 && x < width ? Math.floor(y) * width + Math.floor(x) : -1;
  const isOnPiece = [walker, king, ...friends].includes(square);
  const tool = isSecondary ? "erase" : chosenTool();
  return tool === "look" && !isOnPiece ? null : { tool };
}

function startRules() {
  const moves = byId("moves", HTMLInputElement);
  moves.addEventListener("change", async () => {
    const number = moves.valueAsNumber;
    if (!Number.isSafeInteger(number) || !(await call("set_moves", { moves: number }))) {
      showRules();
    }
  });

  const piece = byId("piece", HTMLSelectElement);
  piece.addEventListener("change", () => {
    piece.value === "custom"
      ? byId("edit-steps").click()
      : call("set_piece", { name: piece.value });
  });
  byId("steps-dialog").addEventListener("close", showRules);
  byId("steps").append(...REACH.flatMap((dy) => REACH.map((dx) => makeStep(dx, dy))));
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function makeStep(dx, dy) {
  if (dx === 0 && dy === 0) {
    return make("span", "swatch walker");
  }
  const button = make("button", "outlined");
  button.type = "button";
  Object.assign(button.dataset, { call: "toggle_step", args: JSON.stringify({ dx, dy }) });
  return button;
}

function showRules() {
  byId("moves", HTMLInputElement).value = state.board.moves;
  byId("piece", HTMLSelectElement).value = state.board.piece;
  const steps = new Set(state.board.steps.map(String));
  for (const button of all("#steps button")) {
    const { dx, dy } = JSON.parse(button.dataset.args ?? "");
    button.setAttribute("aria-pressed", String(steps.has(`${dx},${dy}`)));
    button.setAttribute("aria-label", text("silver.steps.step", { right: dx, forward: 0 - dy }));
  }
}

/** @typedef {{name: string, label: string, percent: string, share: number, possible: boolean}} Share */

function showOutcomes() {
  // While a new answer is on its way the old one's room is kept, so that nothing jumps.
  byId("outcomes").classList.toggle("outdated", !state.outcomes);
  if (!state.outcomes) {
    return;
  }
  /** @type {{fraction: string, shares: Share[]}} */
  const { fraction, shares } = state.outcomes;
  byId("fraction").textContent = `= ${fraction}`;
  const stretches = shares
    .filter(({ possible }) => possible)
    .map(({ name, share }) => {
      const stretch = make("span", name);
      stretch.style.flexGrow = String(1000 * share);
      return stretch;
    });
  byId("outcome-bar").replaceChildren(...stretches);
  const items = shares.map(({ name, label, percent }) =>
    make("li", "", make("span", `swatch ${name}`), label, make("b", "", percent)),
  );
  byId("outcome-list").replaceChildren(...items);
}
