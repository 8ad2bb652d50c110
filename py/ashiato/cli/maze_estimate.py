"""``ashiato maze count --estimate``."""

import argparse

from ashiato.cli.maze_files import load_maze
from ashiato.cli.terminal import Terminal
from ashiato.core.budget import Budget
from ashiato.core.errors import InputError
from ashiato.core.messages import Message
from ashiato.maze import routes
from ashiato.maze.counting.census import Census
from ashiato.maze.estimating.estimator import Estimator
from ashiato.maze.estimating.wording import describe_estimate, figures, whole_figure
from ashiato.maze.graph import Graph

USUAL_SECONDS = 5
_KEYS = ("estimate", "low", "high")


def estimate(args: argparse.Namespace, terminal: Terminal) -> None:
    if args.lengths or args.heat or args.csv or args.random is not None:
        raise InputError("estimate_alone")
    graph = Graph(load_maze(args, terminal))
    seconds = USUAL_SECONDS if args.time_limit is None else args.time_limit
    estimator = Estimator(graph, Budget(args.memory, seconds))
    terminal.run(estimator.refine())

    answer: dict[str, object] = dict.fromkeys(_KEYS)
    said = Message("maze.count.no_estimate", seconds=seconds)
    if estimator.is_complete:
        # So few states are quickly counted in whole numbers, which leaves no rounding.
        count = terminal.run(routes.count_job(Census(graph, Budget(args.memory))))
        answer = dict.fromkeys(_KEYS, whole_figure(count.routes).for_programs())
        said = routes.describe_count(count)
    elif estimator.latest:
        answer = {key: figure.for_programs() for key, figure in figures(estimator.latest).items()}
        said = describe_estimate(estimator.latest)
    if args.json:
        terminal.print_json(answer)
    else:
        terminal.say(said)
