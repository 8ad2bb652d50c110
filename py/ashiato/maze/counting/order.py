"""The order in which to sweep an irreducible part's vertices.

The *frontier* is the vertices that are not yet swept but have a neighbour that is. A sweep's cost
grows exponentially with it, so it pays to try many orders and keep the one that looks cheapest.
"""

from collections.abc import Iterable, Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.counting.network import Irreducible

MAX_WIDTH = 30
"""No memory holds the states of a wider frontier."""

# About how many times a frontier vertex multiplies the states, by its number of swept neighbours.
_GROWTH = (1.0, 2.4, 3.2)
_GROWTH_PER_END = 1.5
"""Once the start or the goal is swept, any strand may be the one that leads to it."""
_MOST_GREEDY_TRIES = 400
_STATES_PER_TRIED_VERTEX = 60
"""Sweeping this many states takes about as long as trying one vertex of an order."""
_STATES_WORTH_HALVING = 4000
_GAIN_FROM_HALVES = 5


class Cut(NamedTuple):
    """A line across the frontier of a sweep by rows, or by columns."""

    maze_width: int
    by_rows: bool
    middle: int = 0

    def place(self, cell: int) -> tuple[int, int]:
        """How far along the frontier a cell is, and then how far down the sweep."""
        y, x = divmod(cell, self.maze_width)
        return (x, y) if self.by_rows else (y, x)

    def side(self, cell: int) -> bool:
        return self.place(cell)[0] < self.middle


class Order(NamedTuple):
    vertices: list[int]
    states: list[float]
    """A rough estimate of the states after each vertex."""
    cost: float
    cut: Cut | None = None
    """Set if it pays to sweep in halves."""

    @property
    def time(self) -> float:
        return self.cost / _GAIN_FROM_HALVES if self.cut else self.cost

    @property
    def least_bytes(self) -> float:
        """The estimate can be ten times too high, so this allows a tenth of what a state takes."""
        return max(self.states) * (10 if self.cut else 30)


class _Trial:
    """An order being built, with its frontier and its cost so far."""

    def __init__(self, irreducible: Irreducible) -> None:
        self.links = irreducible.links
        self.swept: dict[int, None] = {}
        self.frontier: dict[int, int] = {}
        self.states: list[float] = []
        self.cost = 0.0
        self._product = 1.0
        self._ends = (irreducible.source, irreducible.sink)

    def sweep(self, vertex: int) -> None:
        self.swept[vertex] = None
        self._product /= _GROWTH[self.frontier.pop(vertex, 0)]
        if vertex in self._ends and len(self.frontier) > 2:
            self._product *= _GROWTH_PER_END
        for neighbour in self.links[vertex]:
            if neighbour not in self.swept:
                before = self.frontier.get(neighbour, 0)
                after = self.frontier[neighbour] = min(before + 1, len(_GROWTH) - 1)
                self._product *= _GROWTH[after] / _GROWTH[before]
        self.states.append(self._product)
        self.cost += self._product

    def newcomers(self, vertex: int) -> int:
        """How many vertices would join the frontier if this one were swept."""
        return sum(
            neighbour not in self.swept and neighbour not in self.frontier
            for neighbour in self.links[vertex]
        )


def choose_order(
    irreducible: Irreducible, maze_width: int, may_cut: bool = False
) -> Job[Order | None]:
    """The quickest order found, or None if all are too wide."""
    best = None
    effort = 0
    for trial, vertices, cut in _candidates(irreducible, maze_width):
        gain = _GAIN_FROM_HALVES if cut and may_cut else 1
        for vertex in vertices:
            trial.sweep(vertex)
            effort += 1
            if effort % (BATCH // 16) == 0:
                yield None
            if len(trial.frontier) > MAX_WIDTH or (best and trial.cost / gain >= best.time):
                break
        else:
            order = Order(list(trial.swept), trial.states, trial.cost)
            if cut and may_cut and max(order.states) > _STATES_WORTH_HALVING:
                order = order._replace(cut=_centred(cut, order))
            best = order if best is None or order.time < best.time else best
        if best and effort * _STATES_PER_TRIED_VERTEX > best.time:
            break  # Looking further would cost more than it could save.
    return best


def _centred(cut: Cut, order: Order) -> Cut:
    """Through the middle of where the work is."""
    work = zip(order.vertices, order.states, strict=True)
    centre = sum(cut.place(vertex)[0] * states for vertex, states in work) / order.cost
    return cut._replace(middle=ceil(centre))


def _candidates(
    irreducible: Irreducible, maze_width: int
) -> Iterator[tuple[_Trial, Iterable[int], Cut | None]]:
    # Open areas do best row by row or column by column; corridors by following the passages.
    by_rows = sorted(irreducible.links)
    by_columns = sorted(by_rows, key=lambda cell: cell % maze_width)
    for vertices in (by_rows, by_columns):
        cut = Cut(maze_width, by_rows=vertices is by_rows)
        yield _Trial(irreducible), vertices, cut
        yield _Trial(irreducible), reversed(vertices), cut
    random = Random(0)
    for _ in range(_MOST_GREEDY_TRIES):
        trial = _Trial(irreducible)
        yield trial, _greedy(trial, random.choice(by_rows), random, maze_width), None


def _greedy(trial: _Trial, first: int, random: Random, maze_width: int) -> Iterator[int]:
    """Always take the vertex that widens the frontier least, leaning towards the first one."""
    first_y, first_x = divmod(first, maze_width)
    across, down = random.random(), random.random()

    def rank(vertex: int) -> tuple[int, float]:
        y, x = divmod(vertex, maze_width)
        return trial.newcomers(vertex), across * abs(x - first_x) + down * abs(y - first_y)

    yield first
    while trial.frontier:
        yield min(trial.frontier, key=rank)
