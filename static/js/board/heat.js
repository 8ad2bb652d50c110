/** A heat map, and the figures that say the same in digits. */

import { state } from "../state.js";
import { colour, pixel, setFont } from "./palette.js";
import { Bitmap, changeDetector, forEachVisibleCell } from "./shapes.js";

/** @typedef {import("./viewport.js").Viewport} Viewport */

const SMALLEST_FIGURE_CSS_PIXELS = 7;

export class Heat {
  #bitmap = new Bitmap();
  #changed = changeDetector();

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   * @param {Uint8Array} heat
   */
  paint(context, viewport, heat) {
    if (heat.length === 0) {
      return;
    }
    if (this.#changed(heat, state.theme, viewport.columns)) {
      const ramp = Array.from({ length: 256 }, (_, level) =>
        level ? pixel("heat", 0.14 + (0.72 * level) / 255) : 0,
      );
      this.#bitmap.updateCells(viewport, heat, ramp);
    }
    this.#bitmap.paint(context, viewport);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Record<number, string>} figures
 * @param {(cell: number) => {x: number, y: number, size: number}} placeIn In shares of a cell.
 * @param {string} [colourName]
 */
export function paintFigures(context, viewport, figures, placeIn, colourName = "ink") {
  const { cell: side, ratio } = viewport;
  if (side < SMALLEST_FIGURE_CSS_PIXELS * ratio) {
    return; // None would fit, and there may be a million cells to ask.
  }
  context.fillStyle = colour(colourName);
  let fontSize = 0;
  forEachVisibleCell(viewport, (cell, left, top) => {
    const figure = figures[cell];
    if (!figure) {
      return;
    }
    const { x, y, size } = placeIn(cell);
    const room = 2 * Math.min(x, 1 - x) * 0.86 * side;
    const fit = (/** @type {string[]} */ lines) =>
      Math.round(Math.min(size * side, ...lines.map((line) => (1.55 * room) / line.length)));
    const isLegible = fit([figure]) >= 1.4 * SMALLEST_FIGURE_CSS_PIXELS * ratio;
    const lines = isLegible ? [figure] : figure.split(/(?=×)/);
    if (fit(lines) >= SMALLEST_FIGURE_CSS_PIXELS * ratio) {
      if (fit(lines) !== fontSize) {
        fontSize = fit(lines);
        setFont(context, fontSize, 600);
      }
      for (const [index, line] of lines.entries()) {
        const drop = (index - (lines.length - 1) / 2) * fontSize;
        context.fillText(line, left + x * side, top + y * side + drop, room);
      }
    }
  });
}
