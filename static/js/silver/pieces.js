/** Five-sided shogi pieces. */

import { colour, setFont } from "../board/palette.js";
import { plain } from "../dom.js";

/** The outline of a piece that faces up, in shares of a square. */
const OUTLINE = new Path2D("M0 -0.43L0.28 -0.31L0.37 0.41H-0.37L-0.28 -0.31Z");

/**
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number]} centre
 * @param {number} side
 * @param {py.Piece} piece
 * @param {boolean} hasRoomForCaption
 */
export function paintPiece(context, [x, y], side, { glyph, caption, role }, hasRoomForCaption) {
  const facing = role === "king" ? -1 : 1;
  const [face, ink] = {
    walker: ["accent", "on-accent"],
    king: ["piece-ink", "piece"],
    friend: ["piece", "piece-ink"],
  }[role];

  context.save();
  context.translate(x, y);
  context.scale(side, side * facing);
  context.fillStyle = colour(face);
  context.shadowColor = colour("shadow");
  context.shadowOffsetY = side * 0.04;
  context.shadowBlur = side * 0.06;
  context.fill(OUTLINE);
  context.shadowColor = "transparent";
  context.strokeStyle = colour(role === "king" ? "piece" : "wood-line");
  context.lineWidth = 0.02;
  context.lineJoin = "round";
  context.stroke(OUTLINE);
  context.restore();

  context.fillStyle = colour(ink);
  const word = hasRoomForCaption ? plain(caption) : "";
  const middle = y + facing * side * 0.05;
  setFont(context, side * (word ? 0.38 : 0.44), 700, "display");
  context.fillText(plain(glyph), x, middle - (word ? side * 0.09 : 0));
  if (word) {
    setFont(context, side * 0.16, 600);
    context.fillText(word, x, middle + side * 0.23, side * 0.56);
  }
}
