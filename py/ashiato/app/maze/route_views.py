"""Still pictures of all the routes. Each is a job that returns the canvas and the panel."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ashiato.app import panel
from ashiato.app.maze.canvas import MOST_FIGURES, cell_name, overlay
from ashiato.app.player import Sections
from ashiato.core.jobs import BATCH, Job
from ashiato.core.messages import Message
from ashiato.core.numbers import short_percent
from ashiato.core.tables import Row
from ashiato.maze import routes, tables
from ashiato.maze.counting.census import Census
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze, open_maze
from ashiato.maze.searches import NOWHERE

_MOST_TABLE_ROWS = 400
_MOST_BARS = 300


class View(NamedTuple):
    sections: Callable[[int | None], Sections]
    """Takes the selected cell."""
    rows: list[Row] | None = None
    """To export."""


def message_view(message: Message) -> View:
    return View(lambda selected: {"panel": [panel.note(message)]})


def fork_view(graph: Graph) -> Job[View]:
    fork = yield from routes.find_fork(graph)
    if fork is None:
        return message_view(Message("maze.fork.none"))
    origin, end = fork.detour[0], fork.detour[-1]
    said = Message(
        "maze.fork.rejoins" if end in fork.route else "maze.fork.other_goal",
        origin=cell_name(graph.width, origin),
        end=cell_name(graph.width, end),
    )
    canvas = overlay(["route", "detour", "fork"], b"", fork.route, origin, detour=fork.detour)
    return View(lambda selected: canvas | {"panel": [panel.note(said)]})


def lengths_view(census: Census) -> Job[View]:
    histogram = yield from census.lengths()
    shortest, longest = min(histogram), max(histogram)
    # With one goal, every route's length is even or every one's is odd.
    stride = 1 if any((length - shortest) % 2 for length in histogram) else 2
    stride *= (longest - shortest) // stride // _MOST_BARS + 1
    bars = [0] * ((longest - shortest) // stride + 1)
    for length, count in histogram.items():
        bars[(length - shortest) // stride] += count

    rows: list[list[panel.Text]] = [
        [f"{length:,}", panel.number(count)] for length, count in histogram.items()
    ]
    if len(rows) > _MOST_TABLE_ROWS:
        rows[_MOST_TABLE_ROWS // 2 : -_MOST_TABLE_ROWS // 2] = [["⋮", "⋮"]]
    head = [Message("maze.lengths.moves"), Message("maze.lengths.routes")]
    blocks = [
        panel.counters(shortest=shortest, longest=longest),
        panel.chart(
            Message("maze.lengths.chart"),
            [f"{shortest:,}", f"{longest:,}"],
            ["0", panel.number(max(bars))],
            bars=panel.shares(bars),
        ),
        panel.table(Message("maze.lengths.chart"), head, rows),
    ]
    return View(lambda selected: {"panel": blocks}, tables.length_rows(histogram))


def heat_view(census: Census) -> Job[View]:
    graph = census.graph
    total = yield from census.total()
    usage = yield from census.usage()
    heat = bytearray(graph.size)
    figures = [""] * graph.size if graph.size <= MOST_FIGURES else []
    for index, (cell, count) in enumerate(usage.items()):
        heat[cell] = 1 + 254 * count // total
        if figures:
            figures[cell] = short_percent(count, total)
        if index % BATCH == 0:
            yield None

    def view(selected: int | None) -> Sections:
        said = Message("maze.heat.hint")
        if selected is not None:
            count = usage.get(selected, 0)
            name, share = cell_name(graph.width, selected), short_percent(count, total)
            said = Message("maze.heat.cell", cell=name, count=count, total=total, share=share)
        touched = NOWHERE if selected is None else selected
        canvas = overlay(["heat"], touched=touched, heat=bytes(heat), figures=figures)
        return canvas | {"panel": [panel.note(said)]}

    return View(view, tables.usage_rows(graph, usage))


def random_view(census: Census, seed: int) -> Job[View]:
    route = yield from census.draw(Random(seed))
    blocks = [
        panel.headline(Message("maze.random.route", moves=len(route) - 1)),
        panel.buttons(panel.button(Message("maze.random.another"), panel.action("next_seed"))),
    ]
    return View(lambda selected: overlay(["route"], path=route) | {"panel": blocks})


def growth_view(maze: Maze, census: Census, failure: Message | None) -> Job[View]:
    """The open squares from 2 × 2 up to the one on the board, each counted afresh."""
    side = maze.width
    if side < 2 or maze != open_maze(side, side):
        start = panel.button(Message("maze.growth.begin"), panel.action("grow", side=2))
        blocks = [panel.note(Message("maze.growth.other")), panel.buttons(start)]
        return View(lambda selected: {"panel": blocks})

    if failure:
        return View(lambda selected: {"panel": [growth_buttons(side)]})

    counts = []
    for size in range(side, 1, -1):
        smaller = census if size == side else Census(Graph(open_maze(size, size)), census.budget)
        counts.append((size, (yield from smaller.total())))
    rows: list[list[panel.Text]] = [
        [f"{size} × {size}", panel.number(count, most_digits=42)] for size, count in counts
    ]
    head = [Message("edit.resize"), Message("maze.lengths.routes")]
    blocks = [growth_buttons(side), panel.table(Message("maze.growth.table"), head, rows, lit=0)]
    return View(lambda selected: {"panel": blocks}, [("side", "routes"), *counts])


def growth_buttons(side: int) -> panel.Block:
    smaller, larger = panel.action("grow", side=side - 1), panel.action("grow", side=side + 1)
    return panel.buttons(
        panel.button(Message("maze.growth.smaller"), smaller, enabled=side > 2),
        panel.button(Message("maze.growth.larger"), larger),
    )
