"""Checks that run inside Pyodide. They import nothing that the page lacks, not even pytest."""

import gc
import hashlib
import json
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from ashiato import maze as mazes
from ashiato import silver, tiles
from ashiato.core.display.numbers import digits
from ashiato.core.files.pictures import Picture
from ashiato.core.jobs import finish
from ashiato.core.search.algorithms import search
from ashiato.core.search.events import TAKE
from ashiato.courses.assignment import assignments_of
from ashiato.courses.course_links import parse_course
from ashiato.kinds import spec_of
from ashiato.maze import generators
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from ashiato.maze.searching.solving import ALGORITHMS
from ashiato.silver.reports import OUTCOMES
from ashiato.tiles.model import BoardGraph, numbered
from ashiato.tiles.problem import TEXTBOOK_SEARCHES, SlidingProblem, textbook_search
from ashiato.tiles.solving import Solver
from ashiato.tiles.table_store import FILE_NAME, FifteenTables
from support import known
from support.deep import RINGS, chain_of_rings, corridor
from support.page import Page
from support.samples import ROOT, sample
from support.sliding import replay


def _read_tables():
    yield None
    return (ROOT / ".cache" / FILE_NAME).read_bytes()


def _slide(puzzle):
    """As the page solves it. The library's ``solve`` would look for tables on a disk."""
    solver = Solver(BoardGraph(puzzle), FifteenTables(_read_tables))
    finish(solver.find_any())
    finish(solver.improve())
    return solver.solution()


def known_answers():
    for size, routes in known.OPEN_GRIDS.items():
        assert mazes.count_routes(open_maze(*size)).routes == routes, size
    maze = mazes.parse_maze(sample("map.txt"))
    assert mazes.solve(maze).moves == 33
    assert mazes.route_lengths(maze) == known.MAP_LENGTHS
    assert list(mazes.trace_c(maze, "maze2")) == sample("map.maze2.txt").splitlines()
    moves = mazes.trace_exam(mazes.parse_maze(sample("exam-four-routes.txt")))
    assert [number for number, move in enumerate(moves, 1) if move.found] == [14, 38, 66, 96]

    odds = silver.odds(silver.parse_board(sample("silver.txt")))
    assert [getattr(odds, outcome) * odds.walks for outcome in OUTCOMES] == known.SILVER_WALKS

    for start, goal, moves, *taken in [*known.SLIDING_EXERCISE, *known.SLIDING]:
        puzzle = tiles.parse_puzzle(start, goal)
        solution = _slide(puzzle)
        assert solution.optimal == solution.solvable
        assert (replay(puzzle, solution.blank_moves) if solution.solvable else None) == moves
        if taken:
            events = search(SlidingProblem(BoardGraph(puzzle)), "bfs")
            assert [sum(event.kind == TAKE for event in events)] == taken


def the_corridor():
    page = Page(link=mazes.to_link(corridor()))
    for algorithm in ALGORITHMS:
        page.set(algorithm=algorithm)
        assert "99,999 moves" in page.answer, algorithm
    for activity in ("search", "exam", "maze1"):
        page.choose(activity, algorithm="dfs")
        page.do("seek_end")
        assert page.step >= 99_999, activity
    for view in ("list", "random", "heat"):
        page.choose(view)
        assert len(page.scene["heat"]) == 100_000 or len(page.cells("path")) == 100_000, view
    assert page.do("copy_count") == "1"
    del page
    gc.collect()  # Freeing a long chain is what overflows the stack.


def the_largest_boards():
    page = Page(link=mazes.to_link(chain_of_rings()))
    assert page.do("copy_count") == digits(2**RINGS)
    page.do("open_link", link=mazes.to_link(mazes.generate(1024, 1024, "backtracker")))
    assert page.do("copy_count") == "1"
    assert mazes.parse_maze(page.saved_text) == mazes.from_link(page["link"]) == page.puzzle

    board = silver.Board(32, 32, walker=(16, 31), king=(16, 0), moves=1000)
    page.do("open_link", link=silver.to_link(board))
    assert 0 < Fraction(page.do("copy_fraction")) < 1
    page.choose("win")
    page.do("seek_end")
    assert page.step == 1000

    puzzle = tiles.shuffle(numbered(10, 10), seed=1)
    solver = Solver(BoardGraph(puzzle), FifteenTables(_read_tables))
    finish(solver.find_any())
    assert replay(puzzle, solver.solution().blank_moves) >= solver.lower_bound
    del page
    gc.collect()


def _traces():
    two_bars = Picture(9, 5, b"\xff" * 9 + b"\xff\0\0\0\xff\0\0\0\xff" * 3 + b"\xff" * 9)
    for wishes in ({"reveal": two_bars}, {"shape": two_bars, "difficulty": "hard"}, {"moves": 300}):
        maze = mazes.generate(26, 14, seed=5, loops=2, thin=True, **wishes)
        yield " ".join(wishes), mazes.format_maze(maze)
    for method in generators.METHODS:
        maze = mazes.generate(21, 15, method, seed=5, loops=6, thin=method == "prim")
        yield method, mazes.format_maze(maze)
        # Costs and a second goal, so that there are ties of every kind to break.
        costs = bytes(cost and 1 + cell % 3 for cell, cost in enumerate(maze.costs))
        maze = replace(maze, costs=costs, goals=(*maze.goals, mazes.solve(maze).path[-4]))
        for algorithm in ALGORITHMS:
            for diagonal in (False, True):
                steps = search(Graph(maze, "LURD", diagonal), algorithm)
                yield f"{method} {algorithm} {diagonal}", list(steps)
        yield f"{method} exam", list(islice(mazes.trace_exam(maze), 2000))
        yield f"{method} C", list(islice(mazes.trace_c(maze, "maze1"), 2000))
        yield f"{method} routes", list(islice(mazes.list_routes(maze), 50))
        if method != "scatter":
            yield f"{method} random route", mazes.random_route(maze, seed=2)
    yield "random route in a room", mazes.random_route(open_maze(7, 7), seed=2)

    board = silver.parse_board(sample("silver.txt"))
    yield "walks", [silver.random_walk(board, seed) for seed in range(20)]
    yield "winning walks", [silver.winning_walk(board, seed) for seed in range(5)]
    yield "simulation", silver.simulate(board, 20_000, 3).wins

    for width, height in ((3, 3), (4, 2)):
        puzzle = tiles.shuffle(numbered(width, height), seed=4, moves=14)
        for name in TEXTBOOK_SEARCHES:
            yield f"{width} wide, {name}", list(textbook_search(BoardGraph(puzzle), name))
        yield f"{width} wide, solution", _slide(puzzle)
    yield "15-puzzle", _slide(tiles.parse_puzzle(known.KORF[0][0], known.KORF_GOAL))

    course = parse_course(json.loads(sample("homework-v1.json"))["course file"])
    for step in assignments_of(course, spec_of).values():
        if step.step.has_own_boards:
            own = (step.contents_for(name) for name in ("aoi", "12山田太郎", *"abcdef"))
            yield (
                f"own boards {step.step.id}",
                [(step.board_link(each), each.settings) for each in own],
            )


def trace_digests():
    return {name: hashlib.sha256(repr(trace).encode()).hexdigest() for name, trace in _traces()}
