"""``ashiato maze count``, ``list`` and ``trace``: the commands about all the routes."""

import argparse
from collections.abc import Iterator
from itertools import islice, starmap
from random import Random
from typing import Generic, NamedTuple, TypeVar

from ashiato.cli import arguments, maze_estimate
from ashiato.cli.maze_files import add_maze, draw_maze, load_maze
from ashiato.cli.terminal import Terminal
from ashiato.core.budget import Budget
from ashiato.core.display.numbers import MOST_GROUPED_DIGITS, digits, short_percent
from ashiato.core.geometry import Point, in_rows, points_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze import routes, tables
from ashiato.maze.counting.census import Census
from ashiato.maze.graph import Graph
from ashiato.maze.lessons import c_program, exam
from ashiato.maze.model import Maze

T = TypeVar("T")


def add_commands(group: arguments.Commands) -> None:
    parser = arguments.add_command(group, "count", count)
    add_maze(parser)
    parser.add_argument("--lengths", action="store_true", help="also the routes of each length")
    parser.add_argument("--heat", action="store_true", help="also the routes through each cell")
    parser.add_argument("--random", type=int, metavar="SEED", help="also a uniformly random route")
    parser.add_argument(
        "--estimate", action="store_true", help="instead, an estimate with its 95 %% interval"
    )
    arguments.add_budget(parser, f"none, or {maze_estimate.USUAL_SECONDS} with --estimate")
    arguments.add_json_or_csv(parser, "the table of --heat, or else of the lengths,")

    parser = arguments.add_command(group, "list", list_routes)
    add_maze(parser)
    parser.add_argument("--limit", type=arguments.natural, metavar="N", help="the first N routes")
    arguments.add_json_or_csv(parser, "the routes")

    parser = arguments.add_command(group, "trace", trace)
    add_maze(parser)
    parser.add_argument("--lesson", choices=("exam", *c_program.PROGRAMS), default="exam")
    parser.add_argument(
        "--limit", type=arguments.natural, metavar="N", help="the first N moves or lines"
    )
    arguments.add_json_or_csv(parser, "the trace")


class _Limited(Generic[T]):
    """The first items of an iterator, and afterwards whether those were all."""

    def __init__(self, items: Iterator[T], limit: int | None) -> None:
        self._items = items
        self._limit = limit
        self.complete = False

    def __iter__(self) -> Iterator[T]:
        yield from islice(self._items, self._limit)
        self.complete = next(self._items, None) is None

    def report(self) -> dict[str, object]:
        return {"complete": self.complete}


class _Counts(NamedTuple):
    """What was not asked for is empty."""

    total: routes.RouteCount
    lengths: dict[int, int]
    usage: dict[int, int]
    drawn: tuple[Point, ...]


def count(args: argparse.Namespace, terminal: Terminal) -> None:
    """Count the routes exactly, without listing them, or estimate their number."""
    if args.estimate:
        maze_estimate.estimate(args, terminal)
        return
    if args.csv and args.random is not None:
        terminal.note_unused("--random", "beside", "--csv")
    if args.csv and args.heat and args.lengths:
        terminal.note_unused("--lengths", "beside", "--csv --heat")
    maze = load_maze(args, terminal)
    census = Census(Graph(maze), Budget(args.memory, args.time_limit))

    def run(job: Job[T]) -> T:
        return terminal.run(census.budget.timed(job))

    counts = _Counts(
        terminal.run(routes.count_job(census)),
        run(census.lengths()) if args.lengths or (args.csv and not args.heat) else {},
        run(census.usage()) if args.heat else {},
        () if args.random is None else points_of(maze, run(census.draw(Random(args.random)))),
    )
    if args.csv and args.heat:
        terminal.print_csv(tables.usage_rows(census.graph, counts.usage))
    elif args.csv:
        terminal.print_csv(tables.length_rows(counts.lengths))
    elif args.json:
        terminal.print_json(_counts_as_json(maze, counts, args))
    else:
        _say_counts(maze, counts, terminal)


def _rows_of(maze: Maze) -> list[range]:
    return in_rows(range(len(maze.costs)), maze.width)


