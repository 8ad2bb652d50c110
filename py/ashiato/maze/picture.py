"""A maze as an SVG drawing."""

import re
from collections.abc import Sequence

from ashiato.core.geometry import Point, point_of
from ashiato.core.svg import ACCENT, GREY, INK, PALE, PAPER, Svg
from ashiato.maze.model import PLAIN, WALL_BELOW, WALL_RIGHT, Maze

_LARGEST_DETAILED = 64
_BLOCKED_RUN = re.compile(b"\0+")
_COSTLY_RUN = re.compile(b"[^\0\1]+")
_WALL_RUN = re.compile(b"\1+")


def maze_svg(maze: Maze, path: Sequence[Point] = (), exam_axes: bool = False) -> str:
    """The maze, with a route if one is given."""
    side = max(maze.width, maze.height)
    is_detailed = side <= _LARGEST_DETAILED
    margin = 1 if is_detailed else side / 50
    pixels = max(2, min(40, 1200 // side))
    svg = Svg(-margin, -margin, maze.width + 2 * margin, maze.height + 2 * margin, pixels)
    svg.path(_runs(maze, _COSTLY_RUN), fill=PALE)
    if is_detailed:
        svg.grid(maze.width, maze.height, GREY, 0.02)
        for x in range(maze.width):
            svg.text(x + 0.5, maze.height + 0.45 if exam_axes else -0.45, str(x + exam_axes), 0.35)
        for y in range(maze.height):
            svg.text(-0.5, y + 0.5, str(maze.height - y if exam_axes else y), 0.35)
    if is_detailed and exam_axes:
        svg.text(maze.width + 0.4, maze.height + 0.45, "x", 0.35)
        svg.text(-0.5, -0.35, "y", 0.35)

    svg.path(_runs(maze, _BLOCKED_RUN), fill=INK)
    rim = f"M0 0h{maze.width}v{maze.height}H0z"
    svg.path(rim + _thin_walls(maze), stroke=INK, width=0.12 if is_detailed else 0.3)
    if path:
        svg.path(
            "M" + "L".join(f"{x}.5 {y}.5" for x, y in path),
            stroke=ACCENT,
            width=0.25 if is_detailed else 0.6,
        )
    for cell, cost in enumerate(maze.costs):
        if cost > PLAIN:
            x, y = point_of(maze, cell)
            svg.text(x + 0.2, y + 0.22, str(cost), 0.36)

    radius = max(0.34, side / 100)
    for letter, points in (("G", maze.goals), ("S", [maze.start] if maze.start else [])):
        for x, y in points:
            svg.path(f"M{x}.5 {y}.5h0", stroke=INK, width=2 * radius)
            svg.text(x + 0.5, y + 0.5, letter, 1.4 * radius, PAPER)
    return str(svg)


def _runs(maze: Maze, cells: re.Pattern[bytes]) -> str:
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y in range(maze.height)
        for run in cells.finditer(maze.costs[y * maze.width : (y + 1) * maze.width])
    )


def _thin_walls(maze: Maze) -> str:
    right, below = (
        maze.walls.translate(bytes(bool(walls & side) for walls in range(256)))
        for side in (WALL_RIGHT, WALL_BELOW)
    )
    lines = []
    for y in range(maze.height):
        runs = _WALL_RUN.finditer(below[y * maze.width : (y + 1) * maze.width])
        lines += [f"M{run.start()} {y + 1}h{len(run[0])}" for run in runs]
    for x in range(maze.width):
        runs = _WALL_RUN.finditer(right[x :: maze.width])
        lines += [f"M{x + 1} {run.start()}v{len(run[0])}" for run in runs]
    return "".join(lines)
