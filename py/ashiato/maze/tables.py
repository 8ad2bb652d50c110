"""Traces and lists of routes as tables, for the page and the command alike."""

from collections.abc import Iterable, Iterator, Sequence

from ashiato.core.geometry import Point, point_of
from ashiato.core.search.algorithms import RANKINGS, search
from ashiato.core.search.events import EXHAUSTED, split_opening
from ashiato.core.tables import Row
from ashiato.maze.graph import Graph
from ashiato.maze.lessons.exam import ExamMove

ROUTES_HEAD = ("route", "moves", "cells")


def route_row(number: int, path: Sequence[Point]) -> Row:
    return number, len(path) - 1, " ".join(f"({x},{y})" for x, y in path)


def search_rows(graph: Graph, algorithm: str) -> Iterator[Row]:
    def point(cell: int | None) -> Row:
        return ("", "") if cell is None else point_of(graph, cell)

    is_in_units = graph.unit > 1 and algorithm in RANKINGS
    yield "step", "kind", "x", "y", "from_x", "from_y", "distance"
    _, events = split_opening(search(graph, algorithm))
    for number, event in enumerate(events, 1):
        cell = None if event.kind == EXHAUSTED else event.state
        length = round(event.cost / graph.unit, 6) if is_in_units else event.cost
        yield number, event.kind, *point(cell), *point(event.source), length


def exam_rows(moves: Iterable[ExamMove]) -> Iterator[Row]:
    yield "move", "kind", "x", "y", "stack", "route_found"
    routes = 0
    for number, move in enumerate(moves, 1):
        routes += move.found
        yield number, move.kind, *move.at, move.stack, routes if move.found else ""


def output_rows(lines: Iterable[str]) -> Iterator[Row]:
    yield "line", "printed"
    yield from enumerate(lines, 1)


def length_rows(histogram: dict[int, int]) -> list[Row]:
    return [("moves", "routes"), *histogram.items()]


def usage_rows(graph: Graph, usage: dict[int, int]) -> list[Row]:
    cells = ((*point_of(graph, cell), usage[cell]) for cell in sorted(usage))
    return [("x", "y", "routes"), *cells]
