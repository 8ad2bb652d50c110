"""A shogi board as an SVG drawing."""

from collections.abc import Sequence

from ashiato.core.display.svg import ACCENT, INK, PALE, PAPER, Svg
from ashiato.core.geometry import Point, is_inside
from ashiato.silver import reports
from ashiato.silver.counting import Odds
from ashiato.silver.model import Board, rank_name
from ashiato.silver.pieces import GLYPHS, piece_name

_OUTLINE = ((0, -0.43), (0.28, -0.31), (0.37, 0.41), (-0.37, 0.41), (-0.28, -0.31))
_CAPTION_ROOM = 9
_LINE = 0.55


def captioned_svg(board: Board, odds: Odds | None, language: str) -> str:
    """The board, with its rules and perhaps its odds below it."""
    lines = [caption.text(language) for caption in reports.captions(board, odds)]
    return board_svg(board, language, lines)


def board_svg(
    board: Board, language: str, captions: Sequence[str] = (), walk: Sequence[Point] = ()
) -> str:
    """The board, with lines of text below it, and perhaps a walk on it."""
    width = max(board.width, _CAPTION_ROOM if captions else 0) + 2
    height = board.height + 1.5 + _LINE * len(captions)
    svg = Svg((board.width - width) / 2, -1, width, height, pixels=48)
    svg.grid(board.width, board.height, INK, 0.025)
    for x in range(board.width):
        svg.text(x + 0.5, -0.35, str(board.width - x), 0.32)
    for y in range(board.height):
        svg.text(board.width + 0.5, y + 0.5, rank_name(y).text(language), 0.32)

    _trail(svg, board, walk)
    for friend in sorted(board.friends):
        _piece(svg, friend, "F", PAPER)
    if board.king:
        _piece(svg, board.king, "王", PALE, facing=-1)
    for dx, dy in sorted(board.steps):
        x, y = board.walker[0] + dx, board.walker[1] + dy
        if is_inside(board, (x, y)) and not walk:
            # In a corner of the square, where a piece leaves room.
            svg.path(f"M{x + 0.13:g} {y + 0.13:g}h0", stroke=ACCENT, width=0.15)
    _piece(svg, board.walker, GLYPHS[piece_name(board.steps)], INK)
    for index, caption in enumerate(captions):
        svg.text(board.width / 2, board.height + _LINE * (index + 1), caption, 0.3)
    return str(svg)


def _trail(svg: Svg, board: Board, walk: Sequence[Point]) -> None:
    """It ends in a dot, which is just past the edge if the walk leaves the board."""
    places = [
        f"{min(max(x + 0.5, -0.15), board.width + 0.15):g} "
        f"{min(max(y + 0.5, -0.15), board.height + 0.15):g}"
        for x, y in walk
    ]
    if places:
        svg.path("M" + "L".join(places), stroke=ACCENT, width=0.08)
        svg.path(f"M{places[-1]}h0", stroke=ACCENT, width=0.28)


def _piece(svg: Svg, point: Point, glyph: str, fill: str, facing: int = 1) -> None:
    x, y = point[0] + 0.5, point[1] + 0.5
    corners = "L".join(f"{x + dx:g} {y + facing * dy:g}" for dx, dy in _OUTLINE)
    svg.path(f"M{corners}z", fill, INK, 0.03)
    svg.text(x, y + facing * 0.05, glyph, 0.44, PAPER if fill == INK else INK)
