"""The sweep in halves against the plain sweep."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato.core.budget import Budget
from ashiato.core.jobs import finish
from ashiato.maze import count_routes, route_lengths
from ashiato.maze.counting.halves import sweep_in_halves
from ashiato.maze.counting.network import Irreducible, shrink
from ashiato.maze.counting.order import Cut, Order
from ashiato.maze.counting.sweep import Sweep
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from support.mazes import mazes


@settings(max_examples=100)
@given(mazes(max_side=7), st.randoms(use_true_random=True))
def test_any_cut_and_any_weights_give_the_plain_total(maze, random):
    parts = finish(shrink(Graph(maze), Budget()))
    weights = [random.choice([1, 1, 2, 3, 255, 10**9]) for _ in parts]
    irreducibles = [part for part in parts if isinstance(part, Irreducible)]
    for irreducible, by_rows in product(irreducibles, [True, False]):
        cut = Cut(maze.width, by_rows, middle=random.randrange(8))
        backwards = random.random() < 0.5
        vertices = sorted(
            irreducible.links, key=lambda cell: cut.place(cell)[::-1], reverse=backwards
        )
        order = Order(vertices, [1.0] * len(vertices), len(vertices))
        plain = finish(Sweep(irreducible, order, weights).forward(Budget()))
        assert finish(sweep_in_halves(Sweep(irreducible, order, weights), cut, Budget())) == plain


@pytest.mark.parametrize("goals", [((6, 7),), ((8, 0), (2, 6))])
def test_a_wide_count_is_the_sum_of_the_plain_sweeps_histogram(goals):
    maze = replace(open_maze(9, 9), start=(3, 2), goals=goals)
    assert count_routes(maze).routes == sum(route_lengths(maze).values())


def test_an_open_13_by_13_fits_in_a_small_budget():
    count = count_routes(open_maze(13, 13), megabytes=24)
    assert count.routes == 64528039343270018963357185158482118
