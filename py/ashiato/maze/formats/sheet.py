"""A maze of 0 and 1: cells from a spreadsheet, rows of digits, or a list of lists."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core import board_rows
from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_MAZE_SIDE
from ashiato.core.messages import Message
from ashiato.core.text import Line
from ashiato.maze.formats.characters import COSTS, DOTS, WALLS
from ashiato.maze.formats.ends import GOAL_MARKS, START_MARKS, Drawing, Mark, in_outer_wall
from ashiato.maze.model import BLOCKED, PLAIN, Maze, check_size

_LIST = re.compile(r"[\[{]([^\[\]{}]*+)[\]}]")
_LIST_OF_LISTS = re.compile(r"[\[{]\s*+[\[{]")
_TWO_CELLS = re.compile(r"(?:^|[,;\t\[]) *+\"?[01SG#]\"? *+[,;\t]|[,;\t] *+\"?[01SG#]\"? *+$")
_DIGITS_ONLY = re.compile(r"(?:[01](?:\.0++(?:e\+00)?)?|[SGEsge \t])*+")
_WHOLE_NUMBER = re.compile(r"(\d)\.0*(?:e\+?0+)?")
_SAMPLE_LINES = 40
_MOST_CAPTIONS = 20


class _Cell(NamedTuple):
    text: str
    line: int
    column: int


def matches(lines: Sequence[Line]) -> bool:
    sample = [line.text.strip(" ") for line in lines if not board_rows.is_blank(line)][
        :_SAMPLE_LINES
    ]
    if _LIST_OF_LISTS.search("".join(text[:200] for text in sample)):
        return True
    is_drawn = any(mark in text for text in sample for mark in WALLS + DOTS)
    rows = sum(
        bool(_TWO_CELLS.search(text.strip() if is_drawn else text))
        or (_DIGITS_ONLY.fullmatch(text) is not None and ("0" in text or "1" in text))
        for text in sample
    )
    return 2 * rows >= max(len(sample), 1)


def read(lines: Sequence[Line], invert: bool) -> Drawing:
    lines = [line for line in lines if line.text.strip(" ")]
    rows, captions = _without_captions(_split(lines))
    found = (max(map(len, rows), default=0), len(rows))
    rows = _as_rectangle(rows)
    values = {
        **COSTS,
        "": PLAIN,
        "0": BLOCKED if invert else PLAIN,
        "1": PLAIN if invert else BLOCKED,
    }
    if invert and not _has_zeros(rows):
        values[""] = BLOCKED

    costs = bytearray()
    starts, goals = [], []
    for y, row in enumerate(rows):
        for x, (text, line, column) in enumerate(row):
            if text not in values:
                raise InputError("sheet_cell", line=line, column=column, cell=text[:20])
            costs.append(values[text])
            if text and text in START_MARKS:
                starts.append(Mark((x, y), line, column))
            elif text and text in GOAL_MARKS:
                goals.append((x, y))
    maze = Maze(len(rows[0]), len(rows), bytes(costs), bytes(len(costs)))
    notes = board_rows.caption_notes([Line(row[0].line, "") for row in captions])
    if found != (maze.width, maze.height):
        notes.append(Message("maze.read.padding"))
    return in_outer_wall(Drawing(maze, starts, goals, notes=notes), must_start=False)


def _split(lines: Sequence[Line]) -> list[list[_Cell]]:
    text = "\n".join(line.text for line in lines)
    if _LIST_OF_LISTS.search(text):
        return _split_lists(lines, text)
    # A title may hold a comma of its own, so go by what most lines do.
    is_delimited = 2 * sum(bool(board_rows.CELL_END.search(line.text)) for line in lines) > len(
        lines
    )
    is_spaced = 2 * sum(" " in line.text.strip() for line in lines) > len(lines)
    pattern = r"(?:^|(?<=[,;\t]))[^,;\t]*" if is_delimited else r"\S+" if is_spaced else r"\S"
    _refuse_if_too_large(lines, pattern)
    return [cells for line in lines if (cells := _cells(pattern, line.text, line.number, 0))]


def _refuse_if_too_large(lines: Sequence[Line], pattern: str) -> None:
    """Judged by the number of lines and by one of them, before a million cells are made."""
    filled = [line.text for line in lines if line.text.strip(" ,;\t")]
    middle = filled[len(filled) // 2] if filled else ""
    width = sum(bool(cell[0].strip()) for cell in re.finditer(pattern, middle))
    if width > MAX_MAZE_SIDE or len(filled) > MAX_MAZE_SIDE + _MOST_CAPTIONS:
        check_size(max(width, 1), len(filled))


def _split_lists(lines: Sequence[Line], text: str) -> list[list[_Cell]]:
    rows = []
    index = line_start = position = 0
    for match in _LIST.finditer(text):
        if newlines := text.count("\n", position, match.start()):
            index += newlines
            line_start = text.rfind("\n", 0, match.start()) + 1
        position = match.start()
        if cells := _cells(r"[^,\s]+", match[1], lines[index].number, match.start(1) - line_start):
            rows.append(cells)
            check_size(len(cells), len(rows))
    return rows


def _cells(pattern: str, text: str, line: int, offset: int) -> list[_Cell]:
    cells = []
    for match in re.finditer(pattern, text):
        value = match[0].strip(" \"'")
        number = _WHOLE_NUMBER.fullmatch(value) if len(value) > 1 else None
        cells.append(_Cell(number[1] if number else value, line, offset + match.start() + 1))
        if len(cells) % 2048 == 0:
            check_size(len(cells), 1)  # Far past the limit, even allowing for padding.
    return cells


def _without_captions(rows: list[list[_Cell]]) -> tuple[list[list[_Cell]], list[list[_Cell]]]:
    def is_caption(row: list[_Cell]) -> bool:
        filled = [cell.text for cell in row if cell.text]
        return 2 * sum(text not in COSTS and text != "0" for text in filled) > len(filled)

    body = [
        index for index, row in enumerate(rows) if not is_caption(row) and any(c.text for c in row)
    ]
    if not body:
        return rows, []
    outside = [
        index
        for index, row in enumerate(rows)
        if is_caption(row) and not body[0] < index < body[-1]
    ]
    top = max((index + 1 for index in outside if index < body[0]), default=0)
    bottom = min((index for index in outside if index > body[-1]), default=len(rows))
    return rows[top:bottom], [rows[index] for index in outside]


def _has_zeros(rows: list[list[_Cell]]) -> bool:
    return any(cell.text == "0" for row in rows for cell in row)


def _as_rectangle(rows: list[list[_Cell]]) -> list[list[_Cell]]:
    """Where open cells are written as 0, empty rows and columns are only padding."""
    has_zeros = _has_zeros(rows)
    if has_zeros:
        rows = [row for row in rows if any(cell.text for cell in row)]
        used = [x for row in rows for x, cell in enumerate(row) if cell.text]
        columns = slice(min(used), max(used) + 1)
        rows = [row[columns] for row in rows]
    if not rows:
        raise InputError("empty")
    width = max(map(len, rows))
    check_size(width, len(rows))
    if has_zeros:
        board_rows.check_rectangle(
            [Line(row[0].line, "." * len(row)) for row in rows], "ragged_cells"
        )
    return [row + [_Cell("", row[0].line, 0)] * (width - len(row)) for row in rows]
