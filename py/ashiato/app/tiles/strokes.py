"""What a hand does to the tiles."""

from collections.abc import Callable

from ashiato.app.strokes import Spot, Stroke, point_under
from ashiato.core.geometry import cell_at, is_inside
from ashiato.tiles.model import Puzzle
from ashiato.tiles.sliding import Tiles, slid, swap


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
