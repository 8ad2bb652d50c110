"""The sections that the maze's canvas paints over the board."""

from array import array
from collections.abc import Iterable

from ashiato.app.player import Sections
from ashiato.maze.searches import NOWHERE


def cell_list(cells: Iterable[int]) -> bytes:
    """Cell numbers as the bytes of an Int32Array."""
    return array("i", cells).tobytes()


def overlay(
    legend: list[str],
    marks: bytes = b"",
    path: Iterable[int] = (),
    current: int = NOWHERE,
    touched: int = NOWHERE,
) -> Sections:
    """``current`` is the cell being examined, ``touched`` a neighbour that this step looks at."""
    return {
        "marks": marks,
        "path": cell_list(path),
        "focus": {"current": current, "touched": touched},
        "legend": legend,
    }
