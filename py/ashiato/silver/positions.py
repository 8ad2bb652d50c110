"""Real shogi positions, in SFEN or BOD, and the puzzle that one of their silvers makes."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ashiato.core import board_rows
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.core.reading import Choice, Reading
from ashiato.core.text import Line, describe_character, half_width
from ashiato.silver.model import Board, check_size, rank_name

_SFEN_WITH_TURN = re.compile(
    r"(?<!\S)(?P<board>[^\s/]*+(?:/[^\s/_]*+){2,}+)[ _]+(?P<turn>[bw])(?![^\s_?#])"
)
_SFEN_ALONE = re.compile(
    r"\s*+(?:(?:position )?sfen )?(?P<board>(?:[1-9+PLNSGBRKplnsgbrk]{1,18}/){8}[1-9+A-Za-z]++)\s*+"
)
_SFEN_RANK = re.compile(r"(?:\d|\+?[plnsgbrk])+", re.IGNORECASE | re.ASCII)
_SFEN_SQUARES = re.compile(r"(?P<empty>[0-9]{1,9})|(?P<piece>\+?[plnsgbrkPLNSGBRK])|.")
_BOD_ROW = re.compile(r"\s*+\|(?P<squares>[^|]*+)\|\s*+[一二三四五六七八九]\s*+")
_BOD_SQUARE = re.compile(r"(?P<side>[vV^]?)(?P<name>[^\svV^])")
_BOD_PIECES = {"銀": "s", "王": "k", "玉": "k", **dict.fromkeys("歩香桂金角飛と杏圭全馬龍竜", "x")}
_BOD_SIDE = 9


class Position(NamedTuple):
    form: str
    width: int
    height: int
    pieces: dict[Point, str]
    """As in SFEN: upper case is sente's, "S" a silver, "K" a king."""
    is_sente_to_move: bool
    has_moves: bool
    """Whether the file goes on to play moves from this position."""


def find_position(lines: Sequence[Line]) -> Position | None:
    if rows := [(line, match) for line in lines if (match := _BOD_ROW.fullmatch(line.text))]:
        return _read_bod(rows, lines)
    for line in lines:
        if match := _match_sfen(line.text):
            return _read_sfen(line, match)
    return None


def holds_position(lines: Sequence[Line]) -> bool:
    return any(_BOD_ROW.fullmatch(line.text) or _match_sfen(line.text) for line in lines)


def _match_sfen(text: str) -> re.Match[str] | None:
    if "/" not in text:
        return None
    text = unquote(text) if "://" in text else text
    alone = _SFEN_ALONE.fullmatch(text)
    return _SFEN_WITH_TURN.search(text) or (
        alone if alone and re.search("[Ss]", alone["board"]) else None
    )


def _read_sfen(line: Line, match: re.Match[str]) -> Position:
    ranks = match["board"].split("/")
    start = match.start("board")
    if "://" in match["board"]:
        while ranks and not _SFEN_RANK.fullmatch(ranks[0]):
            start += len(ranks.pop(0)) + 1
    check_size(1, len(ranks))

    pieces, lengths = {}, []
    for y, rank in enumerate(ranks):
        x = 0
        for square in _SFEN_SQUARES.finditer(rank):
            if square["piece"]:
                pieces[x, y] = square["piece"]
            elif not square["empty"]:
                place = board_rows.position(line, start + square.start())
                raise InputError("sfen_character", **place, character=describe_character(square[0]))
            x += int(square["empty"] or 1)
            check_size(max(x, 1), len(ranks))
        lengths.append((x, start))
        start += len(rank) + 1
    width = board_rows.commonest([length for length, _ in lengths])
    for rank_number, (length, index) in enumerate(lengths, 1):
        if length != width:
            place = board_rows.position(line, index)
            raise InputError(
                "rank_length", **place, rank=rank_number, length=length, expected=width
            )
    turn = match.groupdict().get("turn", "b")
    return Position(
        "sfen", width, len(ranks), pieces, turn == "b", "moves" in match.string[match.end() :]
    )


