"""The first step of reading: from text to a grid of symbols, whatever they may mean."""

from collections.abc import Sequence

from ashiato.core.files.text import Line
from ashiato.maze.formats.decisions import Decisions
from ashiato.maze.formats.layouts import characters, tables
from ashiato.maze.formats.layouts.grid import Grid


def lay_out(lines: Sequence[Line], decisions: Decisions) -> Grid:
    return tables.read(lines) if tables.matches(lines) else characters.read(lines, decisions)
