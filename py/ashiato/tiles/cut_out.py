"""A sliding puzzle to print, cut out and play on a desk. Lengths are in tiles."""

from ashiato.core.display.svg import GREY, INK, Svg
from ashiato.core.messages import Message
from ashiato.tiles.model import BLANK, Puzzle
from ashiato.tiles.picture import draw_board, label_size

_GOAL_SCALE = 0.45
_PLAY = 0.04
"""The tray is this much wider than its tiles, for them to slide."""


def cut_out_svg(puzzle: Puzzle, language: str) -> str:
    """A tray that shows the start faintly, the goal beside it, and the tiles below them."""
    width, height = puzzle.width, puzzle.height
    whole_width = max(width * (1 + _GOAL_SCALE) + 1, 5)
    svg = Svg(-0.25, -0.55, whole_width, 2 * height + 1.7, pixels=100)
    caption_size = whole_width / 30

    def caption(code: str, x: float, y: float) -> None:
        svg.text(x, y - 0.1 - caption_size / 2, Message(code).text(language), caption_size)

    caption("tiles.cut_out.tray", width / 2, -_PLAY)
    tray_width, tray_height = width + 2 * _PLAY, height + 2 * _PLAY
    tray = f"M{-_PLAY} {-_PLAY}h{tray_width:g}v{tray_height:g}h{-tray_width:g}z"
    svg.path(tray, stroke=INK, width=0.04)
    caption("tiles.cut_out.goal", width + 0.5 + width * _GOAL_SCALE / 2, 0)
    goal = ["" if tile == BLANK else tile for tile in puzzle.goal]
    draw_board(svg, width + 0.5, 0, width, goal, _GOAL_SCALE)

    top = height + 0.9
    caption("tiles.cut_out.tiles", width / 2, top)
    for cell, tile in enumerate(puzzle.start):
        y, x = divmod(cell, width)
        if tile != BLANK:
            svg.text(x + 0.5, y + 0.5, tile, label_size(tile), GREY)
            svg.path(f"M{x} {top + y:g}h1v1h-1z", stroke=INK, width=0.01)
            svg.text(x + 0.5, top + y + 0.5, tile, label_size(tile))
            # Without it, a 6 could be a 9, or an N a Z.
            svg.path(f"M{x + 0.35:g} {top + y + 0.88:g}h0.3", stroke=GREY, width=0.025)
    return str(svg)
