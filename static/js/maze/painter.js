/** Paints the maze, layer on layer. */

import { paintAxes } from "../board/axes.js";
import { paintBand, paintDetour, paintPath } from "../board/footprints.js";
import { Heat, paintFigures } from "../board/heat.js";
import { colour, pixel, rem, setFont } from "../board/palette.js";
import {
  Bitmap,
  centreOf,
  changeDetector,
  clipToGrid,
  outlineCell,
  paintCursor,
} from "../board/shapes.js";
import { byId, plain } from "../dom.js";
import { state } from "../state.js";
import { Marks } from "./marks.js";
import { hasRoomForNotes, notedCells, paintNotes } from "./notes.js";
import { isMiddleFree, Terrain, wallThickness } from "./terrain.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

/**
 * @typedef {object} Pane One search's share of the picture.
 * @property {Uint8Array} marks
 * @property {Uint8Array} path
 * @property {number | null} current
 * @property {number | null} touched
 * @property {py.Wording} [name]
 */

const SMALLEST_BADGE_CSS_PIXELS = 8;
/** More goals than this are drawn as plain squares, which is much quicker. */
const MOST_BADGES = 500;

const scene = () => /** @type {py.MazeScene} */ (state.scene);

export class Painter {
  #terrain = new Terrain();
  #marks = new Marks();
  #rivalMarks = new Marks();
  #heat = new Heat();

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  margins() {
    const { height, panes, x_axis: xAxis } = scene();
    const digits = String(height).length;
    const unit = rem();
    return {
      left: (1 + 0.45 * digits) * unit,
      top: (xAxis.is_far ? 1.75 : 1.5) * unit,
      right: 1.25 * unit,
      bottom: (xAxis.is_far || panes === 2 ? 1.75 : 1.25) * unit,
    };
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    const { marks, path, focus, touched, panes, pane_names: names } = scene();
    this.#paintPane(context, this.#marks, { marks, path, current: focus, touched, name: names[0] });
    if (panes === 2) {
      context.translate(this.board.secondPane.x, this.board.secondPane.y);
      this.#paintPane(context, this.#rivalMarks, {
        marks: scene().rival_marks,
        path: scene().rival_path,
        current: scene().rival_focus,
        touched: null,
        name: names[1],
      });
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Marks} marks
   * @param {Pane} pane
   */
  #paintPane(context, marks, pane) {
    const { viewport, hover, hasCursor } = this.board;
    const path = cellList(pane.path);
    paintFloor(context, viewport);
    context.save();
    clipToGrid(context, viewport);
    marks.paintFills(context, viewport, pane.marks);
    this.#heat.paint(context, viewport, scene().heat);
    this.board.overlay?.below(context);
    this.#terrain.paint(context, viewport);
    const { notes } = scene();
    const noted = notedCells(viewport, scene());
    byId("zoom-hint").hidden = !notes || hasRoomForNotes(viewport, scene());
    marks.paintShapes(context, viewport, pane.marks, path, [
      ...markedByFigures(viewport),
      ...noted,
    ]);
    (noted.length > 0 ? paintBand : paintPath)(context, viewport, path);
    paintDetour(context, viewport, cellList(scene().detour));
    if (!viewport.isZoomed) {
      context.restore(); // On a large maze, a badge in the corner reaches over the edge.
    }
    paintEnds(context, viewport);
    this.board.overlay?.above(context);
    const { current, touched } = pane;
    if (touched !== null) {
      outlineCell(context, viewport, touched, "frontier-ink", true);
    }
    if (current !== null) {
      outlineCell(context, viewport, current, "accent");
    }
    paintFigures(context, viewport, scene().figures, (cell) => placeFigure(cell, viewport));
    if (notes && noted.length > 0) {
      paintNotes(context, viewport, notes, hasBadge);
    }
    if (hasCursor) {
      paintCursor(context, viewport, state.cursor);
    }
    context.restore();

    const axes = { x: scene().x_axis, y: scene().y_axis };
    paintAxes(context, viewport, axes, hasCursor ? state.cursor : hover);
    if (pane.name) {
      const { left, right, bottom } = viewport.covered();
      const size = rem() * viewport.ratio;
      setFont(context, size, 600);
      context.fillText(plain(pane.name), (left + right) / 2, bottom + size);
    }
  }
}

