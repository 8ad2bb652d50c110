"""Whether a text is a board in our own letters, and no maze or sliding puzzle that shares some."""

from collections.abc import Sequence

from ashiato.core.files.text import Line
from ashiato.silver import cells, characters

_SHOGI_LETTERS = characters.ALPHABET | frozenset("歩香桂金角飛と杏圭全馬龍竜")
_OF_OTHER_PUZZLES = frozenset("#■█□*_G0123456789")
"""Walls, goals, costs and blanks: never taken for a typing mistake."""


def squares_in(lines: Sequence[Line]) -> str:
    """The board's squares, of which one may be mistyped. Empty if this is no board of ours."""
    rows, captions = (cells if cells.matches(lines) else characters).split(lines)
    squares = "".join(map(_squeezed, rows))
    strays = [square for square in squares if square not in _SHOGI_LETTERS]
    if any(dot in squares for dot in characters.EMPTY):
        is_ours = len(strays) <= 1 and _OF_OTHER_PUZZLES.isdisjoint(strays)
    else:
        # With no empty square to go by, SFH is a row of a frozen lake, and so is its "title" HHG.
        widths = {len(_squeezed(row)) for row in rows}
        is_ours = not strays and all(len(_squeezed(line)) not in widths for line in captions)
    return squares if is_ours else ""


def _squeezed(line: Line) -> str:
    return "".join(line.text.split())
