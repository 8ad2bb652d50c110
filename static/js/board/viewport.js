/** Where a grid lies on the canvas: zoom and pan. All lengths are in device pixels. */

/** In CSS pixels. */
const LARGEST_FITTED_CELL = 160;
const LARGEST_CELL = 200;
/** From this size up, cells are a whole number of pixels, which keeps their edges sharp. */
const SNAPPED_CELL = 4;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export class Viewport {
  columns = 1;
  rows = 1;
  /** The part of the canvas that is not reserved for the axes. @type {Box} */
  area = { left: 0, top: 0, right: 1, bottom: 1 };
  ratio = 1;
  /** The side of a cell. */
  cell = 1;
  /** The grid's top left corner. */
  left = 0;
  top = 0;
  /** How many times larger than fitted. */
  #zoom = 1;
  /** The spot of the grid, in cells, that is in the middle of the area. */
  #centre = { x: 0.5, y: 0.5 };

  get isZoomed() {
    return this.#zoom > 1;
  }

  get right() {
    return this.left + this.columns * this.cell;
  }

  get bottom() {
    return this.top + this.rows * this.cell;
  }

  /** The side of a cell as the eye sees it, which decides how much detail is drawn. */
  get cssCell() {
    return this.cell / this.ratio;
  }

  fit() {
    this.#zoom = 1;
    this.layOut();
  }

  /**
   * Zoom, keeping what is under a point of the canvas in place.
   * @param {number} factor
   */
  zoomBy(factor, x = this.#middle().x, y = this.#middle().y) {
    const spot = this.spotAt(x, y);
    const limit = (LARGEST_CELL * this.ratio) / this.#fittedCell();
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, limit));
    this.layOut();
    this.panBy(x - this.left - spot.x * this.cell, y - this.top - spot.y * this.cell);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  panBy(dx, dy) {
    this.#centre.x -= dx / this.cell;
    this.#centre.y -= dy / this.cell;
    this.layOut();
  }

  /**
   * Pan just far enough to show a cell.
   * @param {number} column
   * @param {number} row
   */
  reveal(column, row) {
    const { area, cell } = this;
    const left = this.left + column * cell;
    const top = this.top + row * cell;
    this.panBy(
      Math.max(0, area.left - left) + Math.min(0, area.right - left - cell),
      Math.max(0, area.top - top) + Math.min(0, area.bottom - top - cell),
    );
  }

  /**
   * The spot, in cells, under a point of the canvas.
   * @param {number} x
   * @param {number} y
   */
  spotAt(x, y) {
    return { x: (x - this.left) / this.cell, y: (y - this.top) / this.cell };
  }

  /**
   * The nearest spot that is not over a hidden part of the grid.
   * @param {{x: number, y: number}} spot
   */
  withinView({ x, y }) {
    const first = this.spotAt(this.area.left, this.area.top);
    const last = this.spotAt(this.area.right - 1, this.area.bottom - 1);
    return {
      x: clampWhereCut(x, first.x, last.x, this.columns),
      y: clampWhereCut(y, first.y, last.y, this.rows),
    };
  }

  /** The cells in view: right and bottom are exclusive. @returns {Box} */
  visible() {
    const first = this.spotAt(this.area.left, this.area.top);
    const last = this.spotAt(this.area.right, this.area.bottom);
    return {
      left: Math.max(0, Math.floor(first.x)),
      top: Math.max(0, Math.floor(first.y)),
      right: Math.min(this.columns, Math.ceil(last.x)),
      bottom: Math.min(this.rows, Math.ceil(last.y)),
    };
  }

  /** The part of the canvas that the grid covers. @returns {Box} */
  covered() {
    return {
      left: Math.max(this.area.left, this.left),
      top: Math.max(this.area.top, this.top),
      right: Math.min(this.area.right, this.right),
      bottom: Math.min(this.area.bottom, this.bottom),
    };
  }

  layOut() {
    const exact = this.#fittedCell() * this.#zoom;
    this.cell = exact >= SNAPPED_CELL ? Math.floor(exact) : exact;
    const { left, top, right, bottom } = this.area;
    this.#centre.x = keepInView(this.#centre.x, this.columns, (right - left) / this.cell);
    this.#centre.y = keepInView(this.#centre.y, this.rows, (bottom - top) / this.cell);
    this.left = Math.round(this.#middle().x - this.#centre.x * this.cell);
    this.top = Math.round(this.#middle().y - this.#centre.y * this.cell);
  }

  #middle() {
    const { left, top, right, bottom } = this.area;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  #fittedCell() {
    const { left, top, right, bottom } = this.area;
    const cell = Math.min((right - left) / this.columns, (bottom - top) / this.rows);
    return Math.max(0.01, Math.min(cell, LARGEST_FITTED_CELL * this.ratio));
  }
}

/**
 * @param {number} centre
 * @param {number} cells In the grid.
 * @param {number} shown Cells that there is room for.
 */
function keepInView(centre, cells, shown) {
  return shown >= cells ? cells / 2 : Math.max(shown / 2, Math.min(centre, cells - shown / 2));
}

/**
 * @param {number} position In cells, as are the others.
 * @param {number} first The first position in view.
 * @param {number} last
 * @param {number} cells In the grid.
 */
function clampWhereCut(position, first, last, cells) {
  const lowest = first > 0.5 ? first : Number.NEGATIVE_INFINITY;
  const highest = last < cells - 0.5 ? last : Number.POSITIVE_INFINITY;
  return Math.max(lowest, Math.min(position, highest));
}
