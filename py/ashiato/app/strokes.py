"""From the pointer's track to edits of a puzzle.

A *spot* is where the pointer is, in cells: (2.5, 0.5) is the middle of cell (2, 0). The pointer
reports only now and then, so each stroke fills in the way from one spot to the next.
"""

import math
from collections.abc import Iterator
from typing import Generic, TypeAlias, TypeVar

from ashiato.core.geometry import Point

Spot: TypeAlias = tuple[float, float]

P = TypeVar("P")


class Stroke(Generic[P]):
    """Each method takes the puzzle as it is, and returns it as the stroke leaves it."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    def drag(self, puzzle: P, spot: Spot, /) -> P:
        """Called for the spot where the stroke began, too."""
        raise NotImplementedError

    def release(self, puzzle: P, /) -> P:
        return puzzle


def point_under(spot: Spot) -> Point:
    return math.floor(spot[0]), math.floor(spot[1])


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
