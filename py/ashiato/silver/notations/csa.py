"""CSA, the notation of computer shogi. ``+`` is sente and ``-`` gote.

``P1`` to ``P9`` draw a rank each. ``PI82HI`` is the opening position without the rook on 82, and
``P+53GI`` puts a silver on 53. A lone sign is the side to move, and ``+7776FU`` is a move.
"""

import re
from collections.abc import Iterator, Sequence

from ashiato.core.errors import InputError
from ashiato.core.files import board_rows
from ashiato.core.files.text import Line
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.silver.notations.opening import SIDE, is_opening, opening_pieces, point_of
from ashiato.silver.positions import Position

_UNPROMOTED = dict(zip(["FU", "KY", "KE", "GI", "KI", "KA", "HI", "OU"], "plnsgbrk", strict=True))
_PIECES = _UNPROMOTED | {"TO": "+p", "NY": "+l", "NK": "+n", "NG": "+s", "UM": "+b", "RY": "+r"}
_NAME = f"(?:{'|'.join(_PIECES)})"
_MOVE = re.compile(rf"[+-][0-9]{{4}}{_NAME}")
_NAMES_A_PIECE = re.compile(rf"P[1-9][\s*]*+[+-]{_NAME}|P[I+-][0-9]{{2}}{_NAME}|{_MOVE.pattern}")
_RANK = re.compile(r"P[1-9]")
_SQUARE = re.compile(rf"\*|(?P<side>[+-])(?P<name>{_NAME})|(?P<unknown>\S{{1,3}})")
_LIST = re.compile(r"P[+-]|PI(?![A-Z])")
_LISTED = re.compile(
    rf"00(?:{_NAME}|AL)|(?P<square>[1-9]{{2}})(?P<name>{_NAME})|(?P<unknown>\S{{1,4}})"
)


def matches(lines: Sequence[Line]) -> bool:
    texts = [statement.text for statement in _statements(lines)]
    # By itself, PI could be two tiles of a sliding puzzle.
    is_even_game = "PI" in texts and (len(texts) == 1 or "+" in texts or "-" in texts)
    return is_even_game or any(map(_NAMES_A_PIECE.match, texts))


def read(lines: Sequence[Line]) -> Position:
    statements = list(_statements(lines))
    game = _first_game(statements)
    notes = [Message("silver.read.first")] if len(game) < len(statements) else []
    ranks = [statement for statement in game if _RANK.match(statement.text)]
    lists = [statement for statement in game if _LIST.match(statement.text)]

    pieces = _read_ranks(ranks) if ranks else {}
    for statement in lists:
        if not statement.text.startswith("PI"):
            _put_pieces(statement, pieces)
        elif not ranks:
            pieces |= _read_opening(statement)
    if not ranks and not lists:
        pieces = opening_pieces()
        notes.append(Message("silver.read.even"))

    texts = [statement.text for statement in game]
    has_moves = any(map(_MOVE.match, texts))
    return Position(
        "csa", pieces, "-" not in texts, has_moves, is_opening=is_opening(pieces), notes=notes
    )


def _statements(lines: Sequence[Line]) -> Iterator[Line]:
    """Commas join statements on a line, except in comments, names and other headers."""
    for line in lines:
        if line.text.lstrip().startswith(("P", "+", "-", "/", "V")):
            for match in re.finditer(r"[^,\s][^,]*", line.text.partition("'")[0]):
                yield Line(line.number, match[0].rstrip(), match.start())
        elif line.text.strip():
            yield line


def _first_game(statements: list[Line]) -> list[Line]:
    """It ends at a slash, or where another board begins."""
    seen = set()
    for index, statement in enumerate(statements):
        head = statement.text[:2]
        if statement.text == "/" or (head in ("P1", "PI") and head in seen):
            return statements[:index]
        seen.add(head)
    return statements


def _read_ranks(ranks: Sequence[Line]) -> dict[Point, str]:
    pieces = {}
    for y in range(SIDE):
        rank = next((rank for rank in ranks if rank.text.startswith(f"P{y + 1}")), None)
        if rank is None:
            raise InputError("csa_rank", line=ranks[0].number, rank=y + 1)
        squares = list(_scan(_SQUARE, rank))
        if len(squares) != SIDE:
            place = board_rows.position(rank, 0)
            raise InputError("rank_length", **place, rank=y + 1, length=len(squares), expected=SIDE)
        for x, square in enumerate(squares):
            if square["name"]:
                pieces[x, y] = _piece(square["side"], square["name"])
    return pieces


def _read_opening(statement: Line) -> dict[Point, str]:
    pieces = opening_pieces()
    for point, listed in _on_the_board(statement):
        if pieces.pop(point, "").lower() != _PIECES[listed["name"]]:
            raise InputError("csa_absent", **_quote(statement, listed))
    return pieces


def _put_pieces(statement: Line, pieces: dict[Point, str]) -> None:
    for point, listed in _on_the_board(statement):
        if point in pieces:
            raise InputError("csa_occupied", **_quote(statement, listed))
        pieces[point] = _piece(statement.text[1], listed["name"])


def _on_the_board(statement: Line) -> Iterator[tuple[Point, re.Match[str]]]:
    """The pieces of a list, but for those in hand, whose square is 00."""
    for listed in _scan(_LISTED, statement):
        if listed["square"]:
            yield point_of(int(listed["square"])), listed


def _scan(pattern: re.Pattern[str], statement: Line) -> Iterator[re.Match[str]]:
    for match in pattern.finditer(statement.text, pos=2):
        if match["unknown"]:
            raise InputError("csa_piece", **_quote(statement, match))
        yield match


def _piece(side: str, name: str) -> str:
    return _PIECES[name].upper() if side == "+" else _PIECES[name]


def _quote(statement: Line, match: re.Match[str]) -> dict[str, object]:
    return {**board_rows.position(statement, match.start()), "text": match[0]}
