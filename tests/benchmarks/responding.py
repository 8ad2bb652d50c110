"""How the page feels while Python is busy, and after a long time."""

import time
from random import Random
from statistics import quantiles

from ashiato import maze as mazes
from ashiato.maze.model import BLOCKED
from benchmarks.inputs import looped
from benchmarks.measure import report
from benchmarks.page import heap_megabytes
from support.hosting import in_worker

_FRAME_MILLISECONDS = 1000 / 60
_SOAK_MINUTES = 10


def _busy_maze():
    """Its count takes far longer than the time between two edits."""
    return looped(101, 440)


def _blocked_points(maze):
    inner = [(x, y) for y in range(1, maze.height - 1) for x in range(1, maze.width - 1)]
    return [(x, y) for x, y in inner if maze.costs[y * maze.width + x] == BLOCKED]


def _is_counting(app):
    return app.page.evaluate("pageState.work !== null")


def frames(lab):
    maze, random = _busy_maze(), Random(1)
    with lab.app(mazes.to_link(maze)) as app:
        app.page.evaluate("startTiming()")
        for point in random.sample(_blocked_points(maze), 50):
            pixel = app.pixel_at(*point)
            for button in ("right", "left"):  # Erase a block, and put it back.
                app.page.wait_for_timeout(random.uniform(60, 500))
                assert _is_counting(app)
                app.page.mouse.click(*pixel, button=button)
        app["#speed"].select_option("500")
        app["#play"].click()
        app.page.wait_for_timeout(3000)
        assert _is_counting(app)
        for _ in range(10):
            app["#cancel"].click()
            app["#go-on"].click()
        timings = app.page.evaluate("timings")

    late = quantiles(timings["edits"], n=20)[-1]
    figures = f"{late:.0f} ms, or {late / _FRAME_MILLISECONDS:.1f} frames, at the 95th percentile"
    report("an edit shows, 101², while counting", figures, late <= 3 * _FRAME_MILLISECONDS)
    for title, name in (
        ("the longest stall of the page", "beats"),
        ("the slowest Cancel", "cancels"),
    ):
        report(title, f"{max(timings[name]):.0f} ms", is_met=max(timings[name]) <= 100)


def soak(lab):
    maze, random = looped(101, 40), Random(1)
    points = _blocked_points(maze)
    live_objects = "import gc; gc.collect(); result = len(gc.get_objects())"
    samples = []
    with lab.app(mazes.to_link(maze)) as app:
        app["#speed"].select_option("500")
        for _ in range(_SOAK_MINUTES):
            end = time.monotonic() + 60
            while time.monotonic() < end:
                pixel = app.pixel_at(*random.choice(points))
                for button in ("right", "left") * 3:
                    app.page.mouse.click(*pixel, button=button)
                app["#algorithm"].select_option(random.choice(["bfs", "dfs", "astar"]))
                app["#play"].click()
                app.page.wait_for_timeout(random.uniform(200, 1500))
            app["#algorithm"].select_option("dijkstra")
            app.page.wait_for_function("() => !pageState.work")
            samples.append((heap_megabytes(app), in_worker(app, live_objects)))

    (early_heap, early), (late_heap, late) = samples[_SOAK_MINUTES // 3], samples[-1]
    heaps = " ".join(f"{heap:.0f}" for heap, _ in samples)
    figures = f"heap each minute: {heaps} MB; live objects: {early} after four, {late} at the end"
    is_level = late_heap == early_heap and late < 1.02 * early
    report("ten minutes of editing and playing", figures, is_level)
