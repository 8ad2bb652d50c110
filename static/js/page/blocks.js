/** How each type of block is built. app/protocol/blocks.py is the other side. */

import { gradebook, inbox } from "../course/gradebook.js";
import { make, markCurrent, plain, withCode, worded } from "../dom.js";
import { chart } from "./chart.js";
import { container } from "./container.js";
import { bind, button, check, field, number, select, textArea, textLine } from "./controls.js";
import { picture } from "./pictures.js";
import { tree } from "./tree.js";

/** @type {{[Type in py.Block["type"]]: (block: py.Block & {type: Type}) => HTMLElement}} */
const BUILDERS = {
  Sentence: ({ text }) => make("p", "sentence", ...worded(text)),
  Headline: ({ text }) => make("p", "headline", ...worded(text)),
  Note: ({ text }) => make("p", "note", ...worded(text)),
  Hint: ({ text }) => make("p", "hint", ...worded(text)),
  Prose: ({ parts }) => make("p", "prose", ...withCode(parts)),
  Picture: ({ svg }) => make("span", "thumbnail", picture(svg)),
  Group: ({ name, items }) => make("div", name, ...items.map(build)),
  Inbox: inbox,
  Gradebook: gradebook,
  Detail: detail,
  Counters: counters,
  Chips: chips,
  Container: (block) => container(block, chip),
  SearchTree: searchTree,
  Code: code,
  Drawn: drawn,
  Lines: lines,
  Table: table,
  Chart: chart,
  SmallBoard: smallBoard,
  Boards: boards,
  Shares: shares,
  Button: button,
  Select: select,
  Number: number,
  Check: check,
  TextLine: textLine,
  TextArea: textArea,
  Field: field,
  Row: ({ items }) => make("div", "button-row", ...items.map(build)),
  Fold: ({ title, items }) =>
    make("details", "", make("summary", "", plain(title)), ...items.map(build)),
};

/** @param {py.Block} block */
export function build(block) {
  return /** @type {(block: py.Block) => HTMLElement} */ (BUILDERS[block.type])(block);
}

/**
 * @param {py.Wording} title
 * @param {py.Wording} count
 */
function heading(title, count) {
  return make("h2", "", plain(title), make("span", "count", plain(count)));
}

/** @param {py.Detail} block */
function detail({ id, text, buttons, is_pending: isPending }) {
  const words = make("p", "", ...worded(text));
  words.id = id;
  words.setAttribute("aria-busy", String(isPending));
  return make("div", "answer-detail", words, ...buttons.map(button));
}

/** @param {py.Counters} block */
function counters({ items }) {
  const pairs = items.map(({ label, value }) =>
    make("div", "", make("dt", "", plain(label)), make("dd", "", plain(value))),
  );
  return make("dl", "counters", ...pairs);
}

/** @param {py.Chips} block */
function chips({ title, items, count, grows }) {
  const list = make("ol", grows ? "chips grows" : "chips", ...items.map(chip));
  return make("div", "", heading(title, count), list);
}

/** @param {py.Chip} item */
function chip({ text, detail, style, action }) {
  const content = detail ? [plain(text), make("small", "", plain(detail))] : [plain(text)];
  if (!action) {
    return make("li", `chip ${style}`, ...content);
  }
  const control = Object.assign(make("button", `chip ${style}`, ...content), { type: "button" });
  return make("li", "", bind(control, "call", action));
}

/** @param {py.Code} block */
function code({ listing, lit, source_name: sourceName }) {
  const items = plain(listing)
    .split("\n")
    .map((labelled) => {
      const [, labels = "", line] = labelled.match(/^(?:([a-z_ ]+)\|)?(.*)$/) ?? [];
      const item = make("li", "", line.trimStart());
      // Padding, not spaces, so that a line which wraps keeps its indentation.
      item.style.setProperty("--indent", String(line.length - line.trimStart().length));
      markCurrent(item, labels.split(" ").includes(lit), "step");
      return item;
    });
  const list = make("ol", "code", ...items);
  return plain(sourceName) ? scroller("source", sourceName, list) : list;
}

/** @param {py.SearchTree} block */
function searchTree(block) {
  const drawing = scroller("tree", block.title, tree(block, smallBoard));
  return make("div", "tree-frame", make("p", "hint", plain(block.above)), drawing);
}

/** @param {py.Drawn} block */
function drawn({ name, style }) {
  const swatch = make("span", `swatch as-${style}`);
  return make("div", "drawn", swatch, make("code", "", name));
}

/** @param {py.Lines} block */
function lines(block) {
  const text = make("pre", "", block.lines.join("\n"));
  return make("div", "", heading(block.title, block.count), scroller("lines", block.title, text));
}

/** @param {py.Table} block */
function table({ title, head, rows, lit }) {
  const body = make("tbody", "");
  rows.forEach((cells, index) => {
    const row = make("tr", "", ...cells.map((cell) => make("td", "", plain(cell))));
    markCurrent(body.appendChild(row), index === lit);
  });
  const names = make("tr", "", ...head.map((name) => make("th", "", plain(name))));
  return scroller("table", title, make("table", "", make("thead", "", names), body));
}

/** @param {py.Boards} block */
function boards({ title, items }) {
  return make("div", "", heading(title, ""), scroller("strip", title, ...items.map(smallBoard)));
}

/** @param {py.SmallBoard} block */
function smallBoard({ label, width, tiles, is_lit: isLit }) {
  const grid = make("div", "", ...tiles.map((tile) => make("span", "", tile)));
  grid.style.setProperty("--columns", String(width));
  grid.hidden = tiles.length === 0;
  const figure = make("figure", "small-board", grid, make("figcaption", "", plain(label)));
  markCurrent(figure, isLit);
  return figure;
}

/** @param {py.Shares} block */
function shares({ items }) {
  const bar = make("div", "outcome-bar");
  bar.setAttribute("aria-hidden", "true");
  for (const { name, share } of items) {
    if (share !== null) {
      bar.appendChild(make("span", name)).style.flexGrow = String(1000 * share);
    }
  }
  const entries = items.map(({ name, label, percent }) =>
    make("li", "", make("span", `swatch ${name}`), plain(label), make("b", "", percent)),
  );
  return make("div", "outcomes", bar, make("ul", "outcome-list", ...entries));
}

/**
 * A box that the keyboard can scroll too.
 * @param {string} className
 * @param {py.Wording} name
 * @param {...Node} content
 */
function scroller(className, name, ...content) {
  const box = make("div", className, ...content);
  box.tabIndex = 0;
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", plain(name));
  return box;
}
