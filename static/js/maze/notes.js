/** What a search knows of each cell, written on it. */

import { paintArrows } from "../board/arrows.js";
import { paintFigures } from "../board/heat.js";
import { isMiddleFree } from "./terrain.js";

/** @typedef {import("../board/viewport.js").Viewport} Viewport */

const SMALLEST_CELL_CSS_PIXELS = 16;

/**
 * The cells whose note takes the place of their mark and their footprint.
 * @param {Viewport} viewport
 * @param {py.MazeScene} scene
 */
export function notedCells(viewport, scene) {
  const { notes } = scene;
  const isShown = notes && hasRoomForNotes(viewport, scene);
  return isShown ? Object.keys({ ...notes.middle, ...notes.parents }).map(Number) : [];
}

/**
 * @param {Viewport} viewport
 * @param {py.MazeScene} scene
 */
export function hasRoomForNotes(viewport, { costs }) {
  const costsHaveTheMiddle = !isMiddleFree(viewport) && costs.some((cost) => cost > 1);
  return viewport.cssCell >= SMALLEST_CELL_CSS_PIXELS && !costsHaveTheMiddle;
}

/**
 * A cell's cost has its top left corner, so the notes keep to the rest.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {py.CellNotes} notes
 * @param {(cell: number) => boolean} hasBadge
 */
export function paintNotes(context, viewport, { middle, left, right, parents }, hasBadge) {
  const hasCorners = Object.keys(left).length > 0;
  const central = hasCorners ? { x: 0.5, y: 0.47, size: 0.36 } : { x: 0.5, y: 0.56, size: 0.44 };
  const aside = { x: 0.82, y: 0.14, size: 0.26 };
  paintArrows(context, viewport, parents, hasBadge);
  paintFigures(context, viewport, middle, (cell) => (hasBadge(cell) ? aside : central));
  paintFigures(context, viewport, left, () => ({ x: 0.22, y: 0.85, size: 0.24 }), "frontier-ink");
  paintFigures(context, viewport, right, () => ({ x: 0.78, y: 0.85, size: 0.24 }), "accent-text");
}
