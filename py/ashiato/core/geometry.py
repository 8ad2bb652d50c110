"""Rectangles of cells. Users name a cell by its *point*; solvers by its number, row by row."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import Protocol, Self, TypeAlias, TypeVar

Point: TypeAlias = tuple[int, int]
"""(x, y), from (0, 0) at the top left."""
Size: TypeAlias = tuple[int, int]
"""Width and height."""


class Grid(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


class _Sliceable(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, span: slice, /) -> Self: ...


Cells = TypeVar("Cells", bound=_Sliceable)


def in_rows(cells: Cells, width: int) -> list[Cells]:
    """Something for each cell, cut into a slice for each row."""
    return [cells[first : first + width] for first in range(0, len(cells), width)]


def as_point(pair: Iterable[int]) -> Point:
    """A caller's pair may be a list, as JSON gives it, and that equals no tuple."""
    x, y = map(index, pair)
    return x, y


def is_inside(grid: Grid, point: Point) -> bool:
    x, y = point
    return 0 <= x < grid.width and 0 <= y < grid.height


def cell_at(grid: Grid, point: Point) -> int:
    x, y = point
    return y * grid.width + x


def point_of(grid: Grid, cell: int) -> Point:
    y, x = divmod(cell, grid.width)
    return x, y


def cells_at(grid: Grid, points: Iterable[Point]) -> list[int]:
    width = grid.width
    return [y * width + x for x, y in points]


def points_of(grid: Grid, cells: Iterable[int]) -> tuple[Point, ...]:
    width = grid.width
    return tuple([(cell % width, cell // width) for cell in cells])


def cells_between(origin: Point, target: Point) -> Iterator[Point]:
    """A line of cells that join side to side, so that not even a diagonal move slips through."""
    x, y = origin
    across, down = abs(target[0] - x), abs(target[1] - y)
    gone_across = gone_down = 0
    yield x, y
    while (x, y) != target:
        # Take whichever grid line the straight line would cross first.
        if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across:
            x += sign(target[0] - x)
            gone_across += 1
        else:
            y += sign(target[1] - y)
            gone_down += 1
        yield x, y


def sign(value: float) -> int:
    return 1 if value > 0 else -1
