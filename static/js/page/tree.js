/** A search tree. Python has given each node its column and row. */

import { make, markCurrent, plain } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {py.SearchTree} block
 * @param {(block: py.SmallBoard) => HTMLElement} smallBoard
 */
export function tree({ nodes, columns }, smallBoard) {
  const rows = 1 + Math.max(...nodes.map(({ row }) => row));
  const items = nodes.map((node) => {
    const content = node.board ? smallBoard(node.board) : make("span", "chip", node.text);
    const item = make(
      "div",
      `node ${node.style}`,
      content,
      make("span", "folded", plain(node.folded)),
    );
    item.style.setProperty("--column", String(node.column));
    item.style.setProperty("--row", String(node.row));
    markCurrent(item, node.style === "current");
    return item;
  });
  const sheet = make(
    "div",
    nodes[0].board ? "of-boards" : "",
    edges(nodes, columns, rows),
    ...items,
  );
  sheet.style.setProperty("--tree-columns", String(columns));
  sheet.style.setProperty("--tree-rows", String(rows));
  sheet.style.setProperty("--tiles-across", String(nodes[0].board?.width ?? 0));
  const tiles = nodes[0].board;
  sheet.style.setProperty("--tiles-down", String(tiles ? tiles.tiles.length / tiles.width : 0));
  return sheet;
}

/**
 * @param {readonly py.TreeNode[]} nodes
 * @param {number} columns
 * @param {number} rows
 */
function edges(nodes, columns, rows) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  drawing.setAttribute("preserveAspectRatio", "none");
  drawing.setAttribute("aria-hidden", "true");
  for (const { parent, column, row, style } of nodes) {
    if (parent !== null) {
      const edge = drawing.appendChild(document.createElementNS(SVG, "path"));
      edge.setAttribute("d", `M${nodes[parent].column} ${nodes[parent].row}L${column} ${row}`);
      edge.setAttribute("class", style);
    }
  }
  return drawing;
}
