"""The readings that each variable allows, and the best of them."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from ashiato.core.geometry import Point
from ashiato.core.jobs import Job
from ashiato.programs.drawing.addresses import Candidate, candidates
from ashiato.programs.drawing.contents import Surveyor
from ashiato.programs.drawing.conventions import Axes, Convention, conventions
from ashiato.programs.drawing.history import ValueHistory
from ashiato.programs.runs.inputs import Terrain

_WEIGHT_OF_A_MIRROR = 20
"""More than any other evidence can add up to."""
_WEIGHT_OF_AGREEING, _WEIGHT_OF_INDEXING = 1.5, 6
_WEIGHT_OF_ORDER, _WEIGHT_OF_A_CURSORS_ORDER = 0.5, 2.5
_WEIGHT = attrgetter("weight")
_FEWEST_TELLING_CELLS = 3
_MOST_CHOICES = 30
_NO_HABITS: Mapping[str, object] = {}
_SAMPLED_WRITES, _SAMPLE_MARGIN = 60, 1.5


class Placement(NamedTuple):
    candidate: Candidate
    convention: Convention

    @property
    def written(self) -> str:
        return self.convention.written(is_table=bool(self.candidate.size))

    @property
    def name(self) -> str:
        """Also says where in a longer item the numbers are, as in "(y, x) = [1], [2]"."""
        places = self.candidate.places
        if places in ((), ((),), ((0,), (1,))):
            return self.written
        keys = (
            "".join(f".{key}" if type(key) is str else f"[{key}]" for key in each)
            for each in places
        )
        return f"{self.written} = {', '.join(keys)}"


Habits: TypeAlias = Mapping[str, object]
"""By name, what ``_habit_of`` made of a variable on another board. None if it was not drawn."""


def _habit_of(reading: Placement, terrain: Terrain) -> object:
    """All of a reading that is the same on every board."""
    (form, _, size, places), (axes, is_x_first, stride, lowest) = reading
    margin = stride and stride - (terrain.height if is_x_first else terrain.width)
    return form, len(size), places, axes, is_x_first, margin, lowest


def habits_in(history: ValueHistory, terrain: Terrain) -> Job[Habits]:
    """None at all, if the program never got far."""
    surveyor = Surveyor(terrain)
    variables = yield from read_variables(history, surveyor)
    best = {name: each.best for name, each in variables.items()}
    sizes = (len(surveyor.contents(*each).points) for each in best.values() if each)
    if max(sizes, default=0) < 2 * _FEWEST_TELLING_CELLS:
        return {}
    habits = {name: _habit_of(each, terrain) for name, each in best.items() if each}
    return dict.fromkeys(history.variables) | habits


class Variable(NamedTuple):
    best: Placement | None
    """None if it does not belong on the board."""
    possible: list[Placement]

    def choices(self) -> dict[str, Placement]:
        """For the user, by name. Any number could be a flat index, so few of those are offered."""
        own = self.best.candidate if self.best else None
        offered = [
            each
            for each in self.possible
            if each.convention.axes.origin <= 1
            and (each.candidate is own or each.candidate.size or not each.candidate.is_flat)
        ]
        choices = {each.name: each for each in offered[:_MOST_CHOICES]}
        return choices | {self.best.name: self.best} if self.best else choices


class _Evidence(NamedTuple):
    """The first three are shares of the cells."""

    inside: float
    off_walls: float
    touching: float
    beginning: float

    @property
    def weight(self) -> float:
        # Among readings that all touch some walls, the number that they touch is mostly chance.
        walls = self.off_walls + 2 * (self.off_walls == 1)
        return 3 * self.inside + walls + self.touching + 2 * self.beginning


def read_variables(
    history: ValueHistory, surveyor: Surveyor, habits: Habits = _NO_HABITS
) -> Job[dict[str, Variable]]:
    """By name, those that could hold cells at all. A habit outweighs any evidence."""
    reader, terrain = _Reader(history, surveyor), surveyor.terrain
    options: dict[str, list[_Option]] = {}
    possible: dict[str, list[Placement]] = {}
    for name in history.variables:
        options[name], possible[name] = [], []
        for candidate in reader.candidates(name, is_known=bool(habits.get(name))):
            ways = dict(conventions(candidate, terrain, history.has_x_first))
            possible[name] += [Placement(candidate, way) for way in ways]
            for way in reader.worth_weighing(candidate, ways):
                options[name] += reader.weigh(name, Placement(candidate, way), ways[way])
                yield None
        yield None
    best: dict[str, Placement | None] = {**_choose(options, history.indices)}
    for name in possible.keys() & habits.keys():
        usual = (each for each in possible[name] if _habit_of(each, terrain) == habits[name])
        best[name] = next(usual, None)
    return {name: Variable(best.get(name), possible[name]) for name in possible if possible[name]}


class _Option(NamedTuple):
    weight: float
    reading: Placement
    cells: int

    @property
    def axes(self) -> Axes:
        return self.reading.convention.axes

    @property
    def is_x_first(self) -> bool:
        return self.reading.convention.is_x_first

    @property
    def is_pair(self) -> bool:
        return len(self.reading.candidate.places) == 2

    @property
    def is_cursor(self) -> bool:
        return self.reading.candidate.form == "cursor"


def _reversed(name: str) -> str:
    return ", ".join(reversed(name.split(", ")))


def _without_chance_indices(found: list[_Option]) -> list[_Option]:
    """The y of ``(cost, (x, y))`` makes a fine flat index, but of only a few cells."""
    most = max((each.cells for each in found if each.is_pair), default=0)
    return [
        each for each in found if each.is_pair or each.reading.candidate.size or each.cells > most
    ]


def _choose(options: dict[str, list[_Option]], indices: set[str]) -> dict[str, Placement]:
    options = {name: _without_chance_indices(found) for name, found in options.items()}
    # A program mostly counts in one way, which its largest container shows.
    likeliest = [max(found, key=_WEIGHT) for found in options.values() if found]
    telling = [
        each for each in likeliest if not each.is_cursor and each.cells >= _FEWEST_TELLING_CELLS
    ]
    usual = max(telling, key=attrgetter("cells", "weight")).axes if telling else Axes()

    tables = [each for each in likeliest if len(each.reading.candidate.size) == 2]
    has_columns_first = bool(tables) and max(tables, key=_WEIGHT).is_x_first

    pairs = [each for each in likeliest if each.is_pair and each.cells >= _FEWEST_TELLING_CELLS]
    clearest = max(pairs, key=lambda each: (not each.is_cursor, each.weight), default=None)

    def weight(name: str, option: _Option) -> float:
        """Two names that index the tables are in their order, and other pairs in the usual one."""
        as_index = name if option.is_x_first == has_columns_first else _reversed(name)
        is_in_order = clearest is not None and option.is_x_first == clearest.is_x_first
        order = _WEIGHT_OF_A_CURSORS_ORDER if option.is_cursor else _WEIGHT_OF_ORDER
        return (
            option.weight
            + _WEIGHT_OF_AGREEING * (option.axes == usual)
            + order * (option.is_pair and is_in_order)
            + _WEIGHT_OF_INDEXING * (as_index in indices)
        )

    best = {}
    for name, found in options.items():
        # A cursor says too little of itself to go against that.
        found = [each for each in found if not each.is_cursor or each.axes == usual]
        if found and (option := max(found, key=partial(weight, name))).cells:
            best[name] = option._replace(weight=weight(name, option))
    return {name: best[name].reading for name in best if not _is_outdone(name, best)}


class _Reader:
    def __init__(self, history: ValueHistory, surveyor: Surveyor) -> None:
        self._history, self._surveyor, self._terrain = history, surveyor, surveyor.terrain

    def candidates(self, name: str, is_known: bool) -> Iterator[Candidate]:
        for candidate in candidates(self._history, name, self._terrain):
            if any(candidate.writes) and (is_known or not self._is_something_else(candidate)):
                yield candidate

    def _is_something_else(self, candidate: Candidate) -> bool:
        """Directions, the board's size, a counter or distances."""
        if candidate.size:
            return False
        addresses = list({each.address: None for writes in candidate.writes for each in writes})
        numbers = [number for address in addresses for number in address]
        if -1 in numbers and max(map(abs, numbers)) == 1:
            return True
        if not candidate.is_flat:
            sides = sorted([self._terrain.width, self._terrain.height])
            return len(addresses) == 1 and sorted(addresses[0]) == sides
        return all(other == one + 1 for one, other in pairwise(numbers))

    def worth_weighing(
        self, candidate: Candidate, ways: dict[Convention, float]
    ) -> list[Convention]:
        """Weighing all of a long run under every convention would take longer than the run did."""
        writes = [each for writes in candidate.writes for each in writes if not each.is_first]
        if candidate.size or len(writes) <= 2 * _SAMPLED_WRITES:
            return list(ways)
        sample = dict.fromkeys(each.address for each in writes[:_SAMPLED_WRITES])
        weights = {
            way: _evidence(
                [way.place(each, self._terrain) for each in sample], self._surveyor
            ).weight
            for way in ways
        }
        least = max(weights.values(), default=0) - _SAMPLE_MARGIN
        return [way for way in ways if weights[way] >= least]

    def weigh(self, name: str, reading: Placement, bonus: float) -> Iterator[_Option]:
        """Nothing, unless the evidence is enough."""
        terrain, is_table, is_flat = (
            self._terrain,
            bool(reading.candidate.size),
            reading.candidate.is_flat,
        )
        points, mirrors_board, _ = self._surveyor.contents(*reading)
        evidence = _evidence(points, self._surveyor)
        weight = evidence.weight + bonus + is_table - is_flat / 2
        has_boards_shape = is_table and (not is_flat or bonus > 0.5)
        if not has_boards_shape and _is_a_row_of_cells(reading.candidate):
            return
        if mirrors_board:
            weight += _WEIGHT_OF_A_MIRROR
        elif not (has_boards_shape or _is_convincing(evidence, len(points), is_flat)):
            return
        if (
            is_table
            or mirrors_board
            or not self._history.is_constant(name)
            or _is_a_walk(points, terrain)
        ):
            yield _Option(weight, reading, len(self._surveyor.everywhere.intersection(points)))


