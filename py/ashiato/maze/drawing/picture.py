"""A maze as an SVG drawing.

It opens again by its shapes: see formats/svg/saved.py. One with more of them than a browser can
draw at once has its figures merged into rows, or is a bitmap, and carries its link instead.
"""

import re
from collections.abc import Sequence

from ashiato.core.display.svg import ACCENT, GREY, INK, MOST_TEXTS, PALE, PAPER, WASH, Svg
from ashiato.core.geometry import Point, point_of
from ashiato.core.jobs import Job, finish
from ashiato.maze.links import to_link
from ashiato.maze.model import BLOCKED, PLAIN, WALL_BELOW, WALL_RIGHT, Maze
from ashiato.maze.searching.notes import Notes

_LARGEST_DETAILED = 64
_LARGEST_WITH_A_THIN_ROUTE = 40
"""In a larger maze the route may draw a picture, which only a broad one shows."""
_MOST_CELLS_AS_SHAPES = 256 * 256
_MOST_GOALS_ON_A_BITMAP = 100
"""Each has a disc that hides the cells around it. More are only coloured."""
_LARGEST_LEGIBLE_THUMBNAIL = 8
_MOST_GOALS_ON_A_THUMBNAIL = 16
_ARROWS = ("↖↑↗", "← →", "↙↓↘")
_BLOCKED_RUN = re.compile(b"\0+")
_COSTLY_RUN = re.compile(b"[^\0\1]+")
_WALL_RUN = re.compile(b"\1+")


def maze_svg(
    maze: Maze, path: Sequence[Point] = (), exam_axes: bool = False, notes: Notes | None = None
) -> str:
    """The maze, with a route if one is given."""
    return finish(maze_svg_job(maze, path, exam_axes, notes))


def maze_svg_job(
    maze: Maze, path: Sequence[Point] = (), exam_axes: bool = False, notes: Notes | None = None
) -> Job[str]:
    svg, cells = _blank(maze), len(maze.costs)
    is_detailed = max(maze.width, maze.height) <= _LARGEST_DETAILED
    figures = cells - maze.costs.count(BLOCKED) - maze.costs.count(PLAIN) + len(maze.goals)
    is_too_much = cells > _MOST_CELLS_AS_SHAPES or figures > MOST_TEXTS
    is_bitmap = is_too_much and not (is_detailed or notes)
    if is_bitmap:
        yield from _draw_bitmap(svg, maze, path, _MOST_GOALS_ON_A_BITMAP)
    else:
        _draw_shapes(svg, maze, path, exam_axes, notes)
    yield None
    is_merged = svg.merge_crowded_texts()
    return svg.document(svg.carrying(to_link(maze)) if is_bitmap or is_merged else {})


def thumbnail_svg(maze: Maze) -> str:
    """Dozens are shown at once, so it has no figures that would be too small to read."""
    if max(maze.width, maze.height) <= _LARGEST_LEGIBLE_THUMBNAIL:
        return maze_svg(maze)
    svg = _blank(maze)
    if len(maze.goals) > _MOST_GOALS_ON_A_THUMBNAIL:
        finish(_draw_bitmap(svg, maze, (), _MOST_GOALS_ON_A_THUMBNAIL))
    else:
        svg.path(_runs(maze, _COSTLY_RUN), fill=PALE)
        svg.grid(maze.width, maze.height, GREY, 0.02)
        _draw_walls(svg, maze, is_detailed=True)
        _mark_ends(svg, maze, maze.goals)
    return str(svg)


def _blank(maze: Maze) -> Svg:
    side = max(maze.width, maze.height)
    margin = 1 if side <= _LARGEST_DETAILED else side / 50
    pixels = max(2, min(40, 1200 // side))
    return Svg(-margin, -margin, maze.width + 2 * margin, maze.height + 2 * margin, pixels)


def _draw_bitmap(svg: Svg, maze: Maze, path: Sequence[Point], most_goals: int) -> Job[None]:
    from ashiato.maze.drawing.overview import draw_overview

    yield from draw_overview(svg, maze, path, maze.goals)
    svg.path(_rim(maze), stroke=INK, width=0.3)
    _mark_ends(svg, maze, maze.goals if len(maze.goals) <= most_goals else ())


def _draw_shapes(
    svg: Svg, maze: Maze, path: Sequence[Point], exam_axes: bool, notes: Notes | None
) -> None:
    side = max(maze.width, maze.height)
    is_detailed = side <= _LARGEST_DETAILED
    svg.path(_runs(maze, _COSTLY_RUN), fill=PALE)
    if is_detailed:
        _draw_axes(svg, maze, exam_axes)
    _draw_walls(svg, maze, is_detailed)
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
    _mark_ends(svg, maze, maze.goals)
    if notes:
        _write_notes(svg, maze, notes)


def _draw_walls(svg: Svg, maze: Maze, is_detailed: bool) -> None:
    svg.path(_runs(maze, _BLOCKED_RUN), fill=INK)
    svg.path(_rim(maze) + _thin_walls(maze), stroke=INK, width=0.12 if is_detailed else 0.3)


def _rim(maze: Maze) -> str:
    return f"M0 0h{maze.width}v{maze.height}H0z"


def _mark_ends(svg: Svg, maze: Maze, goals: Sequence[Point]) -> None:
    radius = max(0.34, max(maze.width, maze.height) / 100)
    together = [goals] if len(goals) > MOST_TEXTS else [[goal] for goal in goals]
    starts = [("S", [maze.start])] if maze.start else []
    for letter, points in [*(("G", each) for each in together), *starts]:
        svg.path("".join(f"M{x}.5 {y}.5h0" for x, y in points), stroke=INK, width=2 * radius)
        for x, y in points:
            svg.text(x + 0.5, y + 0.5, letter, 1.4 * radius, PAPER)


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
