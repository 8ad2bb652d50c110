/** Where each tile is drawn while it glides from its last cell to its new one. */

const LONGEST_MILLISECONDS = 180;

export class Glide {
  /** @type {string[]} */
  #tiles = [];
  /** For each cell, the cell that its tile comes from. @type {number[]} */
  #origins = [];
  #began = 0;
  #duration = 0;

  /**
   * @param {string[]} tiles
   * @param {number} width
   */
  follow(tiles, width) {
    if (tiles === this.#tiles) {
      return;
    }
    const now = performance.now();
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // In fast playback, a glide has to be over before the next one begins.
    this.#duration = isStill ? 0 : Math.min(LONGEST_MILLISECONDS, 0.9 * (now - this.#began));
    this.#began = now;
    this.#origins = findOrigins(this.#tiles, tiles, width);
    this.#tiles = tiles;
  }

  get isMoving() {
    return performance.now() - this.#began < this.#duration;
  }

  /**
   * The column and row, perhaps between two, of the tile that belongs on a cell.
   * @param {number} cell
   * @param {number} width
   */
  place(cell, width) {
    const time = this.isMoving ? (performance.now() - this.#began) / this.#duration : 1;
    const left = (1 - time) ** 2;
    const [x, y] = pointOf(cell, width);
    const [fromX, fromY] = pointOf(this.#origins[cell], width);
    return [x + (fromX - x) * left, y + (fromY - y) * left];
  }
}

/**
 * @param {string[]} before
 * @param {string[]} after
 * @param {number} width
 */
function findOrigins(before, after, width) {
  const isSameSize = before.length === after.length;
  const vacated = new Set([...after.keys()].filter((cell) => before[cell] !== after[cell]));
  return after.map((tile, cell) => {
    if (!isSameSize || before[cell] === tile) {
      return cell;
    }
    const [x, y] = pointOf(cell, width);
    const distance = (/** @type {number} */ other) => {
      const [otherX, otherY] = pointOf(other, width);
      return Math.hypot(otherX - x, otherY - y);
    };
    const candidates = [...vacated].filter((other) => before[other] === tile);
    const origin = candidates.sort((one, other) => distance(one) - distance(other))[0] ?? cell;
    vacated.delete(origin);
    return origin;
  });
}

/**
 * @param {number} cell
 * @param {number} width
 */
function pointOf(cell, width) {
  return [cell % width, Math.floor(cell / width)];
}
