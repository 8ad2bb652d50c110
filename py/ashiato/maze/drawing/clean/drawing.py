"""Draws a clean picture, from the floor up."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import TypeVar

from ashiato.core.display.svg import ACCENT, GREY, PAPER
from ashiato.core.geometry import Point, point_of
from ashiato.core.jobs import Job
from ashiato.maze.drawing.clean.canvases import Canvas, Frame, Vectors
from ashiato.maze.drawing.clean.lattice import Lattice
from ashiato.maze.drawing.clean.outlines import Area, outlines
from ashiato.maze.drawing.clean.style import SHADED, Style
from ashiato.maze.links import to_link
from ashiato.maze.model import MAX_COST, PLAIN, Maze
from ashiato.maze.searching.solving import solve_job

C = TypeVar("C", bound=Canvas)

_BLACK, _SHADE = "#000", "#e8735a"
_HAIRLINE = 0.02
_MOST_CELLS_WITH_FIGURES = 64
_MOST_MARKED_GOALS = 100
_ARROW = (0, -0.42 + 0.3j, -0.42 + 0.1j, -0.9 + 0.1j, -0.9 - 0.1j, -0.42 - 0.1j, -0.42 - 0.3j)
"""It points to the right, and its tip is at 0."""


def clean_svg(maze: Maze, style: Style) -> Job[str]:
    return (yield from draw(maze, style, Vectors)).svg(to_link(maze))


def draw(maze: Maze, style: Style, new_canvas: type[C]) -> Job[C]:
    layout = Dimensions(maze, style)
    canvas = new_canvas(layout.frame())
    yield from _Drawing(maze, style, layout, canvas).draw()
    return canvas


class Dimensions:
    """Where everything goes. A square's middle is at half its numbers."""

    def __init__(self, maze: Maze, style: Style) -> None:
        self._style = style
        self.lattice = Lattice(maze, keeps_cells=style.grid or style.axes)
        self.ends = dict.fromkeys(maze.goals[:_MOST_MARKED_GOALS], "G")
        self.ends |= {maze.start: "S"} if maze.start else {}
        openable = () if style.ends == "letters" else self.ends
        self.gaps = {end: gap for end in openable if (gap := self.lattice.open_gap(end))}
        self.has_arrows = style.ends == "arrows" and bool(self.gaps)
        self.mark_size = max(1, self.lattice.width / 60, len(self.lattice.walls) / 60)
        """Arrows and labels keep up with a large maze."""

    def middle(self, point: Point) -> complex:
        return complex(*self.lattice.square_of(point)) / 2

    def frame(self) -> Frame:
        walls = self.lattice.walls
        columns = reduce(or_, walls)
        rows = [y for y, row in enumerate(walls) if row]
        if self._style.axes or not rows:
            low, high = 0j, complex(self.lattice.width - 1, len(walls) - 1) / 2
        else:
            low = complex((columns & -columns).bit_length() - 1, rows[0]) / 2
            high = complex(columns.bit_length() - 1, rows[-1]) / 2
        marks = 0.25 + self.has_arrows + 0.75 * self._style.axes
        margin = (marks * self.mark_size + self._style.wall / 2) * (1 + 1j)
        return Frame(low - margin, high - low + 2 * margin, self._style.width_mm)


