"""Traces and lists of routes as tables, for the page and the command alike."""

from collections.abc import Iterable, Iterator, Sequence

from ashiato.core.geometry import Point, point_of
from ashiato.core.tables import Row
from ashiato.maze.graph import Graph
from ashiato.maze.lessons.exam import ExamMove
from ashiato.maze.searches import NOWHERE, PRIORITIES, STEP_NAMES, search

ROUTES_HEAD = ("route", "moves", "cells")


def route_row(number: int, path: Sequence[Point]) -> Row:
    return number, len(path) - 1, " ".join(f"({x},{y})" for x, y in path)


def search_rows(graph: Graph, algorithm: str) -> Iterator[Row]:
    def point(cell: int) -> Row:
        return ("", "") if cell == NOWHERE else point_of(graph, cell)

    is_in_units = graph.unit > 1 and algorithm in PRIORITIES
    yield "step", "kind", "x", "y", "from_x", "from_y", "distance"
    for number, (kind, cell, source, distance) in enumerate(search(graph, algorithm), 1):
        length = round(distance / graph.unit, 6) if is_in_units else distance
        yield number, STEP_NAMES[kind], *point(cell), *point(source), length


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
