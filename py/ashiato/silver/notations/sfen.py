"""SFEN, alone or in an address: ranks split by slashes, with a number for each run of empties."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from ashiato.core.errors import InputError
from ashiato.core.files import board_rows
from ashiato.core.files.text import Line, describe_character
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.silver.model import check_size
from ashiato.silver.positions import Position

_WITH_TURN = re.compile(
    r"(?<!\S)(?P<board>[^\s/]*+(?:/[^\s/_]*+){2,}+)[ _]+(?P<turn>[bw])(?![^\s_?#])"
)
_ALONE = re.compile(
    r"\s*+(?:(?:position )?sfen )?(?P<board>(?:[1-9+PLNSGBRKplnsgbrk]{1,18}/){8}[1-9+A-Za-z]++)\s*+"
)
_RANK = re.compile(r"(?:\d|\+?[plnsgbrk])+", re.IGNORECASE | re.ASCII)
_SQUARES = re.compile(r"(?P<empty>[0-9]{1,9})|(?P<piece>\+?[plnsgbrkPLNSGBRK])|.")


def matches(lines: Sequence[Line]) -> bool:
    return any(_match(line.text) for line in lines)


def read(lines: Sequence[Line]) -> Position:
    (line, match), *others = ((line, match) for line in lines if (match := _match(line.text)))
    ranks = _split_ranks(line, match)
    check_size(1, len(ranks))
    rows = [_read_rank(rank, len(ranks)) for rank in ranks]
    width = board_rows.commonest([len(row) for row in rows])
    pieces: dict[Point, str] = {}
    for y, (rank, row) in enumerate(zip(ranks, rows, strict=True)):
        if len(row) != width:
            place = board_rows.position(rank, 0)
            raise InputError("rank_length", **place, rank=y + 1, length=len(row), expected=width)
        pieces |= {(x, y): piece for x, piece in enumerate(row) if piece}
    return Position(
        "sfen",
        pieces,
        is_sente_to_move=match.groupdict().get("turn") != "w",
        has_moves="moves" in match.string[match.end() :],
        width=width,
        height=len(rows),
        notes=[Message("silver.read.first")] if others else [],
    )


def _match(text: str) -> re.Match[str] | None:
    if "/" not in text:
        return None
    is_address = "://" in text
    text = unquote(text) if is_address else text
    # An address writes its spaces as underscores, but a lone one is a sliding puzzle's blank.
    if (is_address or text.count("_") != 1 or " " in text) and (match := _WITH_TURN.search(text)):
        return match
    alone = _ALONE.fullmatch(text)
    return alone if alone and "s" in alone["board"].lower() else None


def _split_ranks(line: Line, match: re.Match[str]) -> list[Line]:
    ranks: list[Line] = []
    start, is_address = line.indent + match.start("board"), "://" in match["board"]
    for text in match["board"].split("/"):
        is_path = is_address and not ranks and not _RANK.fullmatch(text)
        if not is_path:
            ranks.append(Line(line.number, text, start))
        start += len(text) + 1
    return ranks


def _read_rank(rank: Line, height: int) -> list[str]:
    """The piece on each square, or ""."""
    row: list[str] = []
    for square in _SQUARES.finditer(rank.text):
        if not square["piece"] and not square["empty"]:
            place = board_rows.position(rank, square.start())
            raise InputError("sfen_character", **place, character=describe_character(square[0]))
        count = int(square["empty"] or 1)
        check_size(max(len(row) + count, 1), height)
        row += [square["piece"] or ""] * count
    return row
