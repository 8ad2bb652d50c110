"""Each listing is run, and held to the trace that it stands beside."""

import io
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato import maze as mazes
from ashiato import tiles
from ashiato.core.geometry import point_of
from ashiato.core.search.algorithms import search
from ashiato.maze.graph import ESTIMATES, ORDERS, Graph
from ashiato.maze.listings import c_exercise_listing, exam_listing, search_listing
from ashiato.maze.searching.solving import ALGORITHMS
from ashiato.programs.tasks.cases import Case, random_board
from ashiato.programs.tasks.mazes import maze_of as maze_in
from ashiato.tiles.listings import sliding_listing
from ashiato.tiles.model import BoardGraph
from ashiato.tiles.problem import SlidingProblem
from ashiato.tiles.tables import is_logged
from support.coding import give
from support.samples import sample

MAP = mazes.parse_maze(sample("map.txt"))
SIZES = st.tuples(st.integers(2, 7), st.integers(1, 6))


def lit_lines(listing, puzzle, task):
    """The labels of each labelled line that runs with the variables after it, and the output."""
    labels = [line.partition("#: ")[2].split() for line in listing.labelled.splitlines()]
    seen, running, output = [], {}, bytearray()

    def on_event(frame, event, _):
        if frame in running:
            running.pop(frame).update(frame.f_locals)
        if event == "line" and frame.f_code.co_filename == "it" and labels[frame.f_lineno - 1]:
            seen.append((labels[frame.f_lineno - 1], {}))
            running[frame] = seen[-1][1]
        return on_event

    given, output, before = give(puzzle, task), io.StringIO(), sys.gettrace()
    lines = iter(given.text.splitlines())
    names = {"input": lambda: next(lines), "open": lambda name: io.StringIO(given.files[name])}
    with redirect_stdout(output), suppress(SystemExit):
        sys.settrace(on_event)
        try:
            exec(compile(listing.source, "it", "exec"), names)
        finally:
            sys.settrace(before)
    return seen, output.getvalue()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(max_examples=40)
@given(st.randoms(), SIZES, st.sampled_from(ORDERS), st.sampled_from([None, *ESTIMATES]))
def test_a_search_in_python_takes_the_traces_steps(algorithm, random, size, order, estimate):
    maze = maze_in(Case(random_board(random, size, "SG", ".....#29")))
    graph = Graph(maze, order, estimate=estimate)
    seen, output = lit_lines(search_listing(algorithm, order, estimate), maze, "cheapest")
    events = [event for event in search(graph, algorithm) if not event.is_opening]
    if algorithm == "dfs" and events[-1].kind == "exhausted":
        del seen[-2]  # Popping the start is a part of that last step.
    assert seen[0][0] == ["begin"]
    for event, (labels, names) in zip(events, seen[1:], strict=True):
        assert event.line in labels
        name = {"take": "cell", "found": "cell", "add": "near", "forward": "near"}.get(event.kind)
        assert name is None or names[name] == point_of(maze, event.state)
        if event.rank and event.kind != "found":
            assert names["g" if name == "cell" else "new"] == event.cost / graph.unit
    route = mazes.solve(maze, algorithm, order=order, estimate=estimate)
    assert int(output) == (route.cost if route.solvable else -1)


def test_the_exams_listing_makes_the_exams_moves():
    maze = mazes.parse_maze(sample("exam-four-routes.txt"))
    seen, _ = lit_lines(exam_listing(), maze, "exam")
    steps = [(labels[0], names) for labels, names in seen if labels[0] in ("forward", "back")]
    for (kind, names), move in zip(steps[1:-1], mazes.trace_exam(maze), strict=True):
        assert kind == move.kind
        assert kind == "back" or (names["x"], names["y"]) == move.at


def test_the_sliding_listing_takes_the_traces_steps():
    puzzle = tiles.parse_puzzle("413/*25", "123/45*")
    graph = BoardGraph(puzzle)
    seen, output = lit_lines(sliding_listing(), puzzle, "tiles")
    events = list(filter(is_logged, search(SlidingProblem(graph), "bfs")))
    steps = [(labels[0], names) for labels, names in seen if labels[0] in ("take", "add")]
    for event, (label, names) in zip(events, steps, strict=True):
        assert event.kind == label
        assert label == "take" or names["after"] == "".join(graph.decode(event.state))
    assert output == f"{tiles.solve(puzzle).moves}\n"


@pytest.mark.parametrize("suffix", ["py", "c"])
@pytest.mark.parametrize("program", ["maze0", "maze1", "maze2"])
def test_the_c_exercises_listings_print_its_lines(program, suffix, tmp_path):
    (tmp_path / "map.txt").write_text(sample("map.txt"))
    (tmp_path / f"it.{suffix}").write_text(c_exercise_listing(program, suffix, MAP).source)
    command = [sys.executable, "it.py"]
    if suffix == "c":
        subprocess.run(["gcc", "-Werror", "it.c"], cwd=tmp_path, check=True)
        command = ["./a.out"]
    expected = list(mazes.trace_c(MAP, program))
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        lines = islice(process.stdout, len(expected) if program == "maze0" else None)
        printed = [line.rstrip("\n") for line in lines]
        process.kill()
    assert printed == expected
