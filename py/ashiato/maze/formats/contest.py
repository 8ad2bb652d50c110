"""A declared size: a contest's first line ``H W``, perhaps with a line each for start and goal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core import board_rows
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, Size
from ashiato.core.text import Line
from ashiato.maze.model import check_size

_TWO_NUMBERS = re.compile(r"\s*(\d{1,9})\s+(\d{1,9})\s*", re.ASCII)
_MOST_TITLE_LINES = 3


class Header(NamedTuple):
    size: Size
    start: Point | None = None
    goal: Point | None = None


def take_header(lines: Sequence[Line]) -> tuple[Sequence[Line], Header | None]:
    """The lines without the header, and the header if there is one."""
    filled = [line for line in lines if not board_rows.is_blank(line)]
    titles = 0
    while titles < min(_MOST_TITLE_LINES, len(filled)) and _is_title(filled[titles].text):
        titles += 1
    pairs = []
    for line in filled[titles : titles + 4]:
        if not (match := _TWO_NUMBERS.fullmatch(line.text)):
            break
        pairs.append((int(match[1]), int(match[2])))

    # Rows two cells wide, of 0 and 1 with a space between, look just like these lines.
    rows_after = len(filled) - titles
    if not pairs or rows_after == 1 or (len(pairs) > 1 and max(pairs[0]) <= 1):
        return lines, None
    height, width = pairs[0]
    check_size(width, height)
    has_ends = len(pairs) >= 3 and (width != 2 or rows_after != height + 1)
    taken = filled[titles : titles + (3 if has_ends else 1)]
    ends = [(column - 1, row - 1) for row, column in pairs[1:3]] if has_ends else []
    return [line for line in lines if line not in taken], Header((width, height), *ends)


def _is_title(text: str) -> bool:
    return len({character for character in text[:200] if character.isalpha()} - set("SGEsge")) > 1


def check_declared_size(declared: Size, found: Size, cells: int) -> None:
    (declared_width, declared_height), (width, height) = declared, found
    needed = declared_width * declared_height
    if (declared_width, declared_height) != found or cells < needed:
        raise InputError(
            "map_short" if cells < needed else "map_size",
            declared_width=declared_width,
            declared_height=declared_height,
            width=width,
            height=height,
            cells=cells,
            needed=needed,
        )
