"""Traces and lists of routes as tables, for the page and the command alike."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ashiato.core.files.tables import Row
from ashiato.core.geometry import Point, point_of
from ashiato.maze.graph import Graph
from ashiato.maze.searching.steps import step_values

if TYPE_CHECKING:
    from ashiato.maze.lessons.exam import ExamMove

ROUTES_HEAD = ("route", "moves", "cells")

_NO_CELL = ("", "")


def route_row(number: int, path: Sequence[Point]) -> Row:
    return number, len(path) - 1, " ".join(f"({x},{y})" for x, y in path)


def search_rows(graph: Graph, algorithm: str) -> Iterator[Row]:
    yield "step", "kind", "x", "y", "from_x", "from_y", "distance"
    for number, (kind, cell, source, distance) in enumerate(step_values(graph, algorithm), 1):
        yield number, kind, *(cell or _NO_CELL), *(source or _NO_CELL), distance


def exam_rows(moves: Iterable["ExamMove"]) -> Iterator[Row]:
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
