"""Which cells of a grid hang together: evidence for a legend."""

import re
from collections import Counter
from collections.abc import Sequence

from ashiato.core.geometry import Point


class Regions:
    """Found by joining the runs of each row to those above, which is quick for few long runs."""

    def __init__(self, rows: Sequence[str], characters: str) -> None:
        pattern = re.compile(f"[{re.escape(characters)}]+")
        self._runs = [[match.span() for match in pattern.finditer(row)] for row in rows]
        self._parents = {(y, run): (y, run) for y, runs in enumerate(self._runs) for run in runs}
        for y in range(1, len(rows)):
            above = iter(self._runs[y - 1])
            other = next(above, None)
            for run in self._runs[y]:
                while other and other[0] < run[1]:
                    if other[1] > run[0]:
                        self._parents[self._root(y, run)] = self._root(y - 1, other)
                    if other[1] > run[1]:
                        break
                    other = next(above, None)

    def _root(self, y: int, run: tuple[int, int]) -> tuple[int, tuple[int, int]]:
        key = (y, run)
        while (parent := self._parents[key]) != key:
            self._parents[key] = self._parents[parent]
            key = parent
        return key

    def _region_of(self, point: Point) -> object:
        x, y = point
        runs = self._runs[y] if 0 <= y < len(self._runs) else []
        return next((self._root(y, run) for run in runs if run[0] <= x < run[1]), None)

    def join(self, one: Point, other: Point) -> bool:
        region = self._region_of(one)
        return region is not None and region == self._region_of(other)

    def sizes(self) -> list[int]:
        """The largest first."""
        sizes: Counter[object] = Counter()
        for y, run in self._parents:
            sizes[self._root(y, run)] += run[1] - run[0]
        return sorted(sizes.values(), reverse=True)
