/** A path across a grid: footprints where there is room for them, else a line. */

import { colour } from "./palette.js";
import { centreOf } from "./shapes.js";

/** @typedef {import("./viewport.js").Viewport} Viewport */

const FOOTPRINT_CSS_PIXELS = 22;
const LINE_PIXELS = 3;

/** One print, pointing right, about one unit long. */
const FOOT = new Path2D();
FOOT.ellipse(0.17, 0, 0.33, 0.22, 0, 0, 2 * Math.PI);
FOOT.moveTo(-0.22, 0);
FOOT.ellipse(-0.38, 0, 0.15, 0.16, 0, 0, 2 * Math.PI);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 * @param {string} [colourName]
 */
export function paintPath(context, viewport, path, colourName = "accent") {
  context.save();
  context.fillStyle = colour(colourName);
  context.strokeStyle = colour(colourName);
  if (viewport.cell < LINE_PIXELS) {
    paintSpecks(context, viewport, path);
  } else if (viewport.cssCell < FOOTPRINT_CSS_PIXELS) {
    paintLine(context, viewport, path, Math.max(viewport.cell * 0.36, 2 * viewport.ratio));
  } else {
    context.globalAlpha = 0.13;
    paintLine(context, viewport, path, viewport.cell * 0.56);
    context.globalAlpha = 1;
    paintPrints(context, viewport, path);
  }
  context.restore();
}

/**
 * A path under cells that are written on.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 */
export function paintBand(context, viewport, path) {
  context.save();
  Object.assign(context, { strokeStyle: colour("accent"), globalAlpha: 0.25 });
  paintLine(context, viewport, path, viewport.cell * 0.62);
  context.restore();
}

/**
 * Stroking a line of a hundred thousand points would stall the page.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 */
function paintSpecks(context, viewport, path) {
  const side = Math.max(2, Math.ceil(viewport.cell));
  const stride = Math.max(1, Math.floor(side / viewport.cell));
  for (let index = 0; index < path.length; index += stride) {
    const [x, y] = centreOf(viewport, path[index]);
    context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 * @param {number} width
 */
function paintLine(context, viewport, path, width) {
  const shape = viewport.cssCell < 10 ? "square" : "round";
  Object.assign(context, { lineWidth: width, lineCap: shape });
  context.lineJoin = shape === "round" ? "round" : "bevel";
  context.beginPath();
  let drawnTo = -1;
  forEachVisibleMove(viewport, path, (from, to, index) => {
    if (index !== drawnTo + 1) {
      context.moveTo(...from);
    }
    context.lineTo(...to);
    drawnTo = index;
  });
  context.stroke();
}

/**
 * A left and a right print for each move.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 */
function paintPrints(context, viewport, path) {
  const { cell } = viewport;
  forEachVisibleMove(viewport, path, ([x, y], [toX, toY]) => {
    const length = Math.hypot(toX - x, toY - y);
    for (const [along, aside] of [
      [0.27, -0.11],
      [0.73, 0.11],
    ]) {
      context.save();
      context.translate(x, y);
      context.rotate(Math.atan2(toY - y, toX - x));
      context.translate(along * length, aside * cell);
      context.rotate(aside);
      context.scale(cell * 0.3, cell * 0.3);
      context.fill(FOOT);
      context.restore();
    }
  });
}

/**
 * @param {Viewport} viewport
 * @param {Int32Array} path
 * @param {(from: [number, number], to: [number, number], index: number) => void} visit
 */
function forEachVisibleMove(viewport, path, visit) {
  const { left, top, right, bottom } = viewport.area;
  const reach = 2 * viewport.cell;
  for (let index = 1; index < path.length; index++) {
    const [x, y] = centreOf(viewport, path[index]);
    if (x > left - reach && x < right + reach && y > top - reach && y < bottom + reach) {
      visit(centreOf(viewport, path[index - 1]), [x, y], index);
    }
  }
}

/**
 * A second path, told from the first by its dashes as well as its colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Int32Array} path
 */
export function paintDetour(context, viewport, path) {
  if (viewport.cssCell < 10) {
    paintPath(context, viewport, path, "focus");
    return;
  }
  context.save();
  context.strokeStyle = colour("focus");
  context.setLineDash([viewport.cell * 0.2, viewport.cell * 0.3]);
  paintLine(context, viewport, path, viewport.cell * 0.16);
  context.restore();
}
