"""A maze in a notebook: the usual drawing or, where that would be megabytes, a bitmap.

That of ``overview`` keeps every cell, and so grows with the maze. This one has a fixed size.
"""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from ashiato.core.display.notebook import MOST_CHARACTERS, fitted
from ashiato.core.display.svg import ACCENT, INK, PAPER, Svg
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.maze.drawing.picture import maze_svg
from ashiato.maze.model import BLOCKED, PLAIN, WALL_BELOW, WALL_RIGHT, Maze, has_thin_walls

_LARGEST_DRAWN = 128
_PIXELS = 600
_MARGIN, _RADIUS = 14, 10
_MOST_LETTERED_GOALS = 100
_WALL, _COSTLY, _OPEN = 0x22, 0xDD, 0xFF
_GREY_STEP = 0x33
_GREYS = range(0, 256, _GREY_STEP)
"""Few greys make a small file."""


def notebook_svg(maze: Maze, path: Sequence[Point] = (), caption: Message | None = None) -> str:
    if max(maze.width, maze.height) <= _LARGEST_DRAWN:
        svg = fitted(maze_svg(maze, path), caption)
        if len(svg) <= MOST_CHARACTERS:
            return svg
    return fitted(_scaled_bitmap(maze, path), caption)


def _scaled_bitmap(maze: Maze, path: Sequence[Point]) -> str:
    scale = _PIXELS / max(maze.width, maze.height)
    width, height = (max(1, round(side * scale)) for side in (maze.width, maze.height))
    inset = 0.25 if has_thin_walls(maze) else 0.5  # Thin walls take half of each cell.

    def middle(point: Point) -> tuple[float, float]:
        return (point[0] + inset) * width / maze.width, (point[1] + inset) * height / maze.height

    greys = _cells(maze).resize((width, height), Image.Resampling.BOX)
    image = greys.point(lambda grey: round(grey / _GREY_STEP))
    image.putpalette(b"".join(bytes([grey] * 3) for grey in _GREYS) + bytes.fromhex(ACCENT[1:]))
    pen = ImageDraw.Draw(image)
    pen.line(list(map(middle, path)), fill=len(_GREYS), width=2)
    pen.point(list(map(middle, maze.goals[_MOST_LETTERED_GOALS:])), fill=0)
    file = io.BytesIO()
    image.save(file, "PNG")

    svg = Svg(-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN, pixels=1)
    svg.bitmap(0, 0, width, height, file.getvalue(), is_smooth=True)
    svg.path(f"M0 0h{width}v{height}H0z", stroke=INK, width=2)
    ends = [("G", goal) for goal in maze.goals[:_MOST_LETTERED_GOALS]]
    for letter, point in ends + ([("S", maze.start)] if maze.start else []):
        x, y = middle(point)
        svg.path(f"M{x:g} {y:g}h0", stroke=INK, width=2 * _RADIUS)
        svg.text(x, y, letter, 1.4 * _RADIUS, PAPER)
    return str(svg)


def _cells(maze: Maze) -> Image.Image:
    """A pixel for each cell, or four if there are thin walls to put between them."""
    shades = bytes({BLOCKED: _WALL, PLAIN: _OPEN}.get(cost, _COSTLY) for cost in range(256))
    cells = Image.frombytes("L", (maze.width, maze.height), maze.costs.translate(shades))
    if not has_thin_walls(maze):
        return cells
    doubled = cells.resize((2 * maze.width, 2 * maze.height), Image.Resampling.NEAREST)
    pixels, pitch = bytearray(doubled.tobytes()), doubled.width
    for cell, walls in enumerate(maze.walls):
        y, x = divmod(cell, maze.width)
        post = (2 * y + 1) * pitch + 2 * x + 1
        pixels[post] = _WALL
        if walls & WALL_RIGHT:
            pixels[post - pitch] = _WALL
        if walls & WALL_BELOW:
            pixels[post - 1] = _WALL
    return Image.frombytes("L", doubled.size, bytes(pixels))
