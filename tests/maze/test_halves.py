"""The sweep in halves against the plain sweep."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato.core.budget import Budget
from ashiato.core.jobs import finish
from ashiato.maze import count_routes, route_lengths, routes_through
from ashiato.maze.counting.halves import sweep_in_halves
from ashiato.maze.counting.network import Irreducible, shrink
from ashiato.maze.counting.order import Cut, Order, line_by_line
from ashiato.maze.counting.sweep import Sweep
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from benchmarks.inputs import holed
from support.mazes import mazes


@settings(max_examples=100)
@given(mazes(max_side=7), st.randoms(use_true_random=True))
def test_any_cut_and_any_weights_give_the_plain_total(maze, random):
    parts = finish(shrink(Graph(maze), Budget()))
    weights = [random.choice([1, 1, 2, 3, 255, 10**9]) for _ in parts]
    irreducibles = [part for part in parts if isinstance(part, Irreducible)]
    for irreducible, by_rows in product(irreducibles, [True, False]):
        cut = Cut(maze.width, by_rows, middle=random.randrange(8))
        vertices = line_by_line(irreducible.links, cut, is_winding=random.random() < 0.5)
        if random.random() < 0.5:
            vertices.reverse()
        order = Order(vertices, [1.0] * len(vertices), len(vertices))
        plain = finish(Sweep(irreducible, order, weights).forward(Budget()))
        assert finish(sweep_in_halves(Sweep(irreducible, order, weights), cut, Budget())) == plain


@settings(max_examples=100)
@given(mazes(max_side=5), st.randoms(use_true_random=True))
def test_any_order_gives_the_same_total_whole_or_in_halves(maze, random):
    parts = finish(shrink(Graph(maze), Budget()))
    weights = [random.choice([1, 1, 1, 1, 256]) for _ in parts]
    for irreducible in (part for part in parts if isinstance(part, Irreducible)):
        cut = Cut(maze.width, by_rows=True, middle=random.randrange(5))
        by_rows = sorted(irreducible.links)
        jumbled = sorted(by_rows, key=lambda cell: cell + random.uniform(0, 2 * maze.width))
        sweeps = [
            Sweep(irreducible, Order(vertices, [1.0] * len(vertices), len(vertices)), weights)
            for vertices in (by_rows, jumbled, jumbled)
        ]
        total = finish(sweeps[0].forward(Budget()))
        assert finish(sweeps[1].forward(Budget())) == total
        assert finish(sweep_in_halves(sweeps[2], cut, Budget())) == total


@pytest.mark.parametrize("seed", range(4))
def test_a_board_with_holes_is_counted_as_by_the_plain_sweep(seed):
    maze = holed(10, seed)
    assert count_routes(maze).routes == routes_through(maze)[maze.start]


@pytest.mark.parametrize("goals", [((6, 7),), ((8, 0), (2, 6))])
def test_a_wide_count_is_the_sum_of_the_plain_sweeps_histogram(goals):
    maze = replace(open_maze(9, 9), start=(3, 2), goals=goals)
    assert count_routes(maze).routes == sum(route_lengths(maze).values())


def test_an_open_13_by_13_fits_in_a_small_budget():
    count = count_routes(open_maze(13, 13), megabytes=24)
    assert count.routes == 64528039343270018963357185158482118
