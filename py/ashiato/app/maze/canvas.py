"""The sections that the maze's canvas paints over the board."""

from array import array
from collections.abc import Iterable, Sequence

from ashiato.app.player import Sections
from ashiato.maze.searches import NOWHERE

MOST_FIGURES = 4096
"""On a larger maze, cells are too small to write on."""


def cell_list(cells: Iterable[int]) -> bytes:
    """Cell numbers as the bytes of an Int32Array."""
    return array("i", cells).tobytes()


def overlay(
    legend: list[str],
    marks: bytes = b"",
    path: Iterable[int] = (),
    current: int = NOWHERE,
    touched: int = NOWHERE,
    *,
    detour: Iterable[int] = (),
    heat: bytes = b"",
    figures: Sequence[str] = (),
) -> Sections:
    """``current`` is the cell being examined, ``touched`` a neighbour that this step looks at.

    ``heat`` has a byte for each cell, and ``figures`` a short text.
    """
    return {
        "marks": marks,
        "path": cell_list(path),
        "detour": cell_list(detour),
        "heat": heat,
        "figures": figures,
        "focus": {"current": current, "touched": touched},
        "legend": legend,
    }


def cell_name(width: int, cell: int) -> str:
    y, x = divmod(cell, width)
    return f"({x},{y})"
