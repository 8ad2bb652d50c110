"""Tiles as a hand moves them."""

from typing import TypeAlias

from ashiato.core.geometry import Point, cell_at, cells_between, is_inside, point_of
from ashiato.tiles.model import BLANK, Puzzle

Tiles: TypeAlias = tuple[str, ...]


def slid(puzzle: Puzzle, tiles: Tiles, point: Point) -> list[Tiles]:
    """The board after each move that brings the blank to a point in line with it."""
    blank = point_of(puzzle, tiles.index(BLANK))
    boards = []
    if is_inside(puzzle, point) and (blank[0] == point[0] or blank[1] == point[1]):
        for step in list(cells_between(blank, point))[1:]:
            tiles = swap(tiles, tiles.index(BLANK), cell_at(puzzle, step))
            boards.append(tiles)
    return boards


def swap(tiles: Tiles, one: int, other: int) -> Tiles:
    cells = list(tiles)
    cells[one], cells[other] = cells[other], cells[one]
    return tuple(cells)
