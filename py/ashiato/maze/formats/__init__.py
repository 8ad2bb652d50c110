"""Mazes in files. docs/formats.md describes each form."""

from collections.abc import Sequence

from ashiato.core.geometry import Point, Size
from ashiato.core.messages import Message
from ashiato.core.reading import Choice, Claim, Picture, Reading, as_source, share_in
from ashiato.core.settings import ON
from ashiato.core.text import Line, read_lines
from ashiato.maze.formats import characters, contest, ends, moving_ai, pixels, sheet, thin_walls
from ashiato.maze.model import Maze, has_thin_walls

INVERT = "invert"
"""The value of the choice that swaps walls and open cells."""


def parse_maze(source: str | bytes, *, size: Size | None = None, invert: bool = False) -> Maze:
    """Read a maze from text, or from the bytes of a text file or a PNG.

    With ``invert``, 0 in a table or light in a picture is a wall. Raises InputError, naming the
    place and the cause, if that is not a maze, or not one of the declared ``size`` (width, height).
    """
    return read_maze(source, size=size, invert=invert).puzzle


def read_maze(
    source: str | bytes | Picture,
    start: Point | None = None,
    goals: tuple[Point, ...] = (),
    size: Size | None = None,
    invert: bool = False,
) -> Reading[Maze]:
    """Read a maze. A start or goals given here replace the file's own."""
    source = as_source(source)
    stated: ends.Stated = {}
    if isinstance(source, Picture):
        form, drawing = "picture", pixels.read(source, invert)
    else:
        lines, stated = ends.take_stated(read_lines(source))
        rows, header = contest.take_header(lines)
        form, drawing = _read_text(rows, invert)
        if header:
            size = size or header.size
        if header and header.start and header.goal:
            stated = {"start": [header.start], "goal": [header.goal]} | stated

    found = (drawing.maze.width, drawing.maze.height)
    if size:
        contest.check_declared_size(size, found, len(drawing.maze.costs) - drawing.cut_off)
    if start is not None:
        stated["start"] = [start]
    if goals:
        stated["goal"] = list(goals)
    maze, notes = ends.place(drawing, stated)
    said = Message(f"maze.form.{form}", width=maze.width, height=maze.height)
    rules = {"diagonal": ON} if form == "moving_ai" else {}
    return Reading(maze, said, [*drawing.notes, *notes], _choices(form, invert), settings=rules)


def _read_text(lines: Sequence[Line], invert: bool) -> tuple[str, ends.Drawing]:
    if moving_ai.matches(lines):
        return "moving_ai", moving_ai.read(lines)
    if thin_walls.matches(lines):
        return "thin_walls", thin_walls.read(lines)
    if sheet.matches(lines):
        return "sheet", sheet.read(lines, invert)
    return "characters", characters.read(lines)


def _choices(form: str, invert: bool) -> list[Choice]:
    if form not in ("sheet", "picture"):
        return []
    return [
        Choice("", Message(f"maze.choice.{form}"), not invert),
        Choice(INVERT, Message(f"maze.choice.{form}_inverted"), invert),
    ]


def claim(sample: str) -> Claim:
    score = _likeness(sample)
    return Claim.SURE if score >= 1 else Claim.POSSIBLE if score >= 0.5 else Claim.NONE


def _likeness(sample: str) -> float:
    """How much the beginning of a text looks like a maze."""
    lines = read_lines(sample)
    if moving_ai.matches(lines) or thin_walls.matches(lines) or ends.has_statements(lines):
        return 2
    if sheet.matches(lines):
        return 1
    is_drawn = any(mark in sample for mark in characters.WALLS + characters.DOTS)
    return share_in(sample, characters.ALPHABET) * (
        1 if is_drawn or {"S", "G"} <= set(sample) else 0.5
    )


def format_maze(maze: Maze) -> str:
    """Text that ``parse_maze`` reads back as the same maze."""
    symbols, statements = ends.write(maze, characters.symbols(maze))
    return "".join(f"{line}\n" for line in [*draw(maze, symbols), *statements])


def draw(maze: Maze, symbols: list[str]) -> list[str]:
    """The lines of a picture of the maze, given a character for each cell."""
    return (thin_walls.write if has_thin_walls(maze) else characters.write)(maze, symbols)