/**
 * The cells whose figure takes the place of their mark.
 * @param {Viewport} viewport
 */
function markedByFigures(viewport) {
  if (scene().figures_at !== "mark" || !isMiddleFree(viewport)) {
    return [];
  }
  return [...scene().figures.keys()].filter((cell) => scene().figures[cell]);
}

/**
 * @param {number} cell
 * @param {Viewport} viewport
 */
function placeFigure(cell, viewport) {
  const isUnderBadge = hasBadge(cell);
  if (scene().figures_at === "mark") {
    const isCentred = isMiddleFree(viewport) && !isUnderBadge;
    return isCentred ? { x: 0.5, y: 0.55, size: 0.36 } : { x: 0.82, y: 0.87, size: 0.22 };
  }
  if (scene().figures_at === "corner") {
    return { x: 0.86, y: 0.87, size: 0.19 }; // The middle is for the footprints.
  }
  return { x: 0.5, y: 0.53, size: isUnderBadge ? 0 : 0.26 };
}

/** @param {number} cell */
function hasBadge(cell) {
  return cell === scene().start || cellList(scene().goals).includes(cell);
}

/** @param {Uint8Array} bytes */
function cellList(bytes) {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

/**
 * The floor, with the outer wall along those sides that are in view.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintFloor(context, viewport) {
  const { left, top, right, bottom } = viewport.covered();
  const wall = scene().has_thin_walls ? wallThickness(viewport) : Math.round(viewport.ratio);
  const outside = (/** @type {"left" | "top" | "right" | "bottom"} */ side) =>
    Math.abs(viewport[side] - viewport.covered()[side]) <= 1 ? wall : 0;
  context.fillStyle = colour("wall");
  context.fillRect(
    left - outside("left"),
    top - outside("top"),
    right - left + outside("left") + outside("right"),
    bottom - top + outside("top") + outside("bottom"),
  );
  context.fillStyle = colour("floor");
  context.fillRect(left, top, right - left, bottom - top);
}

/**
 * The start is a disc and a goal a square, each with its letter.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintEnds(context, viewport) {
  const goals = cellList(scene().goals);
  const radius = Math.max(viewport.cell * 0.3, SMALLEST_BADGE_CSS_PIXELS * viewport.ratio);
  setFont(context, radius * 1.25, 700);

  /**
   * @param {number} cell
   * @param {string} letter
   * @param {string} colourName
   * @param {number} rounding
   */
  const paintBadge = (cell, letter, colourName, rounding) => {
    const [x, y] = centreOf(viewport, cell);
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * rounding);
    context.fillStyle = colour(colourName);
    context.fill();
    context.strokeStyle = colour("floor");
    context.lineWidth = viewport.ratio;
    context.stroke();
    context.fillStyle = colour("floor");
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } =
      context.measureText(letter);
    context.fillText(letter, x, y + (above - below) / 2);
  };

  if (goals.length > MOST_BADGES) {
    paintCrowdOfGoals(context, viewport);
  } else {
    for (const goal of goals) {
      paintBadge(goal, "G", "accent", 0.3);
    }
  }
  const { start } = scene();
  if (start !== null) {
    paintBadge(start, "S", "ink", 1);
  }
}

const crowd = new Bitmap();
const crowdChanged = changeDetector();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
function paintCrowdOfGoals(context, viewport) {
  const { columns, rows } = viewport;
  if (crowdChanged(scene().goals, state.theme, columns, rows)) {
    const accent = pixel("accent", 0.7);
    crowd.update(columns, rows, (pixels) => {
      pixels.fill(0);
      for (const goal of cellList(scene().goals)) {
        pixels[goal] = accent;
      }
    });
  }
  crowd.paint(context, viewport);
}
