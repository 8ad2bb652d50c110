/** The labels along the edges of a grid. They stay in view when the grid is panned. */

import { plain } from "../dom.js";
import { colour, rem, setFont } from "./palette.js";

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./viewport.js").Viewport} viewport
 * @param {{x: py.Axis, y: py.Axis}} axes
 * @param {{x: number, y: number} | null} pointed The cell whose labels stand out.
 */
export function paintAxes(context, viewport, axes, pointed) {
  const size = 0.75 * rem() * viewport.ratio;
  const covered = viewport.covered();
  const visible = viewport.visible();
  const digits = String(viewport.rows).length;
  const labelsY = axes.x.is_far ? covered.bottom + size : covered.top - 0.9 * size;
  const reach = size * (0.6 + 0.3 * digits);
  const labelsX = axes.y.is_far ? covered.right + reach : covered.left - reach;

  /**
   * @param {"x" | "y"} direction
   * @param {number} room That one label needs.
   */
  const paintLabels = (direction, room) => {
    const axis = axes[direction];
    const [near, far] = /** @type {const} */ ({ x: ["left", "right"], y: ["top", "bottom"] })[
      direction
    ];
    const stride = STRIDES.find((each) => each * viewport.cell >= room) ?? 1000;
    const overhang = direction === "x" && axis.name && !pointed ? room / 4 : 0;
    const pointedIndex = pointed?.[direction] ?? Number.NEGATIVE_INFINITY;
    for (let index = visible[near]; index < visible[far]; index++) {
      const middle = viewport[near] + (index + 0.5) * viewport.cell;
      const isPointed = index === pointedIndex;
      const isClear = Math.abs(index - pointedIndex) * viewport.cell >= room;
      const number = axis.first + axis.step * index;
      const isDue = isPointed || (isClear && number % stride === 0);
      if (isDue && middle >= covered[near] && middle <= covered[far] - overhang) {
        setFont(context, size, isPointed ? 700 : 400);
        context.fillStyle = colour(isPointed ? "accent-text" : "ink-soft");
        const [x, y] = direction === "x" ? [middle, labelsY] : [labelsX, middle];
        context.fillText(plain(axis.labels[index] ?? String(number)), x, y);
      }
    }
  };
  paintLabels("x", size * (0.8 + 0.6 * String(viewport.columns).length));
  paintLabels("y", size * 1.4);

  // Each name stands at the end towards which its axis grows.
  setFont(context, size * 1.1, 700);
  context.fillStyle = colour("ink");
  context.fillText(axes.x.name, covered.right + 0.9 * size, labelsY);
  const growsDown = axes.y.step > 0;
  const nameY = growsDown ? covered.bottom + 0.7 * size : covered.top - 0.9 * size;
  context.fillText(axes.y.name, labelsX, nameY);
}
