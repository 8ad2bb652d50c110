"""A map of the Moving AI benchmarks. Its G and S are kinds of ground, not a goal and a start."""

import re
from collections.abc import Sequence

from ashiato.core import board_rows
from ashiato.core.errors import InputError
from ashiato.core.text import Line
from ashiato.maze.formats.contest import check_declared_size
from ashiato.maze.formats.ends import Drawing
from ashiato.maze.model import BLOCKED, PLAIN, Maze, check_size

_COSTS = {**dict.fromkeys(".GS", PLAIN), **dict.fromkeys("@OTW", BLOCKED)}
_SIDE = re.compile(r"(height|width)\s+(\d{1,9})", re.ASCII)


def matches(lines: Sequence[Line]) -> bool:
    return any(line.text.lower().split() == ["type", "octile"] for line in lines[:20])


def read(lines: Sequence[Line]) -> Drawing:
    filled = [line for line in lines if not board_rows.is_blank(line)]
    head = [line.text.strip().lower() for line in filled[:24]]
    sides = {match[1]: int(match[2]) for text in head if (match := _SIDE.fullmatch(text))}
    if len(sides) < 2 or "map" not in head:
        raise InputError("moving_ai_header", line=filled[0].number)
    declared = (sides["width"], sides["height"])
    check_size(*declared)

    rows = filled[head.index("map") + 1 :]
    rows = board_rows.trim_margins(rows) if rows else rows
    found = (max((len(row.text) for row in rows), default=0), len(rows))
    check_declared_size(declared, found, sum(len(row.text) for row in rows))
    board_rows.check_characters(rows, frozenset(_COSTS), "moving_ai_character")
    costs = "".join(row.text for row in rows).translate(str.maketrans(_COSTS)).encode("ascii")
    return Drawing(Maze(*declared, costs, bytes(len(costs))))
