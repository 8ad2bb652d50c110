"""BOD, the diagram in a KIF or KI2 file: a kanji for each piece, with ``v`` before gote's."""

import re
from collections.abc import Sequence

from ashiato.core.errors import InputError
from ashiato.core.files import board_rows
from ashiato.core.files.text import Line, describe_character
from ashiato.silver.notations import kif
from ashiato.silver.notations.opening import SIDE
from ashiato.silver.positions import Position

# A diagram may be quoted in a program's comment, or in a mail.
_ROW = re.compile(r"[\s*#/>]*+\|(?P<squares>[^|]*+)\|\s*+[一二三四五六七八九]\s*+")
_SQUARE = re.compile(r"(?P<side>[vV^]?)(?P<name>[^\svV^])")
_PIECES = {"銀": "s", "王": "k", "玉": "k", **dict.fromkeys("歩香桂金角飛と杏圭全馬龍竜", "x")}


def matches(lines: Sequence[Line]) -> bool:
    return any(_ROW.fullmatch(line.text) for line in lines)


def read(lines: Sequence[Line]) -> Position:
    rows = [(line, match) for line in lines if (match := _ROW.fullmatch(line.text))]
    if len(rows) != SIDE:
        raise InputError("bod_rows", line=rows[0][0].number, count=len(rows))
    pieces = {}
    for y, (line, match) in enumerate(rows):
        squares = list(_SQUARE.finditer(match["squares"][:100]))
        for x, square in enumerate(squares):
            if piece := _PIECES.get(square["name"]):
                pieces[x, y] = piece if square["side"].lower() == "v" else piece.upper()
            elif square["name"] not in "・･.":
                place = board_rows.position(line, match.start("squares") + square.start("name"))
                raise InputError(
                    "bod_character", **place, character=describe_character(square["name"])
                )
        if len(squares) != SIDE:
            place = board_rows.position(line, match.start("squares"))
            raise InputError("rank_length", **place, rank=y + 1, length=len(squares), expected=SIDE)
    return Position("bod", pieces, not kif.says_gote_moves(lines), kif.has_moves(lines))