def _read_bod(rows: list[tuple[Line, re.Match[str]]], lines: Sequence[Line]) -> Position:
    if len(rows) != _BOD_SIDE:
        raise InputError("bod_rows", line=rows[0][0].number, count=len(rows))
    pieces = {}
    for y, (line, match) in enumerate(rows):
        squares = list(_BOD_SQUARE.finditer(match["squares"][:100]))
        for x, square in enumerate(squares):
            if piece := _BOD_PIECES.get(square["name"]):
                pieces[x, y] = piece if square["side"].lower() == "v" else piece.upper()
            elif square["name"] not in "・･.":
                place = board_rows.position(line, match.start("squares") + square.start("name"))
                raise InputError(
                    "bod_character", **place, character=describe_character(square["name"])
                )
        if len(squares) != _BOD_SIDE:
            place = board_rows.position(line, match.start("squares"))
            raise InputError(
                "rank_length", **place, rank=y + 1, length=len(squares), expected=_BOD_SIDE
            )
    texts = [line.text.strip() for line in lines]
    is_gote = any(text.startswith(("後手番", "上手番")) for text in texts)
    has_moves = any(re.match(r"1\s+\d[一二三四五六七八九]", text) for text in texts)
    return Position("bod", _BOD_SIDE, _BOD_SIDE, pieces, not is_gote, has_moves)


def read_position(position: Position, walker: str = "") -> Reading[Board]:
    """``walker`` is a silver's square, such as "7i", "79" or "7九". By default, the mover's."""
    silvers = [point for point, piece in position.pieces.items() if piece in ("S", "s")]
    if not silvers:
        raise InputError("position_no_silver")
    movers = [
        point for point in silvers if position.pieces[point].isupper() == position.is_sente_to_move
    ]
    names = ", ".join(_spellings(position, point)[0] for point in silvers)
    named = [
        point for point in silvers if half_width(walker).lower() in _spellings(position, point)
    ]
    if walker and not named:
        raise InputError("no_such_silver", walker=walker, choices=names)
    candidates = named or movers or silvers
    chosen = candidates[0]

    notes = [Message("silver.read.position", silver=_label(position, chosen))]
    if position.pieces[chosen].islower():
        notes.append(Message("silver.read.turned"))
    if position.has_moves:
        notes.append(Message("silver.read.moves"))
    choices = [
        Choice(_spellings(position, point)[0], _label(position, point), point == chosen)
        for point in silvers
    ]
    return Reading(
        _as_board(position, chosen),
        Message(f"silver.form.{position.form}"),
        notes,
        choices if len(choices) > 1 else [],
        InputError("which_silver", choices=names) if len(candidates) > 1 else None,
    )


def _as_board(position: Position, walker: Point) -> Board:
    """The walker's side are friends. Of the others, all but the king are captured in passing."""
    is_sente = position.pieces[walker].isupper()

    def facing_up(point: Point) -> Point:
        x, y = point
        return point if is_sente else (position.width - 1 - x, position.height - 1 - y)

    pieces = position.pieces.items()
    friends = {
        facing_up(point)
        for point, piece in pieces
        if piece.isupper() == is_sente and point != walker
    }
    kings = [facing_up(point) for point, piece in pieces if piece == ("k" if is_sente else "K")]
    if len(kings) > 1:
        raise InputError("position_two_kings")
    king = kings[0] if kings else None
    return Board(position.width, position.height, facing_up(walker), king, frozenset(friends))


def _spellings(position: Position, point: Point) -> list[str]:
    file, y = position.width - point[0], point[1]
    return [f"{file}{rank}" for rank in (rank_name(y).text("en"), y + 1, rank_name(y).text("ja"))]


def _label(position: Position, point: Point) -> Message:
    side = "sente" if position.pieces[point].isupper() else "gote"
    return Message(
        f"silver.silver_of_{side}", file=position.width - point[0], rank=rank_name(point[1])
    )