def _is_outdone(name: str, best: dict[str, _Option]) -> bool:
    """Of ``cost, y, x``, only one of "cost, y" and "y, x" is a cell."""
    own = name.split(", ")
    rivals = (other for other in best if ", " in other and set(own) & set(other.split(", ")))
    return len(own) == 2 and any(best[other].weight > best[name].weight for other in rivals)


def _is_a_row_of_cells(candidate: Candidate) -> bool:
    """Such as a stack in a list of fixed length, which on a tiny board could pass for a table."""
    values = (each.value for writes in candidate.writes for each in writes)
    return len(candidate.size) == 1 and any(isinstance(value, tuple) for value in values)


def _is_a_walk(points: list[Point], terrain: Terrain) -> bool:
    moves = {(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairwise(points)}
    return moves <= set(terrain.steps)


def _evidence(points: list[Point], surveyor: Surveyor) -> _Evidence:
    if not points:
        return _Evidence(1, 1, 0, 0)
    terrain, held = surveyor.terrain, set(points)
    inside = held & surveyor.everywhere
    steps = {*terrain.steps, *((-dx, -dy) for dx, dy in terrain.steps)}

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
    near, alone = held | set(terrain.ends), list(held)
    for dx, dy in steps:
        alone = [(x, y) for x, y in alone if (x + dx, y + dy) not in near]
    return _Evidence(
        len(inside) / len(held),
        len(inside - surveyor.walls) / len(held),
        1 - len(alone) / len(held),
        max(weight * holds for holds, weight in beginnings),
    )


def _is_convincing(evidence: _Evidence, count: int, is_flat: bool) -> bool:
    """Any number could be a flat index, so one needs far more in its favour than a pair."""
    if is_flat:
        return count >= 3 and evidence.beginning >= 0.6 and min(evidence[:3]) >= 0.9
    if count <= 2:
        is_joined = count < 2 or evidence.touching > 0
        return evidence.inside == 1 and evidence.beginning >= 0.9 and is_joined
    is_near_the_board = evidence.inside >= 0.5 or evidence.beginning == 1
    return is_near_the_board and evidence.touching >= 0.7 and evidence.beginning > 0
