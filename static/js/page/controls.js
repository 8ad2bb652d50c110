/** How the blocks that take input are built. app/protocol/controls.py is the other side. */

import { make, plain, setEnabled, worded } from "../dom.js";
import { icon } from "../icons.js";

/**
 * Give an element the attributes by which bindings.js calls Python.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {"call" | "change" | "submit"} occasion
 * @param {py.Action} action
 */
export function bind(element, occasion, action) {
  Object.assign(element.dataset, { [occasion]: action.call, arguments: action.arguments });
  return element;
}

/** @param {py.Button} block */
export function button(block) {
  const { text, action, id, icon: iconName, style, tip, is_enabled, opens, then } = block;
  const content = [
    iconName && icon(iconName),
    style !== "icon" && make("span", "", ...worded(text)),
  ];
  const element = make(
    "button",
    style === "icon" ? "icon-only" : style,
    ...content.filter((part) => part instanceof Element),
  );
  element.type = "button";
  const attributes = {
    id,
    title: plain(style === "icon" ? text : tip),
    "aria-label": style === "icon" ? plain(text) : "",
    "data-opens": opens,
    "data-then": then,
    "data-confirm": plain(block.confirm),
    "aria-expanded": String(block.is_expanded ?? ""),
    "aria-pressed": String(block.is_pressed ?? ""),
  };
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => value)) {
    element.setAttribute(name, value);
  }
  setEnabled(element, is_enabled);
  return action ? bind(element, "call", action) : element;
}

/** @param {py.Option} option */
export function makeOption({ value, text }) {
  return Object.assign(make("option", "", plain(text)), { value });
}

/** @param {py.Select} block */
export function select(block) {
  const control = withValue(make("select", "", ...block.options.map(makeOption)), block);
  if (!block.shows_label) {
    control.setAttribute("aria-label", plain(block.label));
    return control;
  }
  return make("label", "field inline", make("span", "", plain(block.label)), control);
}

/** @param {py.Number} block */
export function number(block) {
  const input = Object.assign(make("input", ""), { type: "number", min: "0" });
  const name = make("span", "", plain(block.label));
  return make("label", "field inline number", name, withValue(input, block));
}

/** @param {py.Check} block */
export function check(block) {
  const input = Object.assign(make("input", ""), { type: "checkbox" });
  return make("label", "check", withValue(input, block), make("span", "", plain(block.label)));
}

/** @param {py.TextLine} block */
export function textLine(block) {
  const input = make("input", block.is_prose ? "prose live" : "");
  Object.assign(input, { type: "text", autocomplete: "off" });
  return make("label", "field", make("span", "", plain(block.label)), withValue(input, block));
}

/** @param {py.TextArea} block */
export function textArea(block) {
  const area = make("textarea", block.is_prose ? "prose" : "");
  area.classList.toggle("live", block.is_prose || block.is_live);
  area.dataset.typing = block.typing;
  Object.assign(area, block.is_prose ? { rows: 4 } : { rows: 6, wrap: "off", spellcheck: false });
  area.rows = block.rows || area.rows;
  return make("label", "field", make("span", "", plain(block.label)), withValue(area, block));
}

/** @param {py.Field} block */
export function field({ id, label, button: send, action, is_primary: isPrimary }) {
  const input = make("input", "");
  Object.assign(input, { id, type: "text", name: "value", required: true, autocomplete: "off" });
  input.placeholder = plain(label);
  input.setAttribute("aria-label", plain(label));
  const submit = make("button", isPrimary ? "primary" : "outlined", plain(send));
  return bind(make("form", "button-row reply", input, submit), "submit", action);
}

/**
 * @param {HTMLElement} control
 * @param {{id: string, value: string, action: py.Action}} block
 */
function withValue(control, { id, value, action }) {
  control.id = id;
  control.dataset.value = value;
  return bind(control, "change", action);
}
