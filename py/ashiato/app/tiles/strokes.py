"""What a hand does to the tiles."""

from collections.abc import Callable
from typing import TypeAlias

from ashiato.app.strokes import Spot, Stroke, cells_between, point_under
from ashiato.core.geometry import Point, cell_at, is_inside, point_of
from ashiato.tiles.model import BLANK, Puzzle

Tiles: TypeAlias = tuple[str, ...]


class Handle(Stroke[Puzzle]):
    """A drag swaps two cells. A tap in line with the blank slides the tiles up to it."""

    def __init__(self, spot: Spot, tiles: Tiles, put: Callable[[Tiles], Puzzle]) -> None:
        super().__init__(spot)
        self.tiles = tiles
        self.put = put
        self.origin = self.over = point_under(spot)
        self.is_tap = True

    def drag(self, puzzle: Puzzle, spot: Spot) -> Puzzle:
        point = point_under(spot)
        if point == self.over or not (is_inside(puzzle, self.origin) and is_inside(puzzle, point)):
            return puzzle
        self.over, self.is_tap = point, False
        return self.put(swap(self.tiles, cell_at(puzzle, self.origin), cell_at(puzzle, point)))

    def release(self, puzzle: Puzzle) -> Puzzle:
        boards = slid(puzzle, self.tiles, self.origin) if self.is_tap else []
        return self.put(boards[-1]) if boards else puzzle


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
