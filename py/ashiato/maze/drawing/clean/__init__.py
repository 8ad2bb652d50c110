"""A clean picture of a maze, fit to publish.

``lattice`` says where there is wall, ``outlines`` joins that into closed shapes, and ``drawing``
puts them on one of the ``canvases`` in the ``style`` that was asked for.
"""

from typing import Unpack

from ashiato.core.display.notebook import SvgText
from ashiato.core.jobs import finish
from ashiato.maze.drawing.clean.drawing import clean_svg, draw
from ashiato.maze.drawing.clean.style import Options, Style
from ashiato.maze.links import to_link
from ashiato.maze.model import Maze, check_is_maze


def to_svg(maze: Maze, **options: Unpack[Options]) -> SvgText:
    """The maze as an SVG drawing, whose walls are one path of closed outlines.

    ``ends`` is "arrows", "gaps" or "letters". ``wall`` is the share of a cell that a wall takes up,
    and ``width_mm`` the picture's width. ``solution`` is True for a line, or "shaded"; it may take
    ``diagonal`` moves. ``grid`` and ``axes`` add those.
    """
    check_is_maze(maze)
    return SvgText(finish(clean_svg(maze, Style(**options))))


def to_png(maze: Maze, **options: Unpack[Options]) -> bytes:
    """The same picture as ``to_svg``, as a PNG file of 300 dots to the inch."""
    from ashiato.maze.drawing.clean.raster import Raster

    check_is_maze(maze)
    return finish(draw(maze, Style(**options), Raster)).png(to_link(maze))
