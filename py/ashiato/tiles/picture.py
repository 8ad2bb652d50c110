"""A sliding puzzle as an SVG drawing."""

import math
import unicodedata
from collections.abc import Sequence

from ashiato.core.display.svg import INK, PALE, PAPER, Svg
from ashiato.tiles.model import BoardGraph, Path, Puzzle, boards_along

_MOST_DRAWN_CELLS = 2000
_ROW_OF_CELLS = 24
_LETTERS_PER_CELL = 3


def puzzle_svg(puzzle: Puzzle, path: Path | None = None) -> str:
    """The start and the goal. With a solution: every board on the way or, if long, its moves."""
    graph = BoardGraph(puzzle)
    boards = [("S", graph.start), ("G", graph.goal)]
    letters = ""
    if path and len(path) * graph.size <= _MOST_DRAWN_CELLS:
        boards = [(str(move), board) for move, board in enumerate(boards_along(graph.start, path))]
    elif path:
        letters = graph.letters(path)

    pitch_x, pitch_y = graph.width + 1, graph.height + 1.2
    columns = min(len(boards), max(2, _ROW_OF_CELLS // pitch_x))
    width, height = columns * pitch_x, math.ceil(len(boards) / columns) * pitch_y
    per_line = _LETTERS_PER_CELL * (width - 1)
    lines = [letters[first : first + per_line] for first in range(0, len(letters), per_line)]
    svg = Svg(-0.5, -0.5, width, height + 0.5 * len(lines) + 0.3, pixels=48)
    for index, (name, board) in enumerate(boards):
        left, top = index % columns * pitch_x, index // columns * pitch_y
        draw_board(
            svg, left, top, graph.width, [graph.labels[code] if code else "" for code in board]
        )
        svg.text(left + graph.width / 2, top + graph.height + 0.4, name, 0.4)
    for index, line in enumerate(lines):
        svg.text((width - 1) / 2, height - 0.2 + 0.5 * index, line, 0.4)
    return str(svg)


def draw_board(
    svg: Svg, left: float, top: float, width: int, tiles: Sequence[str], side: float = 1
) -> None:
    for cell, tile in enumerate(tiles):
        x, y = left + side * (cell % width), top + side * (cell // width)
        square = f"M{x:g} {y:g}h{side}v{side}h-{side}z"
        svg.path(square, PAPER if tile else PALE, INK, 0.04 * side)
        if tile:
            svg.text(x + side / 2, y + side / 2, tile, side * label_size(tile))


def label_size(tile: str) -> float:
    return min(0.56, 0.85 / _ems(tile))


def _ems(tile: str) -> float:
    """About how wide a label is. What follows a joiner shares the room of what came before."""
    seen = tile.partition("\N{ZERO WIDTH JOINER}")[0] or tile
    return sum(
        1 if unicodedata.east_asian_width(character) in "WFA" else 0.65 for character in seen
    )
