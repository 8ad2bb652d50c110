"""From the pointer's track to a change of something.

A *spot* is where the pointer is, in cells: (2.5, 0.5) is the middle of cell (2, 0). The pointer
reports only now and then, so each stroke fills in the way from one spot to the next.
"""

import math
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from ashiato.core.geometry import Point

Spot: TypeAlias = tuple[float, float]

T = TypeVar("T")


class Tool(NamedTuple):
    name: str
    value: int = 0


LOOK = Tool("look")
ERASE = Tool("erase")


class Stroke(Generic[T]):
    """Each method takes a value, such as a puzzle, and returns it as the stroke leaves it."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    def drag(self, value: T, spot: Spot, /) -> T:
        """Called for the spot where the stroke began, too."""
        return value

    def release(self, value: T, /) -> T:
        return value


class Gesture(Generic[T]):
    """A stroke under way. It may yet turn out to be half of a pinch, so it changes only a draft."""

    def __init__(
        self, stroke: Stroke[T], value: T, preview: Callable[[T], None], commit: Callable[[T], None]
    ) -> None:
        self._stroke = stroke
        self._original = self._draft = value
        self._preview = preview
        self._commit = commit

    def drag(self, spots: Iterable[Spot]) -> None:
        for spot in spots:
            self._draft = self._stroke.drag(self._draft, spot)
        self._preview(self._draft)

    def release(self) -> None:
        self._commit(self._stroke.release(self._draft))

    def cancel(self) -> None:
        self._preview(self._original)


def point_under(spot: Spot) -> Point:
    return math.floor(spot[0]), math.floor(spot[1])
