"""Shogi boards as text. docs/formats.md describes the form."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ashiato.core import grids
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.core.text import Line, read_lines
from ashiato.silver.model import USUAL_MOVES, USUAL_STEPS, Board, check_size, piece_at
from ashiato.silver.pieces import format_piece, parse_piece

EMPTY = ".・･"
_PIECES = {
    **dict.fromkeys("Ss銀", "walker"),
    **dict.fromkeys("Kk王玉", "king"),
    "F": "friend",
    "f": "friend",
}
_SYMBOLS = {None: ".", "walker": "S", "king": "K", "friend": "F"}
ALPHABET = frozenset([*EMPTY, *_PIECES, " ", "\t"])

_STATEMENT = re.compile(r"\s*(?:moves +(-?\d{1,9})\s*|piece +(\S.*))", re.IGNORECASE | re.ASCII)


def parse_board(source: str | bytes) -> Board:
    """Read a board from text, or from the bytes of a text file.

    Raises InputError, naming the line and the cause, if that is not a board.
    """
    return read_board(source)[0]


def read_board(source: str | bytes) -> tuple[Board, list[Message]]:
    """The board, and notes on how it was read."""
    lines = read_lines(source)
    statements = [match for line in lines if (match := _STATEMENT.fullmatch(line.text))]
    board, notes = _read_characters([line for line in lines if not _STATEMENT.fullmatch(line.text)])
    for match in statements:
        moves, piece = match.groups()
        board = (
            replace(board, moves=int(moves)) if moves else replace(board, steps=parse_piece(piece))
        )
    return board, notes


def _read_characters(lines: Sequence[Line]) -> tuple[Board, list[Message]]:
    lines, captions = grids.strip_captions(lines, ALPHABET, EMPTY)
    rows = grids.trim_blank_lines(grids.single_spaced(lines))
    if not rows:
        raise InputError("empty")
    # Spaces are never squares, only padding.
    squeezed = [row._replace(text="".join(row.text.split())) for row in rows]
    width, height = max(len(row.text) for row in squeezed), len(rows)
    grids.check_characters(rows, ALPHABET, "shogi_character")
    check_size(width, height)
    grids.check_unbroken(rows)
    grids.check_rectangle(squeezed)

    found: dict[str, list[Point]] = {"walker": [], "king": [], "friend": []}
    for y, row in enumerate(rows):
        for x, square in enumerate(re.finditer(r"\S", row.text)):
            if piece := _PIECES.get(square[0]):
                if found[piece] and piece != "friend":
                    raise InputError(f"two_{piece}s", **grids.position(row, square.start()))
                found[piece].append((x, y))
    if not found["walker"]:
        raise InputError("no_walker")
    king = found["king"][0] if found["king"] else None
    board = Board(width, height, found["walker"][0], king, frozenset(found["friend"]))
    return board, grids.caption_notes(captions)


def format_board(board: Board) -> str:
    """Text that ``parse_board`` reads back as the same board, moves and piece."""
    lines = [
        "".join(_SYMBOLS[piece_at(board, (x, y))] for x in range(board.width))
        for y in range(board.height)
    ]
    if board.moves != USUAL_MOVES:
        lines.append(f"moves {board.moves}")
    if board.steps != USUAL_STEPS:
        lines.append(f"piece {format_piece(board.steps)}")
    return "".join(f"{line}\n" for line in lines)
