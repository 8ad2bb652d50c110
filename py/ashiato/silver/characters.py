"""A shogi board drawn with a character for each square."""

import re
from collections.abc import Sequence

from ashiato.core.errors import InputError
from ashiato.core.files import board_rows
from ashiato.core.files.text import Line
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.silver.model import Board, check_size, piece_at

EMPTY = ".・･"
_PIECES = {
    **dict.fromkeys("Ss銀", "walker"),
    **dict.fromkeys("Kk王玉", "king"),
    "F": "friend",
    "f": "friend",
}
_SYMBOLS = {None: ".", "walker": "S", "king": "K", "friend": "F"}
_LONGEST_PADDED_ROW = 1000
ALPHABET = frozenset([*EMPTY, *_PIECES, " ", "\t"])


def read(lines: Sequence[Line]) -> tuple[Board, list[Message]]:
    rows, captions = split(lines)
    return read_rows(rows), board_rows.caption_notes(captions)


def split(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The rows, and the captions above and below them."""
    rows, captions = board_rows.strip_captions(lines, ALPHABET, EMPTY)
    return board_rows.trim_blank_lines(board_rows.single_spaced(rows)), captions


def holds_walker(line: Line) -> bool:
    return ALPHABET.issuperset(line.text) and "walker" in map(_PIECES.get, line.text)


def read_rows(rows: Sequence[Line]) -> Board:
    if not rows:
        raise InputError("empty")
    if (longest := max(len(row.text) for row in rows)) > _LONGEST_PADDED_ROW:
        check_size(longest, len(rows))
    # Spaces are never squares, only padding.
    squeezed = [row._replace(text="".join(row.text.split())) for row in rows]
    width, height = max(len(row.text) for row in squeezed), len(rows)
    board_rows.check_characters(rows, ALPHABET, "shogi_character")
    check_size(width, height)
    board_rows.check_unbroken(rows)
    board_rows.check_rectangle(squeezed)

    found: dict[str, list[Point]] = {"walker": [], "king": [], "friend": []}
    for y, row in enumerate(rows):
        for x, square in enumerate(re.finditer(r"\S", row.text)):
            if piece := _PIECES.get(square[0]):
                if found[piece] and piece != "friend":
                    raise InputError(f"two_{piece}s", **board_rows.position(row, square.start()))
                found[piece].append((x, y))
    if not found["walker"]:
        raise InputError("no_walker")
    king = found["king"][0] if found["king"] else None
    return Board(width, height, found["walker"][0], king, frozenset(found["friend"]))


def write(board: Board) -> list[str]:
    return [
        "".join(_SYMBOLS[piece_at(board, (x, y))] for x in range(board.width))
        for y in range(board.height)
    ]
