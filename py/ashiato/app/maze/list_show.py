"""The list of all routes, to page through: step N of the timeline is route N."""

from array import array
from collections.abc import Iterator
from itertools import count

from ashiato.app import panel
from ashiato.app.maze.canvas import cell_list, overlay
from ashiato.app.player import Sections
from ashiato.core.geometry import points_of
from ashiato.core.messages import Message
from ashiato.core.tables import Row
from ashiato.core.timeline import Latest, Timeline
from ashiato.maze.graph import Graph
from ashiato.maze.routes import each_route
from ashiato.maze.tables import ROUTES_HEAD, route_row

_MOST_ROUTES = 1_000_000
_MOST_RECORDED_CELLS = 100_000_000


class ListShow:
    first_step = 1

    def __init__(self, graph: Graph) -> None:
        self.timeline = Timeline(
            _packed_routes(graph),
            Latest(b""),
            max_steps=most_routes(graph),
            chunk=max(1, min(64, 50_000 // graph.size)),
        )

    def frame(self) -> Sections:
        route = array("i", self.timeline.replay.step)
        said = Message("maze.list.route", number=self.timeline.position, moves=len(route) - 1)
        if not route:
            said = Message("maze.count.none" if self.timeline.complete else "answer.working")
        return overlay(["route"], path=route) | {"panel": [panel.headline(said)]}


def _packed_routes(graph: Graph) -> Iterator[bytes | None]:
    return (cell_list(route) if route else None for route in each_route(graph))


def most_routes(graph: Graph) -> int:
    """How many routes the page will page through."""
    return min(_MOST_ROUTES, _MOST_RECORDED_CELLS // graph.size)


def route_rows(graph: Graph) -> Iterator[Row | None]:
    yield ROUTES_HEAD
    numbers = count(1)
    for route in each_route(graph):
        yield route_row(next(numbers), points_of(graph, route)) if route else None
