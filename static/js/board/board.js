/** The canvas that all puzzles share: its size, zoom, colours and one redraw per frame. */

import { byId } from "../dom.js";
import { state, watch } from "../state.js";
import { forgetColours } from "./palette.js";
import { Viewport } from "./viewport.js";

/**
 * What a view gives the board. It paints the section "scene".
 * @typedef {object} Painter
 * @property {() => import("./viewport.js").Box} margins Room for the axes, in CSS pixels.
 * @property {(context: CanvasRenderingContext2D) => void} paint
 */

export class Board {
  viewport = new Viewport();
  /** @type {Painter | null} */
  painter = null;
  /**
   * Paints the scene's overlay: below the walls and pieces, and then above them.
   * @type {Record<"below" | "above", (context: CanvasRenderingContext2D) => void> | null}
   */
  overlay = null;
  /** The cell under the mouse. @type {{x: number, y: number} | null} */
  hover = null;
  /** Whether the keyboard, not the pointer, was last used on the board. */
  hasCursor = false;
  /** Whether a pointer is down. The view must not move under it. */
  isHeld = false;
  /** How far a second view of the board lies from the first, when there are two. */
  secondPane = { x: 0, y: 0 };
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @param {Painter | null} painter */
  show(painter) {
    this.painter = painter;
    this.measure();
    this.fit();
  }

  measure() {
    const { canvas, viewport, painter } = this;
    if (!painter) {
      return;
    }
    const ratio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const margins = painter.margins();
    const { width: columns, height: rows } = state.scene;
    const isResized = columns !== viewport.columns || rows !== viewport.rows;
    Object.assign(viewport, { ratio, columns, rows });
    // Two panes go side by side, or one above the other if that makes them larger.
    const isStacked =
      Math.min(width / columns, height / 2 / rows) > Math.min(width / 2 / columns, height / rows);
    const hasTwo = state.scene.panes === 2;
    this.secondPane = {
      x: hasTwo && !isStacked ? Math.floor(width / 2) : 0,
      y: hasTwo && isStacked ? Math.floor(height / 2) : 0,
    };
    viewport.area = {
      left: Math.round(margins.left * ratio),
      top: Math.round(margins.top * ratio),
      right: width - this.secondPane.x - Math.round(margins.right * ratio),
      bottom: height - this.secondPane.y - Math.round(margins.bottom * ratio),
    };
    isResized ? viewport.fit() : viewport.layOut();
    this.canvas.parentElement?.style.setProperty(
      "--aspect",
      String(columns / rows / (hasTwo ? 2 : 1)),
    );
    this.redraw();
  }

  fit() {
    this.viewport.fit();
    this.redraw();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.viewport.zoomBy(factor);
    this.redraw();
  }

  /** @param {boolean} hasCursor */
  setCursor(hasCursor) {
    this.hasCursor = hasCursor;
    byId("stage").classList.toggle("has-cursor", hasCursor);
    this.redraw();
  }

  redraw() {
    // Where the grid is, in CSS pixels, for whatever drives the page from outside.
    const { left, top, cell, ratio } = this.viewport;
    this.canvas.dataset.grid = [left, top, cell].map((length) => length / ratio).join(" ");
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.paint();
    });
  }

  paint() {
    const context = this.canvas.getContext("2d");
    if (context && this.painter && this.canvas.width > 0 && this.canvas.height > 0) {
      // Setting the width wipes the picture and the context's state. reset() needs Safari 17.2.
      const { width } = this.canvas;
      this.canvas.width = width;
      this.painter.paint(context);
      document.documentElement.toggleAttribute("data-drawn", true);
    }
  }
}

export const board = new Board(byId("board", HTMLCanvasElement));

new ResizeObserver(() => {
  board.measure();
  board.paint(); // Resizing wipes the canvas, and the next frame would be too late.
}).observe(board.canvas);
addEventListener("resize", () => board.measure());
watch(["theme", "language"], () => {
  forgetColours();
  board.redraw();
});
