"""A maze drawn with a character for each cell."""

import re
from collections.abc import Sequence

from ashiato.core import board_rows
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.core.text import Line
from ashiato.maze.formats.ends import GOAL_MARKS, START_MARKS, Drawing, Mark, in_outer_wall
from ashiato.maze.model import BLOCKED, PLAIN, Maze, check_size

WALLS = "#■█"
DOTS = ".□・"
COSTS = {
    **dict.fromkeys(WALLS, BLOCKED),
    **dict.fromkeys(" " + DOTS + START_MARKS + GOAL_MARKS, PLAIN),
    **{str(cost): cost for cost in range(1, 10)},
}
ALPHABET = frozenset(COSTS)

_TO_COST = {ord(character): cost for character, cost in COSTS.items()}
_END_MARK = re.compile(f"[{START_MARKS}{GOAL_MARKS}]")


def read(lines: Sequence[Line]) -> Drawing:
    lines, captions = board_rows.strip_captions(lines, ALPHABET, WALLS + DOTS)
    rows = _find_rows(lines)
    width, height = max(len(row.text) for row in rows), len(rows)
    costs = "".join(row.text.ljust(width) for row in rows).translate(_TO_COST).encode("ascii")
    maze = Maze(width, height, costs, bytes(len(costs)))

    notes = board_rows.caption_notes(captions)
    short = [row for row in rows if len(row.text) < width]
    notes += [Message("maze.read.short_row", line=row.number) for row in short[:1]]
    # Trailing spaces count here: they tell an open cell from a file that was cut off.
    lengths = {line.number: len(line.text) for line in lines}
    cut_off = sum(max(0, width + row.indent - lengths[row.number]) for row in short)
    starts, goals = _find_marks(rows)
    return in_outer_wall(
        Drawing(maze, starts, goals, notes=notes, cut_off=cut_off), must_start=True
    )


def _find_rows(lines: list[Line]) -> list[Line]:
    """Whether a space is a cell or just margin depends on the drawing."""
    lines = board_rows.single_spaced(lines)
    rows = board_rows.trim_blank_lines(lines)
    if not rows:
        raise InputError("empty")
    rows = board_rows.trim_margins(rows)
    has_dots = any(dot in row.text for row in rows for dot in DOTS)
    if _is_spaced_out(rows, has_dots):
        rows = [row._replace(text=row.text[::2]) for row in rows]
    elif not has_dots and not _has_corners(rows):
        # Spaces are the open cells and no wall encloses them, so the margins are cells too.
        rows = _rows_with_margins(lines)
    check_size(max(len(row.text) for row in rows), len(rows))
    board_rows.check_characters(rows, ALPHABET, "maze_character")
    if has_dots:
        board_rows.check_unbroken(rows)
        board_rows.check_rectangle(rows)
    return rows


def _is_spaced_out(rows: list[Line], has_dots: bool) -> bool:
    """Whether there is a space after every cell, as in ``S . # .``."""
    has_gaps = len(rows[0].text) > 1 and not any(row.text[1::2].strip() for row in rows)
    is_walled = len(rows) > 2 and len(rows[0].text) > 3 and not rows[0].text[::2].strip(WALLS)
    return has_gaps and (has_dots or is_walled)


def _has_corners(rows: list[Line]) -> bool:
    width = max(len(row.text) for row in rows)
    top, bottom = rows[0].text.ljust(width), rows[-1].text.ljust(width)
    return all(corner in WALLS for corner in (top[0], top[-1], bottom[0], bottom[-1]))


def _rows_with_margins(lines: list[Line]) -> list[Line]:
    filled = [line for line in lines if not board_rows.is_blank(line)]
    width = len(filled[0].text)
    if all(len(line.text) == width for line in filled):
        whole = [index for index, line in enumerate(lines) if len(line.text) == width]
        rows = lines[whole[0] : whole[-1] + 1]
        return [row._replace(text=row.text[:width]) for row in rows]
    return [row._replace(text=row.text.rstrip()) for row in board_rows.trim_blank_lines(lines)]


def _find_marks(rows: list[Line]) -> tuple[list[Mark], list[Point]]:
    starts, goals = [], []
    for y, row in enumerate(rows):
        # Nearly every row has no mark, and "in" learns that far sooner than a pattern does.
        has_mark = any(map(row.text.__contains__, START_MARKS + GOAL_MARKS))
        for match in _END_MARK.finditer(row.text) if has_mark else ():
            x = match.start()
            if match[0] in START_MARKS:
                starts.append(Mark((x, y), **board_rows.position(row, x)))
            else:
                goals.append((x, y))
    return starts, goals


def symbols(maze: Maze) -> list[str]:
    return ["#.23456789"[cost] for cost in maze.costs]


def write(maze: Maze, cells: list[str]) -> list[str]:
    return ["".join(cells[top : top + maze.width]) for top in range(0, len(cells), maze.width)]
