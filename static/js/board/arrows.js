/** Arrows from cells towards their parents. */

import { colour } from "./palette.js";
import { centreOf } from "./shapes.js";

/** Pointing right, from the middle of a cell of side 1. */
const SMALL_ARROW = new Path2D("M0.56 0L0.36 -0.12V0.12Z");
const LARGE_ARROW = new Path2D("M0.4 0L0.1 -0.18V-0.05H-0.25V0.05H0.1V0.18Z");

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./viewport.js").Viewport} viewport
 * @param {Record<string, number>} arrows
 * @param {(cell: number) => boolean} isTaken Whether its middle is, so that it gets a small one.
 */
export function paintArrows(context, viewport, arrows, isTaken) {
  context.fillStyle = colour("frontier-ink");
  for (const [cell, target] of Object.entries(arrows)) {
    const [x, y] = centreOf(viewport, Number(cell));
    const [toX, toY] = centreOf(viewport, target);
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(toY - y, toX - x));
    context.scale(viewport.cell, viewport.cell);
    context.fill(isTaken(Number(cell)) ? SMALL_ARROW : LARGE_ARROW);
    context.restore();
  }
}
