"""The solvers against their peers."""

import time
from functools import partial
from statistics import median

from ashiato import maze as mazes
from ashiato import tiles
from ashiato.core.jobs import finish
from ashiato.maze.model import open_maze
from ashiato.tiles.model import BoardGraph
from ashiato.tiles.solving import Solver
from ashiato.tiles.table_store import tables_on_disk
from benchmarks import solvers
from benchmarks.inputs import HARDEST_8_PUZZLE, holed, looped
from benchmarks.korf import KORF
from benchmarks.measure import duel, report
from benchmarks.page import heap_megabytes, seconds_to_settle
from support.hosting import in_worker
from support.sliding import replay


def _count_duel(title, maze, traversals, **target):
    peers = {
        f"Graphillion {traversal}": partial(solvers.graphillion_count, maze, traversal)
        for traversal in traversals
    }
    return duel(title, partial(solvers.ashiato_count, maze), peers, **target)


def _count_in_page(lab, maze, mine, theirs, faster=0):
    """Finishing with the right count is the target, unless it must be ``faster`` too."""
    with lab.app() as app:
        seconds = seconds_to_settle(app, mazes.to_link(maze))
        app["#copy-count"].wait_for()
        counted = "result = str(session.workspace.activity.copy_count())"
        assert int(in_worker(app, counted)) == mine.answer
        # The browser optimises the runtime's WebAssembly only once it has run for a while.
        for other in (open_maze(2, 2), maze) * 2:
            later = seconds_to_settle(app, mazes.to_link(other))
        ratio = f"; {theirs.seconds / seconds:.3g} × as fast as the peer, native" if theirs else ""
        report(
            "  in the page",
            f"{seconds:.3g} s, a heap of {heap_megabytes(app):.0f} MB{ratio}; warm: {later:.3g} s",
            is_met=theirs is None or faster * seconds <= theirs.seconds,
        )


def count(lab):
    maze = open_maze(13, 13)
    runs = _count_duel("count, open 13²", maze, ["as-is"], faster=3, leaner=5)
    _count_in_page(lab, maze, *runs, faster=1)
    maze = open_maze(14, 14)
    _count_in_page(lab, maze, *_count_duel("count, open 14²", maze, ["as-is"]))
    for seed in range(3):
        maze = holed(12, seed)
        runs = _count_duel(f"count, 12² with holes, seed {seed}", maze, ["as-is", "bfs"])
        _count_in_page(lab, maze, *runs, faster=2)
    orders = ["greedy", "bfs", "dfs", "as-is"]
    _count_duel("count, 51² with 40 loops", looped(51, 40), orders, faster=10)


def route(lab):
    maze = looped(511, 500)
    text = mazes.format_maze(maze)
    peers = {"networkx": partial(solvers.networkx_route, text)}
    for finder in ("breadth-first", "A*"):
        peers[f"pathfinding {finder}"] = partial(solvers.pathfinding_route, text, finder)
    duel("shortest route, 511², from text", partial(solvers.ashiato_route, text), peers, faster=10)

    grid = open_maze(5, 5)
    peers = {"networkx": partial(solvers.networkx_list, grid)}
    duel("list the routes of open 5²", partial(solvers.ashiato_list, grid), peers, faster=3)


def slide(lab):
    puzzles = [
        ("the hardest 8-puzzle", HARDEST_8_PUZZLE, 20),
        ("Korf's 12", KORF[12][0], 100),
        ("Korf's 79", KORF[79][0], 100),
    ]
    for title, puzzle, faster in puzzles:
        peers = {
            f"slidingpuzzle {algorithm} {heuristic}": partial(
                solvers.slidingpuzzle_slide, puzzle, algorithm, heuristic
            )
            for algorithm in ("a*", "ida*")
            for heuristic in ("linear_conflict", "manhattan")
        }
        duel(title, partial(solvers.ashiato_slide, puzzle), peers, faster=faster)


def _spread(seconds):
    return (
        f"median {median(seconds):.2g} s, worst {max(seconds):.3g} s, {sum(seconds):.0f} s in all"
    )


def korf(lab):
    finish(tables_on_disk(True).get())
    seconds, examined = [], 0
    for puzzle, moves in KORF.values():
        began = time.perf_counter()
        solver = Solver(BoardGraph(puzzle), tables_on_disk(True))
        finish(solver.find_any())
        finish(solver.improve())
        seconds.append(time.perf_counter() - began)
        examined += solver.examined
        assert solver.solution().optimal
        assert replay(puzzle, solver.solution().blank_moves) == moves
    figures = f"all optimal, in {examined / 1e6:.1f} million expansions; {_spread(seconds)}"
    report("Korf's 100", figures, is_met=examined <= 63_000_000)

    seconds = []
    with lab.app() as app:
        for puzzle, moves in KORF.values():
            seconds.append(seconds_to_settle(app, tiles.to_link(puzzle)))
            app.expect_answer(f"{moves} moves from here, at the fewest")
    report("  in the page", _spread(seconds), is_met=True)
