/** Drawing on a grid: pieces that several puzzles use. */

import { colour } from "./palette.js";

/** @typedef {import("./viewport.js").Viewport} Viewport */

/**
 * The middle of a numbered cell.
 * @param {Viewport} viewport
 * @param {number} cell
 * @returns {[number, number]}
 */
export function centreOf({ left, top, cell: side, columns }, cell) {
  return [left + ((cell % columns) + 0.5) * side, top + (Math.floor(cell / columns) + 0.5) * side];
}

/**
 * @param {Viewport} viewport
 * @param {(cell: number, left: number, top: number) => void} visit
 */
export function forEachVisibleCell(viewport, visit) {
  const { left, top, right, bottom } = viewport.visible();
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = viewport.left + column * viewport.cell;
      visit(row * viewport.columns + column, x, viewport.top + row * viewport.cell);
    }
  }
}

/**
 * Keep what follows off the axes.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
export function clipToGrid(context, viewport) {
  const { left, top, right, bottom } = viewport.covered();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {string} colourName
 */
export function paintGridLines(context, viewport, colourName) {
  const { left, top, right, bottom } = viewport.visible();
  const { cell, ratio } = viewport;
  const line = Math.max(1, Math.floor(ratio));
  context.fillStyle = colour(colourName);
  for (let column = left + 1; column < right; column++) {
    context.fillRect(viewport.left + column * cell, viewport.top, line, viewport.rows * cell);
  }
  for (let row = top + 1; row < bottom; row++) {
    context.fillRect(viewport.left, viewport.top + row * cell, viewport.columns * cell, line);
  }
}

/**
 * A square around a cell. It stays large enough to find however small the cell is.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {number} cell
 * @param {string} colourName
 * @param {boolean} [isDashed]
 */
export function outlineCell(context, viewport, cell, colourName, isDashed = false) {
  const line = Math.max(2 * viewport.ratio, Math.round(viewport.cell * 0.04));
  const side = Math.max(viewport.cell - line, 8 * viewport.ratio);
  const [x, y] = centreOf(viewport, cell);
  context.strokeStyle = colour(colourName);
  context.lineWidth = line;
  context.lineCap = "butt";
  context.setLineDash(isDashed ? [2 * line, 1.5 * line] : []);
  context.strokeRect(x - side / 2, y - side / 2, side, side);
  context.setLineDash([]);
}

/**
 * The keyboard's cursor, with a light edge so that it shows on dark cells too.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {py.Cursor} cursor
 */
export function paintCursor(context, viewport, { x, y }) {
  outlineCell(context, viewport, y * viewport.columns + x, "floor");
  outlineCell(context, viewport, y * viewport.columns + x, "focus", true);
}

/** An image with a pixel or a few for each cell: the cheap way to fill a million of them. */
export class Bitmap {
  #canvas = document.createElement("canvas");
  #half = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /**
   * @param {number} width
   * @param {number} height
   * @param {(pixels: Uint32Array) => void} fill Sets every pixel.
   */
  update(width, height, fill) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    fill(new Uint32Array(this.#image.data.buffer));
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }

  /**
   * Give each cell the colour that its byte stands for.
   * @param {Viewport} viewport
   * @param {Uint8Array} cells
   * @param {number[]} colours As pixels.
   */
  updateCells({ columns, rows }, cells, colours) {
    const table = Uint32Array.from(colours);
    this.update(columns, rows, (pixels) => {
      for (let cell = 0; cell < pixels.length; cell++) {
        pixels[cell] = table[cells[cell]];
      }
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   */
  paint(context, viewport) {
    const { left, top, right, bottom } = viewport.visible();
    const { cell } = viewport;
    const fullScale = this.#canvas.width / viewport.columns;
    const [image, scale] =
      cell < fullScale ? [this.#halved(), fullScale / 2] : [this.#canvas, fullScale];
    context.imageSmoothingEnabled = cell < 2 * scale;
    context.drawImage(
      image,
      left * scale,
      top * scale,
      (right - left) * scale,
      (bottom - top) * scale,
      viewport.left + left * cell,
      viewport.top + top * cell,
      (right - left) * cell,
      (bottom - top) * cell,
    );
  }

  /** Walls come at every other pixel. Shrinking them by any factor but two makes a plaid. */
  #halved() {
    const { width, height } = this.#canvas;
    Object.assign(this.#half, { width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
    this.#half.getContext("2d")?.drawImage(this.#canvas, 0, 0, width / 2, height / 2);
    return this.#half;
  }
}

/** Returns a function that says whether its arguments differ from last time. */
export function changeDetector() {
  /** @type {unknown[]} */
  let last = [];
  return (/** @type {unknown[]} */ ...values) => {
    const hasChanged = values.some((value, index) => value !== last[index]);
    last = values;
    return hasChanged;
  };
}
