"""Mazes: read, generate, solve, trace, count and share them."""

from typing import TYPE_CHECKING

from ashiato.core.loading.exports import export_lazily

if TYPE_CHECKING:
    from ashiato.maze.drawing.clean import to_png, to_svg
    from ashiato.maze.formats import format_maze, parse_maze
    from ashiato.maze.generators import generate
    from ashiato.maze.lessons.c_program import trace_c
    from ashiato.maze.lessons.exam import ExamMove, trace_exam
    from ashiato.maze.links import from_link, to_link
    from ashiato.maze.model import Maze
    from ashiato.maze.routes import (
        RouteCount,
        count_routes,
        list_routes,
        random_route,
        route_lengths,
        routes_through,
    )
    from ashiato.maze.searching.distance_map import distances
    from ashiato.maze.searching.solving import Solution, solve
    from ashiato.maze.searching.steps import SearchStep, search_steps

__all__ = [
    "ExamMove",
    "Maze",
    "RouteCount",
    "SearchStep",
    "Solution",
    "count_routes",
    "distances",
    "format_maze",
    "from_link",
    "generate",
    "list_routes",
    "parse_maze",
    "random_route",
    "route_lengths",
    "routes_through",
    "search_steps",
    "solve",
    "to_link",
    "to_png",
    "to_svg",
    "trace_c",
    "trace_exam",
]

export_lazily(
    __name__,
    "model",
    "links",
    "searching.distance_map",
    "formats",
    "generators",
    "lessons.c_program",
    "lessons.exam",
    "routes",
    "searching.solving",
    "searching.steps",
    "drawing.clean",
)
