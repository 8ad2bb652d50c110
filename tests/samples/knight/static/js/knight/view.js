import { colour } from "../board/palette.js";
import { centreOf } from "../board/shapes.js";

export class Painter {
  constructor(board) {
    this.board = board;
  }

  margins() {
    return { left: 8, top: 8, right: 8, bottom: 8 };
  }

  paint(context) {
    const [x, y] = centreOf(this.board.viewport, 0);
    context.fillStyle = colour("ink");
    context.fillText("♞", x, y);
  }
}
