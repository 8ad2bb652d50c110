"""A maze drawn with a character for each cell."""

import re
from collections.abc import Sequence
from itertools import groupby

from ashiato.core import grids
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, Size, cell_at
from ashiato.core.messages import Message
from ashiato.core.text import Line
from ashiato.maze.formats.ends import GOAL_MARKS, START_MARKS, Drawing, Mark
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
_TWO_NUMBERS = re.compile(r"\s*(\d{1,9})\s+(\d{1,9})\s*", re.ASCII)


def read(lines: Sequence[Line], size: Size | None) -> Drawing:
    lines, captions = grids.strip_captions(lines, ALPHABET, WALLS + DOTS)
    lines, header = _take_contest_header(lines)
    rows = _find_rows(lines)
    width, height = max(len(row.text) for row in rows), len(rows)
    if header:
        declared_height, declared_width = header[0][1]
        size = size or (declared_width, declared_height)
    if size:
        check_declared_size(size, (width, height), _cells_present(lines, rows, width))

    costs = "".join(row.text.ljust(width) for row in rows).translate(_TO_COST).encode("ascii")
    maze = Maze(width, height, costs, bytes(len(costs)))
    starts, goals = _find_marks(rows)
    if len(header) == 3:
        (line, (start_row, start_column)), (_, (goal_row, goal_column)) = header[1:]
        starts = [Mark((start_column - 1, start_row - 1), line.number, 1)]
        goals = [(goal_column - 1, goal_row - 1)]

    gaps = find_gaps(maze)
    notes = grids.caption_notes(captions)
    short = [row for row in rows if len(row.text) < width]
    notes += [Message("maze.read.short_row", line=row.number) for row in short[:1]]
    return Drawing(maze, starts, goals, gaps or (), None if gaps is None else (1, 1), notes)


def _cells_present(lines: Sequence[Line], rows: Sequence[Line], width: int) -> int:
    """Trailing spaces count here: they tell an open cell from a file that was cut off."""
    lengths = {line.number: len(line.text) for line in lines}
    return sum(min(lengths[row.number] - row.indent, width) for row in rows)


def check_declared_size(declared: Size, found: Size, cells: int) -> None:
    (declared_width, declared_height), (width, height) = declared, found
    needed = declared_width * declared_height
    if declared != found or cells < needed:
        raise InputError(
            "map_short" if cells < needed else "map_size",
            declared_width=declared_width,
            declared_height=declared_height,
            width=width,
            height=height,
            cells=cells,
            needed=needed,
        )


def _take_contest_header(
    lines: list[Line],
) -> tuple[list[Line], list[tuple[Line, tuple[int, int]]]]:
    """A line ``H W``, and perhaps a line ``row column`` each for the start and the goal."""
    trimmed = grids.trim_blank_lines(lines)
    header = []
    for line in trimmed[:3]:
        if not (match := _TWO_NUMBERS.fullmatch(line.text)):
            break
        header.append((line, (int(match[1]), int(match[2]))))
    if len(header) not in (1, 3) or len(trimmed) == len(header):
        return lines, []
    height, width = header[0][1]
    check_size(width, height)
    return trimmed[len(header) :], header


def _find_rows(lines: list[Line]) -> list[Line]:
    """Whether a space is a cell or just margin depends on the drawing."""
    lines = grids.single_spaced(lines)
    rows = grids.trim_blank_lines(lines)
    if not rows:
        raise InputError("empty")
    rows = grids.trim_margins(rows)
    has_dots = any(dot in row.text for row in rows for dot in DOTS)
    if _is_spaced_out(rows, has_dots):
        rows = [row._replace(text=row.text[::2]) for row in rows]
    elif not has_dots and not _has_corners(rows):
        # Spaces are the open cells and no wall encloses them, so the margins are cells too.
        rows = _rows_with_margins(lines)
    check_size(max(len(row.text) for row in rows), len(rows))
    grids.check_characters(rows, ALPHABET, "maze_character")
    if has_dots:
        grids.check_unbroken(rows)
        grids.check_rectangle(rows)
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
    filled = [line for line in lines if not grids.is_blank(line)]
    width = len(filled[0].text)
    if all(len(line.text) == width for line in filled):
        whole = [index for index, line in enumerate(lines) if len(line.text) == width]
        rows = lines[whole[0] : whole[-1] + 1]
        return [row._replace(text=row.text[:width]) for row in rows]
    return [row._replace(text=row.text.rstrip()) for row in grids.trim_blank_lines(lines)]


def _find_marks(rows: list[Line]) -> tuple[list[Mark], list[Point]]:
    starts, goals = [], []
    for y, row in enumerate(rows):
        for match in _END_MARK.finditer(row.text):
            x = match.start()
            if match[0] in START_MARKS:
                starts.append(Mark((x, y), **grids.position(row, x)))
            else:
                goals.append((x, y))
    return starts, goals


def find_gaps(maze: Maze) -> list[Point] | None:
    """One cell of each opening in the outer wall, or None if there is no outer wall."""
    right, bottom = maze.width - 1, maze.height - 1
    sides = [
        [(x, 0) for x in range(maze.width)],
        [(0, y) for y in range(maze.height)],
        [(right, y) for y in range(maze.height)],
        [(x, bottom) for x in range(maze.width)],
    ]

    def is_open(point: Point) -> bool:
        return maze.costs[cell_at(maze, point)] != BLOCKED

    rim = [point for side in sides for point in side]
    has_open_corner = any(is_open(side[0]) or is_open(side[-1]) for side in sides)
    if min(right, bottom) < 2 or has_open_corner or 2 * sum(map(is_open, rim)) > len(rim):
        return None
    return [next(run) for side in sides for is_gap, run in groupby(side, is_open) if is_gap]


def symbols(maze: Maze) -> list[str]:
    return ["#.23456789"[cost] for cost in maze.costs]


def write(maze: Maze, cells: list[str]) -> list[str]:
    return ["".join(cells[top : top + maze.width]) for top in range(0, len(cells), maze.width)]
