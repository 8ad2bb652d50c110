"""Rectangles of ink and paper.

A picture has up to 16 million pixels, and the page has only pure Python. So nothing here loops over
pixels: rows are sliced and searched, and whole planes are combined as very long integers.
"""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, itemgetter, or_
from typing import NamedTuple

PAPER = 0
INK = 1

_INK_RUN = re.compile(b"\1+")
_SAMPLED_ROWS = 400
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class Bitmap(NamedTuple):
    width: int
    height: int
    pixels: bytes

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def rows(self) -> list[bytes]:
        return [self.row(y) for y in range(self.height)]

    def transposed(self) -> "Bitmap":
        columns = (self.pixels[x :: self.width] for x in range(self.width))
        return Bitmap(self.height, self.width, b"".join(columns))

    def cropped(self, xs: range, ys: range) -> "Bitmap":
        return Bitmap(len(xs), len(ys), b"".join(self.row(y)[xs.start : xs.stop] for y in ys))

    def extent(self, length: int = 1) -> tuple[range, range] | None:
        """The columns and rows that hold every level stroke of at least that length."""
        stroke = bytes([INK]) * length
        rows = {y: row for y, row in enumerate(self.rows()) if stroke in row}
        if not rows:
            return None
        left = min(row.find(stroke) for row in rows.values())
        right = max(self.width - row[::-1].find(stroke) for row in rows.values())
        return range(left, right), range(min(rows), max(rows) + 1)

    def trimmed(self) -> "Bitmap":
        extent = self.extent()
        return self.cropped(*extent) if extent else self

    def sample(self, xs: Sequence[float], ys: Sequence[float]) -> bytes:
        """The pixel at each of the xs, for each of the ys. Places outside move to the edge."""
        columns = [min(max(int(x), 0), self.width - 1) for x in xs]
        rows = [min(max(int(y), 0), self.height - 1) for y in ys]
        pick = itemgetter(*columns, 0)  # With a single index it would not give a tuple.
        return b"".join(bytes(pick(self.row(y))[:-1]) for y in rows)

    def strokes(self) -> list[tuple[int, int]]:
        """Where runs of ink start and stop, in a sample of the rows."""
        ys: Iterable[int] = range(self.height)
        if self.height > _SAMPLED_ROWS:
            # Even steps could fall in with the maze's own, and meet only one kind of row.
            ys = (int(step * _GOLDEN_RATIO % 1 * self.height) for step in range(_SAMPLED_ROWS))
        return [run.span() for y in ys for run in _INK_RUN.finditer(self.row(y))]


def in_all(planes: Sequence[bytes]) -> bytes:
    return reduce(and_, map(int.from_bytes, planes)).to_bytes(len(planes[0]))


def in_any(planes: Sequence[bytes]) -> bytes:
    return reduce(or_, map(int.from_bytes, planes)).to_bytes(len(planes[0]))


def in_most(first: bytes, second: bytes, third: bytes) -> bytes:
    return in_any([in_all([first, second]), in_all([first, third]), in_all([second, third])])


def without(plane: bytes, taken: bytes) -> bytes:
    return (int.from_bytes(plane) & ~int.from_bytes(taken)).to_bytes(len(plane))


def where(plane: bytes, values: Iterable[int]) -> bytes:
    """1 where the plane has one of the values, and 0 elsewhere."""
    wanted = set(values)
    return plane.translate(bytes(value in wanted for value in range(256)))


def count_disputed(planes: Sequence[bytes]) -> int:
    return without(in_any(planes), in_all(planes)).count(INK)
