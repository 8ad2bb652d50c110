"""Everything about all the routes of one maze: how many, how long, where, and one at random."""

from collections.abc import Callable
from random import Random

from ashiato.core.budget import Budget
from ashiato.core.chance import pick_weighted
from ashiato.core.errors import BudgetError
from ashiato.core.jobs import BATCH, Job, scaled
from ashiato.maze.counting.halves import sweep_in_halves
from ashiato.maze.counting.network import Corridor, Irreducible, Parallel, Part, Series, shrink
from ashiato.maze.counting.order import Order, choose_order
from ashiato.maze.counting.sweep import Completions, Sweep
from ashiato.maze.graph import Graph, Route

_MOST_HISTOGRAM_BITS = 4_000_000
"""Longer numbers take so long to multiply that Cancel would have to wait."""


class Census:
    """Each method is a job, and raises BudgetError if its work does not fit the budget."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph = graph
        self.budget = budget
        self._parts: list[Part] = []
        self._orders: dict[int, Order] = {}
        self._counts: list[int] | None = None
        self._completions: dict[int, Completions] | None = None

    def total(self) -> Job[int]:
        counts = yield from self._count_parts()
        return counts[-1] if counts else 0

    def _count_parts(self) -> Job[list[int]]:
        """The number of ways across each part."""
        if self._counts is None:
            self._parts = yield from shrink(self.graph, self.budget)
            # All the orders first, so that a hopeless part is found before any is swept.
            for number, part in enumerate(self._parts):
                if isinstance(part, Irreducible):
                    yield from self._order(number, part, may_cut=True)
            self._counts = yield from self._weigh(lambda corridor: 1, is_count=True)
        return self._counts

    def _order(self, number: int, irreducible: Irreducible, may_cut: bool) -> Job[Order]:
        order = self._orders.get(number)
        if order is None or (order.cut and not may_cut):
            order = yield from choose_order(irreducible, self.graph.width, may_cut)
        if not order or not self.budget.allows(order.least_bytes):
            raise BudgetError("over_memory", megabytes=self.budget.megabytes)
        self._orders[number] = order
        return order

    def _weigh(self, corridor_weight: Callable[[Corridor], int], is_count: bool) -> Job[list[int]]:
        """Weights multiply along a route and add across alternatives."""
        weights: list[int] = []
        held = 0
        for number, part in enumerate(self._parts):
            match part:
                case Corridor():
                    weight = corridor_weight(part)
                case Series(first, second):
                    weight = weights[first] * weights[second]
                case Parallel(first, second):
                    weight = weights[first] + weights[second]
                case Irreducible():
                    order = yield from self._order(number, part, may_cut=is_count)
                    sweep = Sweep(part, order, weights)
                    if order.cut:
                        weight = yield from sweep_in_halves(sweep, order.cut, self.budget, held)
                    else:
                        weight = yield from sweep.forward(self.budget, held)
            weights.append(weight)
            size = weight.bit_length() // 8
            held += size
            if isinstance(part, Series | Parallel) and not is_count:
                held -= (weights[part.first].bit_length() + weights[part.second].bit_length()) // 8
                weights[part.first] = weights[part.second] = 0
            if number % BATCH == 0 or size > BATCH:
                self.budget.check_memory(held)
                yield None
        return weights

    def lengths(self) -> Job[dict[int, int]]:
        """The number of routes of each length.

        Let a corridor of n moves weigh xⁿ, and the whole weighs a polynomial whose coefficients
        are the answer. With x a power of two above the total, that is just a long integer, and
        the coefficients are its digits.
        """
        total = yield from self.total()
        if not total:
            return {}
        digit_bytes = total.bit_length() // 8 + 1
        moves = sum(len(part.cells) - 1 for part in self._parts if isinstance(part, Corridor))
        if 8 * digit_bytes * moves > _MOST_HISTOGRAM_BITS:
            raise BudgetError("histogram_too_large")

        def power(corridor: Corridor) -> int:
            return 1 << (8 * digit_bytes * (len(corridor.cells) - 1))

        weights = yield from self._weigh(power, is_count=False)
        packed = weights[-1].to_bytes(digit_bytes * (moves + 1), "little")
        histogram = {}
        for length in range(moves + 1):
            digit = packed[length * digit_bytes : (length + 1) * digit_bytes]
            if routes := int.from_bytes(digit, "little"):
                histogram[length] = routes
            if length % (8 * BATCH) == 0:
                yield None
        return histogram

    def _complete_irreducibles(self) -> Job[dict[int, Completions]]:
        counts = yield from self._count_parts()
        if self._completions is None:
            completions = {}
            spent = 0
            for number, part in enumerate(self._parts):
                if isinstance(part, Irreducible):
                    order = yield from self._order(number, part, may_cut=False)
                    sweep = Sweep(part, order, counts)
                    yield from scaled(sweep.forward(self.budget, spent, keep_layers=True), 0, 0.3)
                    completions[number] = yield from scaled(sweep.backward(), 0.3, 1)
                    spent += sweep.kept_bytes
            self._completions = completions
        return self._completions

    def usage(self) -> Job[dict[int, int]]:
        """The number of routes through each cell that has any."""
        completions = yield from self._complete_irreducibles()
        counts = yield from self._count_parts()
        self.budget.check_memory(2 * len(counts) * max(counts, default=0).bit_length() // 8)
        through = [0] * (len(counts) - 1) + counts[-1:]
        usage: dict[int, int] = {}
        link_ends: dict[int, int] = {}
        for number in reversed(range(len(counts))):
            # Each way across a part is completed by the same number of ways outside it.
            outside = through[number] // counts[number]
            match self._parts[number]:
                case Corridor(cells):
                    usage.update(dict.fromkeys(cells[1:-1], through[number]))
                    for end in {cells[0], cells[-1]}:
                        link_ends[end] = link_ends.get(end, 0) + through[number]
                case Series(first, second):
                    through[first] = through[second] = through[number]
                case Parallel(first, second):
                    through[first] = outside * counts[first]
                    through[second] = outside * counts[second]
                case Irreducible():
                    for inner, inside in completions[number].through.items():
                        through[inner] = outside * inside
            if number % (BATCH // 8) == 0:
                yield None
        for cell, ends in link_ends.items():
            # A route that passes a junction uses two of its corridors.
            is_terminal = cell == self.graph.start or cell in self.graph.goals
            usage[cell] = ends if is_terminal else ends // 2
        return usage

    def draw(self, random: Random) -> Job[Route]:
        """A route, with every one equally likely; empty if there is none."""
        completions = yield from self._complete_irreducibles()
        counts = yield from self._count_parts()
        if not counts:
            return []
        corridors = []
        waiting = [len(counts) - 1]
        while waiting:
            number = waiting.pop()
            match self._parts[number]:
                case Corridor(cells):
                    corridors.append(cells)
                case Series(first, second):
                    waiting += [first, second]
                case Parallel(first, second):
                    waiting.append(
                        (first, second)[pick_weighted([counts[first], counts[second]], random)]
                    )
                case Irreducible():
                    waiting += completions[number].draw(random)
            if number % BATCH == 0:
                yield None
        return self._end_to_end(corridors)

    def _end_to_end(self, corridors: list[list[int]]) -> Route:
        leading_from: dict[int, list[list[int]]] = {}
        for cells in corridors:
            leading_from.setdefault(cells[0], []).append(cells)
            leading_from.setdefault(cells[-1], []).append(cells[::-1])
        route = [self.graph.start]
        while route[-1] not in self.graph.goals:
            came_by = route[-2:-1]
            route += next(cells[1:] for cells in leading_from[route[-1]] if cells[1:2] != came_by)
        return route
