"""Ten times the job should take about ten times as long."""

import timeit
from dataclasses import replace
from statistics import median

from ashiato import maze as mazes
from ashiato import silver
from ashiato.maze.drawing.picture import maze_svg
from benchmarks.inputs import looped
from benchmarks.measure import report
from benchmarks.page import seconds_to_settle

_SLACK = 1.6
"""For a heap's logarithm, longer numbers, and data that no longer fits the processor's caches."""


def _seconds(work, argument):
    return min(timeit.repeat(lambda: work(argument), number=1, repeat=7))


def _report(title, small, large):
    figures = f"{1000 * small:.3g} ms, then {1000 * large:.3g} ms: {large / small:.1f} ×"
    report(title, figures, is_met=large <= 10 * _SLACK * small)


def _edit_seconds(app, maze):
    """From the press to the frame that shows it."""
    seconds_to_settle(app, mazes.to_link(maze))
    app.page.evaluate("timings.edits.length = 0")
    for button in ("right", "left") * 10:
        app.page.mouse.click(*app.pixel_at(maze.width // 2, 0), button=button)
        app.page.wait_for_function("() => !pageState.work")
        app.page.wait_for_timeout(100)
    return median(app.page.evaluate("timings.edits")) / 1000


def scale(lab):
    usual, large = looped(101, 0), looped(319, 0)
    thin = [mazes.generate(side, side, "wilson", thin=True) for side in (101, 319)]
    board = silver.Board(9, 9, walker=(4, 8), king=(4, 0))
    jobs = {
        "read blocks": (mazes.parse_maze, *map(mazes.format_maze, (usual, large))),
        "read thin walls": (mazes.parse_maze, *map(mazes.format_maze, thin)),
        "open a link": (mazes.from_link, *map(mazes.to_link, (usual, large))),
        "draw as SVG": (maze_svg, usual, large),
    }
    for title, (work, *inputs) in jobs.items():
        _report(f"{title}, 101² and 319²", *(_seconds(work, each) for each in inputs))

    for algorithm in ("bfs", "astar"):
        # With the goal walled in, every cell is examined.
        shut = [
            replace(maze, costs=b"\1" + maze.costs[1:], goals=((0, 0),)) for maze in (usual, large)
        ]
        times = (
            _seconds(lambda maze, name=algorithm: mazes.solve(maze, name), each) for each in shut
        )
        _report(f"solve by {algorithm}, 101² and 319²", *times)

    wide = silver.Board(28, 29, walker=(14, 28), king=(14, 20))
    for title, larger in (
        ("20 and 200 moves", replace(board, moves=200)),
        ("81 and 812 squares", wide),
    ):
        _report(
            f"silver's odds, {title}", _seconds(silver.odds, board), _seconds(silver.odds, larger)
        )

    with lab.app() as app:
        app.page.evaluate("startTiming()")
        _report(
            "draw in the page, 101² and 319²", _edit_seconds(app, usual), _edit_seconds(app, large)
        )
