"""Mazes as text. docs/formats.md describes each form."""

from typing import NamedTuple

from ashiato.core.geometry import Point, Size
from ashiato.core.messages import Message
from ashiato.core.text import read_lines
from ashiato.maze.formats import characters, ends, thin_walls
from ashiato.maze.model import Maze, has_thin_walls


class Reading(NamedTuple):
    maze: Maze
    notes: list[Message]
    """What the reader had to infer, for the user to check."""


def parse_maze(source: str | bytes, *, size: Size | None = None) -> Maze:
    """Read a maze from text, or from the bytes of a text file.

    Raises InputError, naming the line and the cause, if that is not a maze, or not one of the
    declared ``size`` (width, height).
    """
    return read_maze(source, size=size).maze


def read_maze(
    source: str | bytes,
    start: Point | None = None,
    goals: tuple[Point, ...] = (),
    size: Size | None = None,
) -> Reading:
    """Read a maze. A start or goals given here replace the file's own."""
    lines, stated = ends.take_stated(read_lines(source))
    if start is not None:
        stated["start"] = [start]
    if goals:
        stated["goal"] = list(goals)
    form = thin_walls if thin_walls.matches(lines) else characters
    drawing = form.read(lines, size)
    maze, notes = ends.place(drawing, stated)
    return Reading(maze, [*drawing.notes, *notes])


def format_maze(maze: Maze) -> str:
    """Text that ``parse_maze`` reads back as the same maze."""
    symbols, statements = ends.write(maze, characters.symbols(maze))
    return "".join(f"{line}\n" for line in [*draw(maze, symbols), *statements])


def draw(maze: Maze, symbols: list[str]) -> list[str]:
    """The lines of a picture of the maze, given a character for each cell."""
    return (thin_walls.write if has_thin_walls(maze) else characters.write)(maze, symbols)
