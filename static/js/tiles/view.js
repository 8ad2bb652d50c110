/** The sliding puzzle's view: its canvas, its goal and its dialogs. */

import { useGridKey } from "../board/tools.js";
import { all, byId, setEnabled, worded } from "../dom.js";
import { text } from "../i18n.js";
import { smallBoard } from "../page/blocks.js";
import { state, watch } from "../state.js";
import { Painter } from "./painter.js";

const HAND = { tool: "hand" };

/** @type {import("../page/puzzles.js").Mount} */
export function mount(board, signal) {
  const painter = new Painter(board);
  board.show(
    {
      margins: () => painter.margins(),
      paint: (context) => painter.paint(context),
      tool: () => HAND,
      key: (event) => useGridKey(event, HAND, {}),
    },
    signal,
  );
  watch(["tiles", "hint"], () => board.redraw(), signal);
  watch(["offers", "view"], showOffers, signal);
  watch(["hint", "view"], showHint, signal);
  watch(["board", "view", "language"], showGoal, signal);

  byId("boards-dialog").addEventListener("opening", () => {
    byId("start-text", HTMLTextAreaElement).value = state.texts.start;
    byId("goal-text", HTMLTextAreaElement).value = state.texts.goal;
  });
}

function showOffers() {
  const { mend, search_on: canSearchOn, hint: hasMoves, wants_hint: wantsHint } = state.offers;
  byId("hint").setAttribute("aria-pressed", String(wantsHint));
  for (const button of all("#hint, [data-copy=copy_moves]")) {
    setEnabled(button, hasMoves);
  }
  byId("mend").textContent = mend;
  byId("mend").hidden = !mend;
  byId("search-on").hidden = !canSearchOn;
  byId("offers").hidden = !mend && !canSearchOn;
}

function showHint() {
  byId("hint-text").replaceChildren(...(state.hint ? worded(state.hint.text) : []));
}

function showGoal() {
  const { width, goal } = state.board;
  const picture = smallBoard(width, { label: text("tiles.goal"), tiles: goal, lit: false });
  byId("goal-picture").replaceChildren(picture);
}