class _Drawing:
    def __init__(self, maze: Maze, style: Style, layout: Dimensions, canvas: Canvas) -> None:
        self._maze, self._style, self._layout, self._canvas = maze, style, layout, canvas
        self._lattice = layout.lattice

    def draw(self) -> Job[None]:
        style = self._style
        path: Sequence[Point] = ()
        if style.solution:
            path = (yield from solve_job(self._maze, diagonal=style.diagonal)).path
        yield from self._tint_costs()
        if path and style.solution == SHADED:
            squares = map(self._lattice.square_of, path)
            yield from self._fill(self._lattice.area_round(squares), _SHADE, 0)
        if style.grid:
            yield from self._draw_grid()
        yield from self._fill(self._lattice.walls, _BLACK, style.wall)
        if path and style.solution != SHADED:
            self._draw_route(path)
        self._write_costs()
        if style.axes:
            self._label_axes()
        self._mark_ends()

    def _fill(self, area: Area, colour: str, thickness: float) -> Job[None]:
        """``thickness`` is that of the lattice's thin lines."""
        longest = max(self._lattice.width, len(area))
        edges = [line // 2 + thickness * (line % 2 - 0.5) for line in range(longest + 1)]
        found = yield from outlines(area)
        self._canvas.fill(
            [[complex(edges[x], edges[y]) for x, y in each] for each in found], colour
        )

    def _tint_costs(self) -> Job[None]:
        maze = self._maze
        for cost in range(PLAIN + 1, MAX_COST + 1):
            if cost in maze.costs:
                cells = (cell for cell, each in enumerate(maze.costs) if each == cost)
                squares = (self._lattice.square_of(point_of(maze, cell)) for cell in cells)
                grey = "#" + f"{255 - 12 * cost:02x}" * 3
                yield from self._fill(self._lattice.area_round(squares), grey, 0)

    def _write_costs(self) -> None:
        maze = self._maze
        if max(maze.width, maze.height) <= _MOST_CELLS_WITH_FIGURES:
            for cell, cost in enumerate(maze.costs):
                if cost > PLAIN:
                    place = self._layout.middle(point_of(maze, cell))
                    self._canvas.text(place, str(cost), 0.45, _BLACK)

    def _draw_grid(self) -> Job[None]:
        thin_columns = int("01" * self._lattice.width, 2)
        lines = [row & thin_columns if y % 2 else row for y, row in enumerate(self._lattice.floor)]
        yield from self._fill(lines, GREY, _HAIRLINE)

    def _draw_route(self, path: Sequence[Point]) -> None:
        places, gaps = list(map(self._layout.middle, path)), self._layout.gaps
        entrance, way_out = (
            [complex(*gaps[end].square) / 2] if end in gaps else [] for end in (path[0], path[-1])
        )
        places = [*entrance, *places, *way_out]
        steps = [after - before for before, after in pairwise(places)]
        turns = [
            place
            for place, step_in, step_out in zip(places[1:], steps, steps[1:], strict=False)
            if step_in != step_out
        ]
        self._canvas.line([places[0], *turns, places[-1]], ACCENT, 0.4 * (1 - self._style.wall))

    def _label_axes(self) -> None:
        size = self._layout.mark_size
        every = 1 if size == 1 else 5 * round(size / 2 + 0.01)
        away = -(0.5 + self._layout.has_arrows) * size
        for x in range(0, self._maze.width, every):
            self._canvas.text(complex(x + 0.5, away), str(x), 0.45 * size, _BLACK)
        for y in range(0, self._maze.height, every):
            self._canvas.text(complex(away, y + 0.5), str(y), 0.45 * size, _BLACK)

    def _mark_ends(self) -> None:
        """An end that no gap leads to keeps its letter."""
        size = self._layout.mark_size
        for end, letter in self._layout.ends.items():
            gap = self._layout.gaps.get(end)
            if gap is None:
                middle, width = self._layout.middle(end), 0.9 * (1 - self._style.wall)
                self._canvas.line([middle, middle], _BLACK, width)
                self._canvas.text(middle, letter, 0.7 * width, PAPER)
            elif self._style.ends == "arrows":
                outwards = complex(*gap.outwards)
                near = complex(*gap.square) / 2 + outwards * (self._style.wall / 2 + 0.1 * size)
                tip, heading = (
                    (near, -outwards) if letter == "S" else (near + 0.9 * size * outwards, outwards)
                )
                self._canvas.fill([[tip + size * heading * corner for corner in _ARROW]], _BLACK)
