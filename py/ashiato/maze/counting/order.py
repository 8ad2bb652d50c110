"""The order in which to sweep a tangle's vertices.

The *frontier* is the vertices that are not yet swept but have a neighbour that is. A sweep's cost
grows exponentially with it, so it pays to try many orders and keep the one that looks cheapest.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.counting.network import Tangle

MAX_WIDTH = 30
"""No memory holds the states of a wider frontier."""

# About how many times a frontier vertex multiplies the states, by its number of swept neighbours.
_GROWTH = (1.0, 2.4, 3.2)
_MOST_GREEDY_TRIES = 400
_STATES_PER_TRIED_VERTEX = 60
"""Sweeping this many states takes about as long as trying one vertex of an order."""


class Order(NamedTuple):
    vertices: list[int]
    states: list[float]
    """A rough estimate of the states after each vertex."""
    cost: float


class _Trial:
    """An order being built, with its frontier and its cost so far."""

    def __init__(self, tangle: Tangle) -> None:
        self.links = tangle.links
        self.swept: dict[int, None] = {}
        self.frontier: dict[int, int] = {}
        self.states: list[float] = []
        self.cost = 0.0
        self._product = 1.0

    def sweep(self, vertex: int) -> None:
        self.swept[vertex] = None
        self._product /= _GROWTH[self.frontier.pop(vertex, 0)]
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


def choose_order(tangle: Tangle, maze_width: int) -> Job[Order | None]:
    """The cheapest order found, or None if all are too wide."""
    best = None
    effort = 0
    for trial, vertices in _candidates(tangle, maze_width):
        for vertex in vertices:
            trial.sweep(vertex)
            effort += 1
            if effort % (BATCH // 16) == 0:
                yield None
            if len(trial.frontier) > MAX_WIDTH or (best and trial.cost >= best.cost):
                break
        else:
            best = Order(list(trial.swept), trial.states, trial.cost)
        if best and effort * _STATES_PER_TRIED_VERTEX > best.cost:
            break  # Looking further would cost more than it could save.
    return best


def _candidates(tangle: Tangle, maze_width: int) -> Iterator[tuple[_Trial, Iterator[int]]]:
    # Open areas do best row by row or column by column; corridors by following the passages.
    by_rows = sorted(tangle.links)
    by_columns = sorted(by_rows, key=lambda cell: cell % maze_width)
    for vertices in (by_rows, by_columns, by_rows[::-1], by_columns[::-1]):
        yield _Trial(tangle), iter(vertices)
    random = Random(0)
    for _ in range(_MOST_GREEDY_TRIES):
        trial = _Trial(tangle)
        yield trial, _greedy(trial, random.choice(by_rows), random, maze_width)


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
