from math import exp, log
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings

from ashiato.core.budget import Budget
from ashiato.core.jobs import finish
from ashiato.maze import count_routes
from ashiato.maze.estimating import estimator as estimating
from ashiato.maze.estimating.estimator import Estimator
from ashiato.maze.estimating.interval import Estimate, average, product
from ashiato.maze.estimating.logs import ZERO
from ashiato.maze.estimating.sampling import SampledSweep
from ashiato.maze.estimating.wording import figures
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from support.known import LARGE_OPEN_GRIDS
from support.mazes import mazes, scattered


def refined(maze, sizes=None):
    estimator = Estimator(Graph(maze), Budget())
    finish(estimator.refine(sizes))
    return estimator


@settings(max_examples=40, derandomize=True, deadline=None)
@given(mazes(max_side=6))
def test_with_no_state_dropped_it_is_the_count(maze):
    estimator = refined(maze, [5000])
    assert estimator.is_complete
    assert estimator.latest.margin == 0
    assert exp(estimator.latest.value) == pytest.approx(count_routes(maze).routes)


@pytest.mark.parametrize(("holes", "walls", "goals"), [(0, 0, 1), (0.1, 0, 2), (0, 0.1, 3)])
def test_runs_of_four_states_are_right_on_average(holes, walls, goals, monkeypatch):
    maze = scattered(6, 6, holes, walls, goals, Random(1))
    seen = {}
    monkeypatch.setattr(estimating, "average", lambda runs: seen.update(runs=runs))
    refined(maze, [4] * 700)
    truth = count_routes(maze).routes
    ratios = [exp(run.total) / truth for run in seen["runs"]]
    assert stdev(ratios) > 0.1
    assert abs(mean(ratios) - 1) < 3 * stdev(ratios) / len(ratios) ** 0.5 < 0.15


def test_the_guess_brings_a_few_small_runs_near_a_large_count():
    found = refined(open_maze(16, 16), [100] * 12).latest
    assert found.low < log(LARGE_OPEN_GRIDS[16]) < found.high
    assert found.margin < log(1.6)


def test_a_count_beyond_the_range_of_a_float():
    maze = open_maze(3, 650)
    truth = count_routes(maze).routes
    assert truth > 10**308
    assert refined(maze).latest.value == pytest.approx(log(truth))


def test_too_wide_a_maze_is_given_up(monkeypatch):
    monkeypatch.setattr("ashiato.maze.estimating.order.MAX_WIDTH", 4)
    assert refined(open_maze(7, 7)).latest is None


def test_runs_that_are_few_or_far_apart_say_nothing():
    def said(totals):
        return product([average([SampledSweep(total, 10, is_exact=False) for total in totals])])

    assert said([5.0, 5.1] * 6)
    assert said([5.0, 5.1] * 2) is None
    assert said([5.0] * 11 + [12.0]) is None
    assert said([5.0] * 3 + [ZERO] * 9) is None


@pytest.mark.parametrize(
    ("estimate", "written"),
    [
        (Estimate(log(153 * 10**400), log(2)), ["1.5e402", "7.6e401", "3.1e402"]),
        (Estimate(log(9996), 0.001), ["1.00e4", "9.98e3", "1.01e4"]),
    ],
)
def test_rounding_widens_the_interval(estimate, written):
    assert [figure.for_programs() for figure in figures(estimate).values()] == written
