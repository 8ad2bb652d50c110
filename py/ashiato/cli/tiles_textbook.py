"""``ashiato tiles solve --algorithm``: a textbook search, with its count and its log."""

import argparse
import sys
from typing import TextIO

from ashiato.cli.terminal import Terminal
from ashiato.core.budget import Budget
from ashiato.core.jobs import BATCH, Job
from ashiato.tiles import searches, tables
from ashiato.tiles.formats import format_board
from ashiato.tiles.model import Frame, Path
from ashiato.tiles.solvability import judge
from ashiato.tiles.solving import Solution

_BYTES_PER_BOARD = 300
_MOST_CELLS_TO_RUN_DRY = 10


def run_search(
    frame: Frame, budget: Budget, args: argparse.Namespace, terminal: Terminal
) -> tuple[Solution, int]:
    """The solution, and the number of boards examined."""
    name = args.algorithm or "bfs"
    is_run = judge(frame, frame.start).solvable or _can_run_dry(frame, name, budget)
    path, examined = None, 0
    if is_run:
        log = (sys.stderr if args.json else sys.stdout) if args.trace and not args.csv else None
        path, examined = terminal.run(budget.timed(_follow(frame, name, budget, log, terminal)))
    if args.trace and args.csv:
        # The run above has shown that this one fits the budget.
        steps = searches.SEARCHES[name](frame) if is_run else ()
        terminal.print_csv(tables.trace_rows(frame, steps))
    solution = Solution(None, None) if path is None else Solution(frame.letters(path), len(path))
    return solution, examined


def _can_run_dry(frame: Frame, name: str, budget: Budget) -> bool:
    """Only a search that remembers its boards can, and only on a small puzzle."""
    fits = budget.allows(frame.reachable_boards() * _BYTES_PER_BOARD)
    return name != "idastar" and fits and frame.size <= _MOST_CELLS_TO_RUN_DRY


def _follow(
    frame: Frame, name: str, budget: Budget, log: TextIO | None, terminal: Terminal
) -> Job[tuple[Path | None, int]]:
    steps = searches.SEARCHES[name](frame)
    examined = added = 0
    while True:
        try:
            kind, board, _ = next(steps)
        except StopIteration as stop:
            return stop.value, examined
        examined += kind == searches.TAKE
        added += kind == searches.ADD
        if log:
            event = f"get({examined})" if kind == searches.TAKE else "new"
            print(
                f"{event}: {terminal.safe(format_board(frame.decode(board), frame.width))}",
                file=log,
            )
        if (examined + added) % BATCH == 0:
            budget.check_memory(added * (_BYTES_PER_BOARD + frame.size))
            yield None
