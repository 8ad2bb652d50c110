/** Paints the shogi board. */

import { paintAxes } from "../board/axes.js";
import { paintPath } from "../board/footprints.js";
import { Heat, paintFigures } from "../board/heat.js";
import { colour, rem } from "../board/palette.js";
import { centreOf, clipToGrid, outlineCell, paintCursor, paintGridLines } from "../board/shapes.js";
import { state } from "../state.js";
import { paintPiece } from "./pieces.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

const CAPTION_CSS_PIXELS = 44;
const GRAIN_LINES = 70;

const scene = () => /** @type {py.SilverScene} */ (state.scene);

export class Painter {
  #heat = new Heat();

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  margins() {
    return { left: 0.75 * rem(), top: 1.5 * rem(), right: 2.25 * rem(), bottom: 0.75 * rem() };
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    const { viewport, hover, hasCursor } = this.board;
    context.save();
    clipToGrid(context, viewport);
    paintWood(context, viewport);
    const { heat, trail, figures, x_axis: x, y_axis: y } = scene();
    this.#heat.paint(context, viewport, heat);
    this.board.overlay?.below(context);
    paintGridLines(context, viewport, "wood-line");
    paintDots(context, viewport);
    paintPath(context, viewport, Int32Array.from(trail));
    paintPieces(context, viewport);
    paintSources(context, viewport);
    this.board.overlay?.above(context);
    paintFigures(context, viewport, figures, (square) => ({
      x: 0.5,
      y: isOccupied(square) ? 0.8 : 0.53,
      size: 0.3,
    }));
    if (hasCursor) {
      paintCursor(context, viewport, state.cursor);
    }
    context.restore();
    paintRim(context, viewport);
    paintCrash(context, viewport);
    paintAxes(context, viewport, { x, y }, hasCursor ? state.cursor : hover);
  }
}

/** @param {number} square */
function isOccupied(square) {
  return scene().pieces.some((piece) => piece.square === square);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintWood(context, { left, top, right, bottom, ratio }) {
  context.fillStyle = colour("wood");
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = colour("wood-grain");
  for (let line = 0; line < GRAIN_LINES; line++) {
    // Irregular, but the same in every frame.
    const jitter = (Math.sin(line * 12.9898) + 1) / 2;
    context.globalAlpha = 0.04 + 0.09 * jitter;
    const x = left + ((line + jitter) / GRAIN_LINES) * (right - left);
    context.fillRect(x, top, (1 + (line % 3)) * ratio, bottom - top);
  }
  context.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintRim(context, viewport) {
  const { left, top, right, bottom } = viewport.covered();
  context.strokeStyle = colour("wood-line");
  context.lineWidth = 2 * viewport.ratio;
  context.strokeRect(left, top, right - left, bottom - top);
}

/**
 * A dot on each square that the walker can step to.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintDots(context, viewport) {
  context.fillStyle = colour("accent");
  for (const square of scene().dots) {
    context.beginPath();
    context.arc(...centreOf(viewport, square), viewport.cell * 0.09, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintPieces(context, viewport) {
  /** @type {Record<number, string>[]} */
  const figures = [scene().figures, ...(scene().overlay?.figures ?? [])];
  for (const piece of scene().pieces) {
    // A piece makes way for the figure on its square.
    const scale = figures.some((each) => each[piece.square]) ? 0.66 : 1;
    const [x, y] = centreOf(viewport, piece.square);
    const lift = ((1 - scale) * viewport.cell) / 2;
    const hasRoom = viewport.cssCell * scale >= CAPTION_CSS_PIXELS;
    context.globalAlpha = piece.is_faded ? 0.3 : 1;
    paintPiece(context, [x, y - lift], viewport.cell * scale, piece, hasRoom);
  }
  context.globalAlpha = 1;
}

/**
 * The selected square, and arrows from those that were added to make it.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintSources(context, viewport) {
  const { selected, sources } = scene();
  if (selected === null) {
    return;
  }
  outlineCell(context, viewport, selected, "focus");
  const [toX, toY] = centreOf(viewport, selected);
  for (const source of sources) {
    outlineCell(context, viewport, source, "focus", true);
    const [x, y] = centreOf(viewport, source);
    const length = Math.hypot(toX - x, toY - y) / viewport.cell;
    const edge = Math.min(length, 1.4) * 0.36;
    const tip = length - edge;
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(toY - y, toX - x));
    context.scale(viewport.cell, viewport.cell);
    Object.assign(context, { lineWidth: 0.05, lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(`M${edge} 0H${tip}m-0.12 -0.1l0.12 0.1l-0.12 0.1`));
    context.restore();
  }
}

/**
 * A cross where the walk went wrong: on a friend, or on the edge that it fell over.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintCrash(context, viewport) {
  const { crash } = scene();
  if (!crash) {
    return;
  }
  const { x: column, y: row } = crash;
  const x = viewport.left + Math.max(0, Math.min(column + 0.5, viewport.columns)) * viewport.cell;
  const y = viewport.top + Math.max(0, Math.min(row + 0.5, viewport.rows)) * viewport.cell;
  const arm = Math.min(viewport.cell * 0.3, 0.6 * rem() * viewport.ratio);
  const cross = new Path2D(
    `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
  );
  context.lineCap = "round";
  for (const [name, width] of /** @type {const} */ ([
    ["floor", 0.9],
    ["accent", 0.5],
  ])) {
    context.strokeStyle = colour(name);
    context.lineWidth = arm * width;
    context.stroke(cross);
  }
}
