"""``ashiato tiles solve --algorithm``: a textbook search, with its count and its log."""

import argparse
import sys
from typing import TextIO

from ashiato.cli.terminal import Terminal
from ashiato.core.budget import Budget
from ashiato.core.jobs import BATCH, Job
from ashiato.core.search.events import TAKE
from ashiato.tiles import tables
from ashiato.tiles.formats import format_board
from ashiato.tiles.model import BoardGraph, Path
from ashiato.tiles.problem import path_along, textbook_search
from ashiato.tiles.solvability import judge
from ashiato.tiles.solving import Solution

_BYTES_PER_BOARD = 300
_MOST_CELLS_TO_RUN_DRY = 10


def run_search(
    graph: BoardGraph, budget: Budget, args: argparse.Namespace, terminal: Terminal
) -> tuple[Solution, int]:
    """The solution, and the number of boards examined."""
    name = args.algorithm or "bfs"
    is_run = judge(graph, graph.start).solvable or _can_run_dry(graph, name, budget)
    path, examined = None, 0
    if is_run:
        log = (sys.stderr if args.json else sys.stdout) if args.trace and not args.csv else None
        path, examined = terminal.run(budget.timed(_follow(graph, name, budget, log, terminal)))
    if args.trace and args.csv:
        # The run above has shown that this one fits the budget.
        events = textbook_search(graph, name) if is_run else ()
        terminal.print_csv(tables.trace_rows(graph, events))
    solution = Solution(None, None) if path is None else Solution(graph.letters(path), len(path))
    return solution, examined


def _can_run_dry(graph: BoardGraph, name: str, budget: Budget) -> bool:
    """Only a search that remembers its boards can, and only on a small puzzle."""
    fits = budget.allows(graph.reachable_boards() * _BYTES_PER_BOARD)
    return name != "idastar" and fits and graph.size <= _MOST_CELLS_TO_RUN_DRY


def _follow(
    graph: BoardGraph, name: str, budget: Budget, log: TextIO | None, terminal: Terminal
) -> Job[tuple[Path | None, int]]:
    events = textbook_search(graph, name)
    examined = added = 0
    while True:
        try:
            event = next(events)
        except StopIteration as stop:
            return path_along(stop.value), examined
        if not tables.is_logged(event):
            continue
        examined += event.kind == TAKE
        added += event.kind != TAKE
        if log:
            board = terminal.safe(format_board(graph.decode(event.state), graph.width))
            print(f"get({examined}): {board}" if event.kind == TAKE else f"new: {board}", file=log)
        if (examined + added) % BATCH == 0:
            budget.check_memory(added * (_BYTES_PER_BOARD + graph.size))
            yield None
