"""Estimates against counts that are known: how near they come, and how often the interval holds."""

import time
from itertools import count, islice
from math import exp, log
from random import Random
from statistics import median

from ashiato.core.budget import Budget
from ashiato.core.jobs import finish
from ashiato.maze import count_routes
from ashiato.maze.estimating.estimator import Estimator
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from benchmarks.measure import report
from support.known import LARGE_OPEN_GRIDS
from support.mazes import scattered

SECONDS = 5
FIRST_SEED = 5000
"""The method's constants were chosen on seeds below 1000."""


def estimate(lab):
    _open_grids()
    mazes = list(islice(_known_mazes(FIRST_SEED), 100))
    for size, runs in ((8, 12), (32, 12), (32, 40)):
        _coverage(mazes, size, runs)


def _open_grids():
    for side, truth in LARGE_OPEN_GRIDS.items():
        estimator = Estimator(Graph(open_maze(side, side)), Budget(), FIRST_SEED + side)
        deadline = time.process_time() + SECONDS
        for _ in estimator.refine():
            if time.process_time() > deadline:
                break
        title, found = f"open {side} × {side} in {SECONDS} s", estimator.latest
        if found is None:
            report(title, "nothing to say", is_met=False)
            continue
        ratio = exp(found.value - log(truth))
        figures = f"{ratio:.2f} of the published count, give or take × {exp(found.margin):.2f}"
        report(title, figures, 1 / 2 < ratio < 2)


def _known_mazes(first_seed):
    """Each with its count. Only those in which a run of 32 states has to drop some."""
    for seed in count(first_seed):
        random = Random(seed)
        holes, walls = random.choice([(0.1, 0), (0.2, 0), (0, 0.1), (0, 0.25), (0.08, 0.08)])
        width, height = random.randint(9, 13), random.randint(9, 13)
        maze = scattered(width, height, holes, walls, random.choice([1, 1, 2, 3]), random)
        estimator = Estimator(Graph(maze), Budget())
        finish(estimator.refine([32]))
        if not estimator.is_complete:
            yield seed, maze, count_routes(maze).routes


def _coverage(mazes, size, runs):
    held, margins = 0, []
    for seed, maze, truth in mazes:
        estimator = Estimator(Graph(maze), Budget(), seed)
        finish(estimator.refine([size] * runs))
        if found := estimator.latest:
            held += found.low <= log(truth) <= found.high
            margins.append(found.margin)
    report(
        f"{len(mazes)} mazes, {runs} runs of {size} states",
        f"the interval holds the count {held} times; nothing to say {len(mazes) - len(margins)} "
        f"times; the median is give or take × {exp(median(margins)):.2f}",
        held >= 0.9 * len(mazes),
    )
