/** Paints the tiles in their tray. */

import { colour, rem, setFont } from "../board/palette.js";
import { centreOf, clipToGrid, paintCursor } from "../board/shapes.js";
import { state } from "../state.js";
import { Glide } from "./glide.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

// In shares of a cell.
const GAP = 0.035;
const ROUNDING = 0.1;

export class Painter {
  #glide = new Glide();

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  margins() {
    const margin = 0.9 * rem();
    return { left: margin, top: margin, right: margin, bottom: margin };
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    const { viewport, hasCursor } = this.board;
    const { tiles, in_place: inPlace, hint } = /** @type {py.TilesScene} */ (state.scene);
    this.#glide.follow(tiles, viewport.columns);
    if (this.#glide.isMoving) {
      this.board.redraw();
    }

    paintTray(context, viewport);
    clipToGrid(context, viewport);
    for (const [cell, tile] of tiles.entries()) {
      if (tile) {
        const [column, row] = this.#glide.place(cell, viewport.columns);
        paintTile(context, viewport, column, row, tile, inPlace[cell]);
      }
    }
    if (hint) {
      paintHint(context, viewport, hint);
    }
    if (hasCursor) {
      paintCursor(context, viewport, state.cursor);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintTray(context, viewport) {
  const { left, top, right, bottom } = viewport.covered();
  const rim = Math.min(viewport.cell * 0.1, 0.7 * rem() * viewport.ratio);
  context.beginPath();
  context.roundRect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim, 2 * rim);
  context.fillStyle = colour("block");
  context.fill();
}

/**
 * A tile that is in its place has another colour, and a dot.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {number} column
 * @param {number} row
 * @param {string} label
 * @param {boolean} isInPlace
 */
function paintTile(context, { left, top, cell }, column, row, label, isInPlace) {
  const x = left + (column + GAP) * cell;
  const y = top + (row + GAP) * cell;
  const side = (1 - 2 * GAP) * cell;
  for (const [name, height] of /** @type {const} */ ([
    ["wood-grain", side],
    [isInPlace ? "tile-placed" : "piece", side * 0.95],
  ])) {
    context.beginPath();
    context.roundRect(x, y, side, height, ROUNDING * cell);
    context.fillStyle = colour(name);
    context.fill();
  }

  context.fillStyle = colour("piece-ink");
  const size = side * 0.52;
  setFont(context, size, 600);
  const shrink = Math.min(1, (side * 0.82) / context.measureText(label).width);
  setFont(context, size * shrink, 600);
  context.fillText(label, x + side / 2, y + side * 0.5);
  if (isInPlace) {
    context.beginPath();
    context.arc(x + side * 0.87, y + side * 0.13, side * 0.04, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * An arrowhead in the blank, pointing the way that the next tile goes.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {py.Arrow} hint
 */
function paintHint(context, viewport, { origin, target }) {
  const [x, y] = centreOf(viewport, origin);
  const [toX, toY] = centreOf(viewport, target);
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(toY - y, toX - x));
  context.scale(viewport.cell, viewport.cell);
  Object.assign(context, { lineWidth: 0.09, lineCap: "round", lineJoin: "round" });
  context.strokeStyle = colour("heat");
  context.stroke(new Path2D("M0.42 0H1.05m-0.2 -0.2l0.2 0.2l-0.2 0.2"));
  context.restore();
}
