"""The start and the goals of a maze in a file: marked, stated on a line, or inferred."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.files.text import Line
from ashiato.core.geometry import Point, cell_at, cells_at
from ashiato.core.messages import Message
from ashiato.maze.model import BLOCKED, PLAIN, Maze

_USUAL_START = (1, 1)
_OPEN_RUN = re.compile(b"[^%c]+" % BLOCKED)
_STATEMENT = re.compile(
    r"\s*(start|goal) +(?:none|(\d{1,9}) *, *(\d{1,9}))\s*", re.IGNORECASE | re.ASCII
)

Stated: TypeAlias = dict[str, list[Point]]
"""Points under "start" and "goal". A key that is present overrules the drawing."""


class Mark(NamedTuple):
    point: Point
    line: int
    column: int


class Drawing(NamedTuple):
    """What a form's reader found, before the ends are settled."""

    maze: Maze
    starts: Sequence[Mark] = ()
    goals: Sequence[Point] = ()
    gaps: Sequence[Point] = ()
    """The openings in the outer wall."""
    usual_start: Point | None = None
    """Where a maze of this form starts when nothing says so."""
    notes: Sequence[Message] = ()
    cut_off: int = 0
    """How many cells the file lacks at the ends of its rows."""


def in_outer_wall(drawing: Drawing, must_start: bool) -> Drawing:
    """Add what a wall of blocked cells around the maze says about its ends.

    Unless it ``must_start``, a maze whose usual start is blocked is left with none.
    """
    gaps = _find_gaps(drawing.maze)
    if gaps is None:
        return drawing
    is_open = drawing.maze.costs[cell_at(drawing.maze, _USUAL_START)] != BLOCKED
    return drawing._replace(gaps=gaps, usual_start=_USUAL_START if is_open or must_start else None)


def _find_gaps(maze: Maze) -> list[Point] | None:
    """One cell of each opening in the outer wall, or None if there is no outer wall."""
    right, bottom = maze.width - 1, maze.height - 1
    width, costs = maze.width, maze.costs
    sides: list[tuple[bytes, Callable[[int], Point]]] = [
        (costs[:width], lambda x: (x, 0)),
        (costs[::width], lambda y: (0, y)),
        (costs[right::width], lambda y: (right, y)),
        (costs[-width:], lambda x: (x, bottom)),
    ]
    rim = b"".join(side for side, _ in sides)
    has_open_corner = any(side[0] != BLOCKED or side[-1] != BLOCKED for side, _ in sides)
    if min(right, bottom) < 2 or has_open_corner or 2 * rim.count(BLOCKED) < len(rim):
        return None
    return [point(gap.start()) for side, point in sides for gap in _OPEN_RUN.finditer(side)]


def has_statements(lines: Sequence[Line]) -> bool:
    return any(_STATEMENT.fullmatch(line.text) for line in lines)


def take_stated(lines: Sequence[Line]) -> tuple[list[Line], Stated]:
    """Take out lines such as ``goal 3,4``."""
    others: list[Line] = []
    stated: Stated = {}
    for line in lines:
        if match := _STATEMENT.fullmatch(line.text):
            points = stated.setdefault(match[1].lower(), [])
            if match[2]:
                points.append((int(match[2]), int(match[3])))
            if len(stated.get("start", ())) > 1:
                raise InputError("two_starts", line=line.number, column=1)
        else:
            others.append(line)
    return others, stated


def place(drawing: Drawing, stated: Stated) -> tuple[Maze, list[Message]]:
    if len(drawing.starts) > 1 and "start" not in stated:
        raise InputError("two_starts", line=drawing.starts[1].line, column=drawing.starts[1].column)
    marked_starts = [mark.point for mark in drawing.starts]
    starts = stated.get("start", marked_starts)
    goals = stated.get("goal", list(drawing.goals))
    gaps = sorted(set(drawing.gaps) - {*marked_starts, *drawing.goals}, key=lambda gap: gap[::-1])
    notes = []

    # The gaps must be just enough for the ends that the drawing lacks, or they are only gaps.
    lacking = (not marked_starts) + (not drawing.goals)
    gaps_are_ends = len(gaps) == lacking or (len(gaps) == 2 and not marked_starts)
    if not starts and "start" not in stated:
        if gaps_are_ends:
            starts = gaps[:1]
            notes.append(_note("start_at_gap", starts[0]))
        elif drawing.usual_start:
            starts = [drawing.usual_start]
            notes.append(_note("start_as_usual", starts[0]))
    if not goals and "goal" not in stated and gaps_are_ends:
        goals = gaps[-1:]
        notes.append(_note("goal_at_gap", goals[0]))
    return replace(drawing.maze, start=starts[0] if starts else None, goals=tuple(goals)), notes


def _note(code: str, point: Point) -> Message:
    return Message(f"maze.read.{code}", x=point[0], y=point[1])


def write(maze: Maze, symbols: list[str]) -> tuple[list[str], list[str]]:
    """Mark the ends among the cells' symbols. Ends that a mark cannot show get lines instead."""
    symbols = symbols.copy()
    statements = []
    starts = [] if maze.start is None else [maze.start]
    for role, mark, points in (("start", "S", starts), ("goal", "G", maze.goals)):
        cells = cells_at(maze, points)
        if not cells:
            statements.append(f"{role} none")
        elif all(maze.costs[cell] == PLAIN and symbols[cell] != "S" for cell in cells):
            for cell in cells:
                symbols[cell] = mark
        else:
            statements += [f"{role} {x},{y}" for x, y in points]
    return symbols, statements


def as_drawing(maze: Maze) -> Drawing:
    starts = [Mark(maze.start, 1, 1)] if maze.start else []
    return Drawing(replace(maze, start=None, goals=()), starts, maze.goals)
