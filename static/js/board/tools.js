/** The tool rail. Python knows which tool is in hand. */

import { all, byId, make, plain, setEnabled } from "../dom.js";
import { text } from "../i18n.js";
import { icon } from "../icons.js";
import { patchChildren } from "../page/patch.js";
import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";

export function startTools() {
  watch(["rail"], showRail);
  byId("tool-choice").addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    const isValue = target instanceof HTMLSelectElement;
    call("choose_tool", isValue ? { name: target.id, value: Number(value) } : { name: value });
  });
}

function showRail() {
  const { rail } = state;
  byId("tools").hidden = !rail;
  document.body.classList.toggle("without-tools", !rail);
  document.body.dataset.tool = rail?.chosen ?? "look";
  if (!rail) {
    return;
  }
  byId("tool-choice").hidden = rail.tools.length === 0;
  patchChildren(
    byId("tool-choice"),
    rail.tools.map((tool) => makeTool(tool, tool.name === rail.chosen)),
  );
  for (const radio of all("[name=tool]")) {
    Object.assign(radio, { checked: radio.getAttribute("value") === rail.chosen });
  }
  for (const select of all("#tool-choice select")) {
    Object.assign(select, { value: rail.value });
  }
  setEnabled(byId("undo"), rail.can_undo);
  setEnabled(byId("redo"), rail.can_redo);
}

/**
 * @param {py.RailTool} tool
 * @param {boolean} isChosen
 */
function makeTool({ name, text: caption, tip, values, symbol }, isChosen) {
  const radio = Object.assign(make("input", ""), { type: "radio", name: "tool", value: name });
  const picture = symbol ? make("code", "symbol", symbol) : icon(name);
  const label = make("label", "tool", radio, picture, make("span", "caption", plain(caption)));
  label.title = plain(tip);
  if (values.length === 0) {
    return label;
  }
  const select = make("select", "", ...values.map((value) => make("option", "", value)));
  Object.assign(select, { id: name, hidden: !isChosen });
  select.setAttribute("aria-label", text("edit.tool_value"));
  return make("div", "tool-with-option", label, select);
}
