/** How each type of block in the panel is built. app/panel.py is the other side. */

import { make, markCurrent, setEnabled, worded } from "../dom.js";
import { chart } from "./chart.js";

/**
 * @typedef {import("../dom.js").Wording} Wording
 * @typedef {{call: string, args: object}} Action
 * @typedef {{text: string, detail: string, style: string, action: Action | null}} Chip
 */

/** @type {Record<string, (block: any) => HTMLElement>} */
export const BUILDERS = {
  sentence: paragraph,
  headline: paragraph,
  note: paragraph,
  counters,
  chips,
  code,
  buttons,
  field,
  lines,
  table,
  chart,
  boards,
};

/** @param {{type: string, text: Wording}} block */
function paragraph({ type, text }) {
  return make("p", type, ...worded(text));
}

/**
 * @param {string} title
 * @param {string} count
 */
function heading(title, count) {
  return make("h2", "", title, make("span", "count", count));
}

/**
 * @param {string} className
 * @param {Action} action
 * @param {...(Node | string)} children
 */
function actionButton(className, action, ...children) {
  const button = make("button", className, ...children);
  button.type = "button";
  Object.assign(button.dataset, { call: action.call, args: JSON.stringify(action.args) });
  return button;
}

/** @param {{items: [string, string][]}} block */
function counters({ items }) {
  const pairs = items.map(([name, value]) =>
    make("div", "", make("dt", "", name), make("dd", "", value)),
  );
  return make("dl", "counters", ...pairs);
}

/** @param {{title: string, items: Chip[], count: string, grows: boolean}} block */
function chips({ title, items, count, grows }) {
  const list = make("ol", grows ? "chips grows" : "chips");
  for (const { text, detail, style, action } of items) {
    const content = detail ? [text, make("small", "", detail)] : [text];
    const className = `chip ${style}`;
    list.append(
      action
        ? make("li", "", actionButton(className, action, ...content))
        : make("li", className, ...content),
    );
  }
  return make("div", "", heading(title, count), list);
}

/** @param {{listing: string, lit: number[]}} block */
function code({ listing, lit }) {
  const items = listing.split("\n").map((line, index) => {
    const item = make("li", "", line.trimStart());
    // Padding, not spaces, so that a line which wraps keeps its indentation.
    item.style.setProperty("--indent", String(line.length - line.trimStart().length));
    markCurrent(item, lit.includes(index + 1), "step");
    return item;
  });
  return make("ol", "code", ...items);
}

/** @param {{items: {text: string, action: Action, enabled: boolean}[]}} block */
function buttons({ items }) {
  const row = make("div", "button-row");
  for (const { text, action, enabled } of items) {
    setEnabled(row.appendChild(actionButton("outlined", action, text)), enabled);
  }
  return row;
}

/** @param {{label: string, call: string, button: string}} block */
function field({ label, call, button }) {
  const input = make("input", "");
  Object.assign(input, { type: "text", name: "text", required: true, autocomplete: "off" });
  input.placeholder = label;
  input.setAttribute("aria-label", label);
  const form = make("form", "button-row panel-field", input, make("button", "primary", button));
  form.dataset.submit = call;
  return form;
}

/** @param {{title: string, count: string, lines: string[]}} block */
function lines(block) {
  const text = make("pre", "", block.lines.join("\n"));
  return make("div", "", heading(block.title, block.count), scroller("lines", block.title, text));
}

/** @param {{title: string, head: string[], rows: string[][], lit: number}} block */
function table({ title, head, rows, lit }) {
  const body = make("tbody", "");
  rows.forEach((cells, index) => {
    const row = body.appendChild(make("tr", "", ...cells.map((cell) => make("td", "", cell))));
    markCurrent(row, index === lit);
  });
  const names = make("tr", "", ...head.map((name) => make("th", "", name)));
  return scroller("table", title, make("table", "", make("thead", "", names), body));
}

/** @typedef {{label: string, tiles: string[], lit: boolean}} SmallBoard */

/** @param {{title: string, width: number, items: SmallBoard[]}} block */
function boards({ title, width, items }) {
  const strip = scroller("strip", title, ...items.map((item) => smallBoard(width, item)));
  return make("div", "", heading(title, ""), strip);
}

/**
 * @param {number} width
 * @param {SmallBoard} board
 */
export function smallBoard(width, { label, tiles, lit }) {
  const grid = make("div", "", ...tiles.map((tile) => make("span", "", tile === "*" ? "" : tile)));
  grid.style.setProperty("--columns", String(width));
  grid.hidden = tiles.length === 0;
  const figure = make("figure", "small-board", grid, make("figcaption", "", label));
  markCurrent(figure, lit);
  return figure;
}

/**
 * A box that the keyboard can scroll too.
 * @param {string} className
 * @param {string} name
 * @param {...Node} content
 */
function scroller(className, name, ...content) {
  const box = make("div", className, ...content);
  box.tabIndex = 0;
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", name);
  return box;
}
