/** Blocks, costs and thin walls. They change only with an edit, so their picture is kept. */

import { colour, pixel, setFont } from "../board/palette.js";
import { Bitmap, changeDetector, forEachVisibleCell, paintGridLines } from "../board/shapes.js";
import { state } from "../state.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

// As in maze/model.py.
const PLAIN = 1;
const MAX_COST = 9;
const WALL_RIGHT = 1;
const WALL_BELOW = 2;

// The smallest cells that still show each detail.
const GRID_CSS_PIXELS = 9;
const DIGIT_CSS_PIXELS = 13;
const CORNER_DIGIT_CSS_PIXELS = 30;
const WALL_LINE_PIXELS = 4;
const WALL_PIXEL_PIXELS = 2;

/** Of a cell's 2 × 2 pixels, by its walls. */
const WALL_SHARES = [0, 0.5, 0.5, 0.75];

const scene = () => /** @type {py.MazeScene} */ (state.scene);

export class Terrain {
  #layer = document.createElement("canvas");
  #cells = new Bitmap();
  #walls = new Bitmap();
  #layerChanged = changeDetector();
  #cellsChanged = changeDetector();
  #wallsChanged = changeDetector();

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   */
  paint(context, viewport) {
    const { width, height } = context.canvas;
    const { left, top, cell, columns } = viewport;
    const { costs, walls } = scene();
    if (this.#layerChanged(costs, walls, state.theme, columns, width, height, left, top, cell)) {
      Object.assign(this.#layer, { width, height });
      const layerContext = this.#layer.getContext("2d");
      if (layerContext) {
        this.#paintAfresh(layerContext, viewport);
      }
    }
    context.drawImage(this.#layer, 0, 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   */
  #paintAfresh(context, viewport) {
    if (viewport.cssCell >= GRID_CSS_PIXELS) {
      paintGridLines(context, viewport, "grid");
    }
    if (this.#cellsChanged(scene().costs, state.theme, viewport.columns)) {
      this.#cells.updateCells(viewport, scene().costs, costColours());
    }
    this.#cells.paint(context, viewport);
    if (viewport.cssCell >= DIGIT_CSS_PIXELS) {
      paintDigits(context, viewport);
    }

    if (viewport.cell >= WALL_LINE_PIXELS) {
      paintWallLines(context, viewport);
    } else if (scene().has_thin_walls) {
      const isTinted = viewport.cell < WALL_PIXEL_PIXELS;
      if (this.#wallsChanged(scene().walls, state.theme, viewport.columns, isTinted)) {
        this.#updateWalls(viewport, isTinted);
      }
      this.#walls.paint(context, viewport);
    }
  }

  /**
   * @param {Viewport} viewport
   * @param {boolean} isTinted Whether a cell is one pixel, as dark as its walls would make it.
   */
  #updateWalls(viewport, isTinted) {
    const { columns, rows } = viewport;
    if (isTinted) {
      const tints = WALL_SHARES.map((share) => pixel("wall", share));
      this.#walls.updateCells(viewport, scene().walls, tints);
    } else {
      this.#walls.update(2 * columns, 2 * rows, (pixels) => fillWallPixels(pixels, columns));
    }
  }
}

function costColours() {
  const colours = [pixel("block"), 0];
  for (let cost = PLAIN + 1; cost <= MAX_COST; cost++) {
    colours.push(pixel("cost", 0.08 + (0.5 * cost) / MAX_COST));
  }
  return colours;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintDigits(context, viewport) {
  const { cell: side } = viewport;
  const inCorner = isMiddleFree(viewport);
  const [offsetX, offsetY] = inCorner ? [0.17, 0.2] : [0.5, 0.54];
  setFont(context, side * (inCorner ? 0.28 : 0.7), 600);
  context.fillStyle = colour("ink");
  forEachVisibleCell(viewport, (cell, left, top) => {
    if (scene().costs[cell] > PLAIN) {
      context.fillText(String(scene().costs[cell]), left + offsetX * side, top + offsetY * side);
    }
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintWallLines(context, viewport) {
  const { cell: side } = viewport;
  const { walls } = scene();
  const line = wallThickness(viewport);
  const half = Math.floor(line / 2);
  context.fillStyle = colour("wall");
  forEachVisibleCell(viewport, (cell, left, top) => {
    if (walls[cell] & WALL_RIGHT) {
      context.fillRect(left + side - half, top - half, line, side + line);
    }
    if (walls[cell] & WALL_BELOW) {
      context.fillRect(left - half, top + side - half, side + line, line);
    }
  });
}

/** @param {Viewport} viewport */
export function wallThickness({ cell, ratio }) {
  return Math.max(1, Math.round(Math.min(cell * 0.13, 5 * ratio)));
}

/**
 * Each cell gets 2 × 2 pixels: itself, its two walls and the post between them.
 * @param {Uint32Array} pixels
 * @param {number} columns
 */
function fillWallPixels(pixels, columns) {
  const ink = pixel("wall");
  const { walls } = scene();
  for (let cell = 0; cell < walls.length; cell++) {
    const upper = 4 * cell - 2 * (cell % columns);
    const lower = upper + 2 * columns;
    pixels[upper + 1] = walls[cell] & WALL_RIGHT ? ink : 0;
    pixels[lower] = walls[cell] & WALL_BELOW ? ink : 0;
    pixels[lower + 1] = walls[cell] ? ink : 0;
  }
}

/**
 * Where there is room, costs leave the middle of a cell to footprints and figures.
 * @param {Viewport} viewport
 */
export function isMiddleFree(viewport) {
  return viewport.cssCell >= CORNER_DIGIT_CSS_PIXELS;
}
