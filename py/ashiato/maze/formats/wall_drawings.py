"""Other ways to draw thin walls, redrawn with posts for thin_walls.py to read."""

import re
from collections.abc import Sequence
from functools import cache
from math import gcd
from unicodedata import name

from ashiato.core.files import board_rows
from ashiato.core.files.text import Line

_BOX = re.compile("[─-╰╴-╿]")
_BOX_LINE = re.compile("[─-╰╴-╿]{2}|^\\s*[│┃║]")
_ROOF = re.compile(r"\s*[ .]?_[_ .]*")
_UNDER_A_ROOF = re.compile(r"[|_ .SGEsge]*\|[|_ .SGEsge]*")
_DASHES = re.compile(r" (-{1,3})(?: \1)+ *")
_ARMS = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R", "VERTICAL": "UD", "HORIZONTAL": "LR"}
_WIDEST_PITCH = 6


def with_posts(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines as they are, if they are drawn in none of these ways."""
    return _from_box_drawing(lines) or _from_underscores(lines) or _from_dashes(lines) or lines


@cache
def _arms(character: str) -> str:
    words = name(character).split() if _BOX.match(character) else []
    return "".join(_ARMS.get(word, "") for word in words)


def _has(character: str, arms: str) -> bool:
    return any(arm in _arms(character) for arm in arms)


def _from_box_drawing(lines: Sequence[Line]) -> list[Line]:
    """``┌─┬─┐``. Each line is a row of posts, or every other one is."""
    drawn = [
        index
        for index, line in enumerate(lines)
        if not line.text.isascii() and _BOX_LINE.search(line.text)
    ]
    if len(drawn) < 2:
        return []
    rows = board_rows.trim_margins(lines[drawn[0] : drawn[-1] + 1])
    width = max(len(row.text) for row in rows)
    rows = [row._replace(text=row.text.ljust(width)) for row in rows]
    pitch = gcd(*{x for row in rows for x, each in enumerate(row.text) if _has(each, "UD")})
    if not 2 <= pitch <= _WIDEST_PITCH:
        return []

    def posts(row: Line) -> Line:
        spans = (row.text[left + 1 : left + pitch] for left in range(0, width - 1, pitch))
        return row._replace(
            text="+" + "".join(re.sub("[^- ]", " ", _BOX.sub("-", span)) + "+" for span in spans)
        )

    def cells(row: Line, arms: str) -> Line:
        return row._replace(
            text=_BOX.sub(lambda found: "|" if _has(found[0], arms) else " ", row.text)
        )

    has_cell_rows = len(rows) % 2 and not any(
        _has(each, "LR") for row in rows[1::2] for each in row.text
    )
    # Half a bar hangs from a post, so a line that has one is a row of posts.
    if has_cell_rows and not any(
        _arms(each) in ("U", "D") for row in rows[1::2] for each in row.text
    ):
        return [cells(row, "UD") if y % 2 else posts(row) for y, row in enumerate(rows)]
    return [line for row in rows for line in (posts(row), cells(row, "D"))][:-1]


def _from_underscores(lines: Sequence[Line]) -> list[Line]:
    """``|_ _|``. A line is a row of cells, each with its floor."""
    first = next(
        (index for index, line in enumerate(lines[:20]) if _ROOF.fullmatch(line.text)), None
    )
    if first is None:
        return []
    rows = [lines[first]]
    for line in lines[first + 1 :]:
        if not _UNDER_A_ROOF.fullmatch(line.text.rstrip()):
            break
        rows.append(line)
    bars = {x for row in rows for x, each in enumerate(row.text) if each == "|"}
    left, right = min(bars, default=0), max(bars, default=0)
    pitch = gcd(*(x - left for x in bars))
    # With no bar inside, the cells are as narrow as they can be.
    pitch = 2 if len(bars) == 2 and pitch % 2 == 0 else pitch
    if not 2 <= pitch <= _WIDEST_PITCH:
        return []
    redrawn = []
    for row in rows:
        text = row.text.ljust(right + 1)[left : right + 1]
        spans = [text[x + 1 : x + pitch] for x in range(0, len(text) - 1, pitch)]
        redrawn.append(row._replace(text=re.sub("[_.]", " ", text)))
        floors = (("-" if "_" in span else " ") * len(span) + "+" for span in spans)
        redrawn.append(row._replace(text="+" + "".join(floors)))
    return redrawn[1:]


def _from_dashes(lines: Sequence[Line]) -> list[Line]:
    """`` -- --`` above ``|  |  |``: all but the posts."""
    roof = _DASHES.fullmatch(lines[0].text) if len(lines) > 2 else None
    if not roof or not lines[1].text.startswith("|"):
        return []
    pitch, width = len(roof[1]) + 1, len(lines[0].text.rstrip()) + 1
    redrawn = []
    for y, line in enumerate(board_rows.trim_blank_lines(lines)):
        text = line.text.ljust(width)
        spans = (text[x + 1 : x + pitch] + "+" for x in range(0, width - 1, pitch))
        redrawn.append(line if y % 2 else line._replace(text="+" + "".join(spans)))
    return redrawn
