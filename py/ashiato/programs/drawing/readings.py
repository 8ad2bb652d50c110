"""The best reading of each variable."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from ashiato.core.geometry import Point, is_inside
from ashiato.programs.drawing.addresses import Address, Candidate, candidates
from ashiato.programs.drawing.boards import boards_in
from ashiato.programs.drawing.contents import Surveyor
from ashiato.programs.drawing.conventions import Axes, conventions, puts_x_first
from ashiato.programs.drawing.history import History
from ashiato.programs.recording.changes import Run
from ashiato.programs.tasks import Given, Terrain

_WEIGHT_OF_A_MIRROR = 20
"""More than any other evidence can add up to."""
_WEIGHT_OF_AGREEING = 1
_WEIGHT = attrgetter("weight")


class Reading(NamedTuple):
    form: str
    """"table", "cells", "cursor" or "boards"."""
    convention: str = ""
    cells: Sequence[Point] = ()
    """Every cell that it ever held, or set to other than its filler."""
    boards: int = 0


class _Evidence(NamedTuple):
    """The first three are shares of the cells."""

    inside: float
    off_walls: float
    touching: float
    beginning: float

    @property
    def weight(self) -> float:
        return 3 * self.inside + 3 * self.off_walls + self.touching + 2 * self.beginning


def read_variables(source: str, run: Run, given: Given) -> dict[str, Reading]:
    """Those that belong on the board, by name."""
    if not run.lines:
        return {}
    history = History(run.changes)
    if given.terrain is None:
        counts = {name: len(boards_in(history, name, given.tiles)) for name in history.variables}
        return {name: Reading("boards", boards=count) for name, count in counts.items() if count}
    return _Reader(history, given.terrain, puts_x_first(source)).read_all()


class _Option(NamedTuple):
    weight: float
    reading: Reading
    axes: Axes


class _Reader:
    def __init__(self, history: History, terrain: Terrain, has_x_first: bool) -> None:
        self._history = history
        self._terrain = terrain
        self._surveyor = Surveyor(terrain)
        self._has_x_first = has_x_first

    def read_all(self) -> dict[str, Reading]:
        options = {name: list(self._options(name)) for name in self._history.variables}
        containers = [
            each
            for found in options.values()
            for each in found
            if each.reading.form != "cursor" and each.reading.cells
        ]
        # A program mostly counts in one way, which its clearest container shows.
        usual = max(containers, key=_WEIGHT).axes if containers else Axes()

        def weight(option: _Option) -> float:
            return option.weight + _WEIGHT_OF_AGREEING * (option.axes == usual)

        best = {}
        for name, found in options.items():
            # A cursor says too little of itself to go against that.
            found = [each for each in found if each.reading.form != "cursor" or each.axes == usual]
            if found and (option := max(found, key=weight)).reading.cells:
                best[name] = option
        return {name: best[name].reading for name in best if not _is_outdone(name, best)}

    def _options(self, name: str) -> Iterator[_Option]:
        is_constant = self._history.is_constant(name)
        for candidate in candidates(self._history, name, self._terrain):
            addresses = [write.address for writes in candidate.writes for write in writes]
            if addresses and not self._is_something_else(candidate, list(dict.fromkeys(addresses))):
                yield from self._weigh(candidate, len(addresses[0]) == 1, is_constant)

    def _is_something_else(self, candidate: Candidate, addresses: list[Address]) -> bool:
        """Directions, the board's size, a counter or distances."""
        if candidate.size:
            return False
        numbers = [number for address in addresses for number in address]
        if -1 in numbers and max(map(abs, numbers)) == 1:
            return True
        if len(addresses[0]) == 2:
            sides = sorted([self._terrain.width, self._terrain.height])
            return len(addresses) == 1 and sorted(addresses[0]) == sides
        return candidate.form == "cursor" or numbers == list(range(numbers[0], numbers[-1] + 1))

    def _weigh(self, candidate: Candidate, is_flat: bool, is_constant: bool) -> Iterator[_Option]:
        terrain, is_table = self._terrain, bool(candidate.size)
        for convention, bonus in conventions(candidate, terrain, is_flat, self._has_x_first):
            points, mirrors_board = self._surveyor.contents(candidate, convention)
            evidence = _evidence(points, self._surveyor)
            weight = evidence.weight + bonus + is_table - is_flat / 2
            has_boards_shape = is_table and (not is_flat or bonus > 0.5)
            if mirrors_board:
                weight += _WEIGHT_OF_A_MIRROR
            elif not (has_boards_shape or _is_convincing(evidence, len(points), is_flat)):
                continue
            if is_constant and not (is_table or mirrors_board or _is_a_walk(points, terrain)):
                continue
            cells = [point for point in points if is_inside(terrain, point)]
            reading = Reading(candidate.form, convention.written(is_table), cells)
            yield _Option(weight, reading, convention.axes)


def _is_outdone(name: str, best: dict[str, _Option]) -> bool:
    """Of ``cost, y, x``, only one of "cost, y" and "y, x" is a cell."""
    own = name.split(", ")
    rivals = (other for other in best if ", " in other and set(own) & set(other.split(", ")))
    return len(own) == 2 and any(best[other].weight > best[name].weight for other in rivals)


def _is_a_walk(points: list[Point], terrain: Terrain) -> bool:
    moves = {(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairwise(points)}
    return moves <= set(terrain.steps)


def _evidence(points: list[Point], surveyor: Surveyor) -> _Evidence:
    if not points:
        return _Evidence(1, 1, 0, 0)
    terrain, held = surveyor.terrain, set(points)
    inside = [point for point in points if is_inside(terrain, point)]
    steps = [*terrain.steps, *((-dx, -dy) for dx, dy in terrain.steps)]

    def touches(point: Point, others: set[Point]) -> bool:
        return any((point[0] + dx, point[1] + dy) in others for dx, dy in steps)

    start = terrain.ends[0]
    beginnings = [
        (points[0] == start, 1),
        (points[0] in terrain.ends, 0.9),
        (points[-1] == start, 0.8),  # A memo is filled on the way back.
        (touches(points[0], {start}), 0.6),
        (start in held, 0.5),
        (touches(points[0], set(terrain.ends)), 0.4),
    ]
    near = held | set(terrain.ends)
    return _Evidence(
        len(inside) / len(points),
        sum(point not in surveyor.walls for point in inside) / len(points),
        sum(touches(point, near) for point in points) / len(points),
        max(weight * holds for holds, weight in beginnings),
    )


def _is_convincing(evidence: _Evidence, count: int, is_flat: bool) -> bool:
    """Any number could be a flat index, so one needs far more in its favour than a pair."""
    if is_flat:
        return count >= 3 and evidence.beginning >= 0.6 and min(evidence[:3]) >= 0.9
    if count <= 2:
        return evidence.inside == 1 and evidence.beginning >= 0.9
    is_near_the_board = evidence.inside >= 0.5 or evidence.beginning == 1
    return is_near_the_board and evidence.touching >= 0.7 and evidence.beginning > 0