def _counts_as_json(maze: Maze, counts: _Counts, args: argparse.Namespace) -> dict[str, object]:
    total, lengths, usage, drawn = counts
    answer: dict[str, object] = {
        "routes": digits(total.routes),
        "shortest_routes": digits(total.shortest_routes),
    }
    if args.lengths:
        answer["lengths"] = {moves: digits(number) for moves, number in lengths.items()}
    if args.heat:
        answer["through"] = [[digits(usage.get(cell, 0)) for cell in row] for row in _rows_of(maze)]
    if args.random is not None:
        answer["random_path"] = drawn
    return answer


def _say_counts(maze: Maze, counts: _Counts, terminal: Terminal) -> None:
    total, lengths, usage, drawn = counts
    draw_maze(maze, drawn, terminal)
    terminal.say(routes.describe_count(total))
    if len(all_digits := digits(total.routes)) > MOST_GROUPED_DIGITS:
        print(all_digits)
    for moves, number in lengths.items():
        terminal.say(Message("cli.length", moves=moves, count=number))
    for row in _rows_of(maze) if usage else ():
        shares = (
            short_percent(usage.get(cell, 0), total.routes) if maze.costs[cell] else "####"
            for cell in row
        )
        print(*(share.rjust(4) for share in shares))


def list_routes(args: argparse.Namespace, terminal: Terminal) -> None:
    """List the routes, in the order of backtracking up, right, down, left."""
    maze = load_maze(args, terminal)
    paths = _Limited(routes.list_routes(maze), args.limit)
    if args.json:
        terminal.stream_json("paths", paths, paths.report)
        return
    if args.csv:
        terminal.print_csv([tables.ROUTES_HEAD])
        terminal.print_csv(starmap(tables.route_row, enumerate(paths, 1)))
        return
    number = 0
    for number, path in enumerate(paths, 1):
        terminal.say(Message("maze.list.route", number=number, moves=len(path) - 1))
        draw_maze(maze, path, terminal)
        print()
    terminal.say(Message("cli.listed_all" if paths.complete else "cli.listed", count=number))


def trace(args: argparse.Namespace, terminal: Terminal) -> None:
    """Trace a lesson: the exam's backtracking, or what one of the C programs prints."""
    maze = load_maze(args, terminal)
    (_trace_exam if args.lesson == "exam" else _trace_c)(maze, args, terminal)


def _trace_exam(maze: Maze, args: argparse.Namespace, terminal: Terminal) -> None:
    moves = _Limited(exam.trace_exam(maze), args.limit)
    if args.csv:
        terminal.print_csv(tables.exam_rows(moves))
        return
    found_at = [0] if maze.start in maze.goals else []

    def numbered() -> Iterator[tuple[int, exam.ExamMove]]:
        for number, move in enumerate(moves, 1):
            if move.found:
                found_at.append(number)
            yield number, move

    if args.json:
        steps = ({"kind": m.kind, "at": m.at, "stack": m.stack} for _, m in numbered())
        terminal.stream_json("steps", steps, lambda: {"found_at": found_at, **moves.report()})
        return
    draw_maze(maze, (), terminal)
    terminal.say(Message("cli.exam.axes"))
    for number, move in numbered():
        x, y = move.at
        values = {"move": number, "cell": f"({x},{y})", "stack": move.stack, "route": len(found_at)}
        terminal.say(Message(f"cli.exam.{'found' if move.found else move.kind}", **values))
    terminal.say(Message("cli.listed_all" if moves.complete else "cli.listed", count=len(found_at)))


def _trace_c(maze: Maze, args: argparse.Namespace, terminal: Terminal) -> None:
    replay = c_program.CallReplay()
    calls = c_program.calls(maze, args.lesson)
    lines = _Limited(c_program.output(maze, args.lesson, calls, replay), args.limit)
    if args.json:
        terminal.stream_json(
            "lines", lines, lambda: {"repeats": bool(replay.repeat()), **lines.report()}
        )
        return
    if args.csv:
        terminal.print_csv(tables.output_rows(lines))
    else:
        for line in lines:
            print(line)
    # The exercise says where the start is, and the output is for comparing: add nothing but this.
    repeat = replay.repeat()
    terminal.notes = [repeat] if repeat else []
