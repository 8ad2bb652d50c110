/** Paints a board in a problem's own symbols. */

import { paintAxes } from "../board/axes.js";
import { paintFigures } from "../board/heat.js";
import { colour, rem } from "../board/palette.js";
import {
  centreOf,
  clipToGrid,
  forEachVisibleCell,
  paintCursor,
  paintGridLines,
} from "../board/shapes.js";
import { state } from "../state.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

const MIDDLE = { x: 0.5, y: 0.53, size: 0.46 };
const CORNER = { x: 0.2, y: 0.84, size: 0.24 };

const scene = () => /** @type {py.ProblemScene} */ (state.scene);

export class Painter {
  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  margins() {
    const left = (1 + 0.45 * String(scene().height).length) * rem();
    return { left, top: 1.5 * rem(), right: 1.25 * rem(), bottom: 1.25 * rem() };
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    const { viewport, hover, hasCursor, overlay } = this.board;
    const { symbols: joined, wall, blank, origin } = scene();
    const symbols = joined ? joined.split("\t") : [];
    context.save();
    clipToGrid(context, viewport);
    context.globalAlpha = joined ? 1 : 0.5;
    context.fillStyle = colour("floor");
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    const walls = symbols.map((symbol) => (symbol === wall ? symbol : ""));
    paintSquares(context, viewport, walls, "block", 0);
    paintFigures(context, viewport, walls, () => MIDDLE, "control-rule");
    overlay?.below(context);
    paintRims(context, viewport, walls);
    paintGridLines(context, viewport, "grid");
    const others = symbols.map((symbol) => ([wall, blank].includes(symbol) ? "" : symbol));
    (blank ? paintTiles : paintGround)(context, viewport, others);
    overlay?.above(context);
    if (hasCursor) {
      paintCursor(context, viewport, state.cursor);
    }
    context.restore();
    if (joined && !blank) {
      const axis = { first: origin, step: 1, is_far: false, name: "", labels: [] };
      paintAxes(context, viewport, { x: axis, y: axis }, hasCursor ? state.cursor : hover);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {string[]} symbols A cell that has one is filled.
 * @param {string} colourName
 * @param {number} margin As a share of a cell.
 */
function paintSquares(context, viewport, symbols, colourName, margin) {
  const [inset, side] = [margin * viewport.cell, Math.ceil((1 - 2 * margin) * viewport.cell)];
  context.fillStyle = colour(colourName);
  forEachVisibleCell(viewport, (cell, left, top) => {
    if (symbols[cell]) {
      context.fillRect(Math.floor(left + inset), Math.floor(top + inset), side, side);
    }
  });
}

/**
 * A search that goes through a wall covers it, so that its number can be read. The rim is left.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {string[]} walls
 */
function paintRims(context, viewport, walls) {
  const rim = viewport.cell * 0.1;
  Object.assign(context, { strokeStyle: colour("block"), lineWidth: rim });
  forEachVisibleCell(viewport, (cell, left, top) => {
    if (walls[cell] && scene().overlay) {
      context.strokeRect(left + rim / 2, top + rim / 2, viewport.cell - rim, viewport.cell - rim);
    }
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {string[]} tiles
 */
function paintTiles(context, viewport, tiles) {
  paintSquares(context, viewport, tiles, "tile-placed", 0.04);
  paintFigures(context, viewport, tiles, () => MIDDLE, "piece-ink");
}

/**
 * While a run is on the board, the middle of a plain cell is for the program's values.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {string[]} symbols
 */
function paintGround(context, viewport, symbols) {
  const { marks, points, overlay } = scene();
  /** @type {Record<number, string>} */
  const badges = Object.fromEntries(marks.map((cell) => [cell, symbols[cell]]));
  for (const [index, cell] of points.entries()) {
    badges[cell] = `(${index + 1})`;
  }
  const placeIn = (/** @type {number} */ cell) => (overlay || cell in badges ? CORNER : MIDDLE);
  const ground = symbols.map((symbol, cell) => (badges[cell] === symbol ? "" : symbol));
  paintFigures(context, viewport, ground, placeIn, "ink-soft");
  context.fillStyle = colour("accent");
  for (const cell of Object.keys(badges)) {
    context.beginPath();
    context.arc(...centreOf(viewport, Number(cell)), viewport.cell * 0.3, 0, 2 * Math.PI);
    context.fill();
  }
  paintFigures(context, viewport, badges, () => ({ ...MIDDLE, size: 0.32 }), "on-accent");
}
