"""A maze as an SVG drawing."""

import re
from collections.abc import Sequence

from ashiato.core.geometry import Point, point_of
from ashiato.core.svg import ACCENT, GREY, INK, PALE, PAPER, WASH, Svg
from ashiato.maze.model import PLAIN, WALL_BELOW, WALL_RIGHT, Maze
from ashiato.maze.notes import Notes

_LARGEST_DETAILED = 64
_LARGEST_WITH_A_THIN_ROUTE = 40
"""In a larger maze the route may draw a picture, which only a broad one shows."""
_ARROWS = ("↖↑↗", "← →", "↙↓↘")
_BLOCKED_RUN = re.compile(b"\0+")
_COSTLY_RUN = re.compile(b"[^\0\1]+")
_WALL_RUN = re.compile(b"\1+")


def maze_svg(
    maze: Maze, path: Sequence[Point] = (), exam_axes: bool = False, notes: Notes | None = None
) -> str:
    """The maze, with a route if one is given."""
    side = max(maze.width, maze.height)
    is_detailed = side <= _LARGEST_DETAILED
    margin = 1 if is_detailed else side / 50
    pixels = max(2, min(40, 1200 // side))
    svg = Svg(-margin, -margin, maze.width + 2 * margin, maze.height + 2 * margin, pixels)
    svg.path(_runs(maze, _COSTLY_RUN), fill=PALE)
    if is_detailed:
        _draw_axes(svg, maze, exam_axes)

    svg.path(_runs(maze, _BLOCKED_RUN), fill=INK)
    rim = f"M0 0h{maze.width}v{maze.height}H0z"
    svg.path(rim + _thin_walls(maze), stroke=INK, width=0.12 if is_detailed else 0.3)
    if path:
        svg.path(
            "M" + "L".join(f"{x}.5 {y}.5" for x, y in path),
            stroke=WASH if notes else ACCENT,
            width=0.25 if side <= _LARGEST_WITH_A_THIN_ROUTE and not notes else 0.6,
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
    if notes:
        _write_notes(svg, maze, notes)
    return str(svg)


def _draw_axes(svg: Svg, maze: Maze, exam_axes: bool) -> None:
    svg.grid(maze.width, maze.height, GREY, 0.02)
    for x in range(maze.width):
        svg.text(x + 0.5, maze.height + 0.45 if exam_axes else -0.45, str(x + exam_axes), 0.35)
    for y in range(maze.height):
        svg.text(-0.5, y + 0.5, str(maze.height - y if exam_axes else y), 0.35)
    if exam_axes:
        svg.text(maze.width + 0.4, maze.height + 0.45, "x", 0.35)
        svg.text(-0.5, -0.35, "y", 0.35)


def _write_notes(svg: Svg, maze: Maze, notes: Notes) -> None:
    ends = {maze.start, *maze.goals}
    for cell, figure in notes.middle.items():
        x, y = point = point_of(maze, cell)
        across, down, size = (0.85, 0.14, 0.22) if point in ends else (0.5, 0.5, 0.36)
        svg.text(x + across, y + down, figure, size)
    for figures, across in ((notes.left, 0.2), (notes.right, 0.8)):
        for cell, figure in figures.items():
            x, y = point_of(maze, cell)
            svg.text(x + across, y + 0.85, figure, 0.2)
    for cell, parent in notes.parents.items():
        (x, y), (to_x, to_y) = point_of(maze, cell), point_of(maze, parent)
        dx, dy = to_x - x, to_y - y
        aside = 0.45 * ((x, y) in ends)
        svg.text(x + 0.5 + aside * dx, y + 0.5 + aside * dy, _ARROWS[dy + 1][dx + 1], 0.5)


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
