/** The marks that a search leaves on cells. Each has a shape as well as a colour. */

import { colour, pixel } from "../board/palette.js";
import { Bitmap, changeDetector, forEachVisibleCell } from "../board/shapes.js";
import { state } from "../state.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

/** By the numbers in app/maze/scene.py. The sizes are shares of a cell. */
const MARKS = [
  null,
  { fill: "frontier", small: "frontier-ink", ink: "frontier-ink", radius: 0.2, isHollow: true },
  { fill: "visited", small: "frontier", ink: "visited-ink", radius: 0.06 },
  {
    fill: "goal-frontier",
    small: "goal-ink",
    ink: "goal-ink",
    radius: 0.25,
    isHollow: true,
    isDiamond: true,
  },
  { fill: "goal-visited", small: "goal-frontier", ink: "goal-ink", radius: 0.09, isDiamond: true },
];

const SHAPE_CSS_PIXELS = 14;

export class Marks {
  #bitmap = new Bitmap();
  #changed = changeDetector();

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   * @param {Uint8Array} marks
   */
  paintFills(context, viewport, marks) {
    if (marks.length === 0) {
      return;
    }
    // Where cells are too small for shapes, light against dark tells the marks apart.
    const isSmall = viewport.cssCell < SHAPE_CSS_PIXELS;
    if (this.#changed(marks, state.theme, viewport.columns, isSmall)) {
      const colours = MARKS.map((mark) => (mark ? pixel(isSmall ? mark.small : mark.fill) : 0));
      this.#bitmap.updateCells(viewport, marks, colours);
    }
    this.#bitmap.paint(context, viewport);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   * @param {Uint8Array} marks
   * @param {Int32Array} path Its cells are left to the footprints.
   * @param {number[]} figureCells These are left to their figures.
   */
  paintShapes(context, viewport, marks, path, figureCells) {
    if (marks.length === 0 || viewport.cssCell < SHAPE_CSS_PIXELS) {
      return;
    }
    const { cell: side } = viewport;
    const skipped = new Set([...path, ...figureCells]);
    context.lineWidth = Math.max(viewport.ratio, side * 0.05);
    forEachVisibleCell(viewport, (cell, left, top) => {
      const mark = MARKS[marks[cell]];
      if (!mark || skipped.has(cell)) {
        return;
      }
      trace(context, left + side / 2, top + side / 2, mark.radius * side, mark.isDiamond);
      context.fillStyle = colour(mark.ink);
      context.strokeStyle = colour(mark.ink);
      mark.isHollow ? context.stroke() : context.fill();
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {boolean} [isDiamond]
 */
function trace(context, x, y, radius, isDiamond) {
  context.beginPath();
  if (isDiamond) {
    context.moveTo(x, y - radius);
    context.lineTo(x + radius, y);
    context.lineTo(x, y + radius);
    context.lineTo(x - radius, y);
    context.closePath();
  } else {
    context.arc(x, y, radius, 0, 2 * Math.PI);
  }
}
