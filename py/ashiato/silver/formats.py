"""Shogi boards in files. docs/formats.md describes each form."""

import re
from dataclasses import replace
from functools import partial

from ashiato.core.files.questions import Answers, surely
from ashiato.core.files.reading import Claim, Reading
from ashiato.core.files.text import TEXT_OR_BYTES, Line, check_type, read_lines
from ashiato.core.links import is_link
from ashiato.core.messages import Message
from ashiato.silver import cells, characters, notations, own_letters, positions
from ashiato.silver.model import USUAL_MOVES, USUAL_STEPS, Board, check_is_board
from ashiato.silver.pieces import format_piece, parse_piece

_STATEMENT = re.compile(r"\s*(?:moves +(-?\d{1,9})\s*|piece +(\S.*))", re.IGNORECASE | re.ASCII)
_OUR_FRAGMENT = re.compile(r"#\d+\.[a-z]+\.")
_ONLY_OURS = frozenset("KF銀王玉")


def parse_board(source: str | bytes, *, walker: str = "") -> Board:
    """Read a board, a real position or a game's first, from text or a text file's bytes.

    ``walker`` picks one of a position's silvers by its square, such as "7i". Raises InputError,
    naming the place and the cause, if that is not a board, or if it is unclear which silver walks.
    """
    check_type("source", source, TEXT_OR_BYTES, "text")
    check_type("walker", walker or "", str, "string")
    return read_board(source, walker).puzzle


def read_board(source: str | bytes, walker: str = "") -> Reading[Board]:
    return surely(partial(_read, read_lines(source)), {"walker": walker})


def _read(all_lines: list[Line], answers: Answers) -> Reading[Board]:
    lines, statements = _split_statements(all_lines)
    if read_notation := notations.reader_for(lines):
        reading = positions.read_position(read_notation(lines), answers["walker"])
    else:
        board, notes = cells.read(lines) if cells.matches(lines) else characters.read(lines)
        form = Message("silver.form.characters", width=board.width, height=board.height)
        reading = Reading(board, form, notes)

    board = reading.puzzle
    for match in statements:
        moves, piece = match.groups()
        board = (
            replace(board, moves=int(moves)) if moves else replace(board, steps=parse_piece(piece))
        )
    return reading._replace(puzzle=board)


def claim(sample: str) -> Claim:
    """SURE for a shogi notation, and for a board in our letters, even with one of them mistyped,
    that has a K, an F, a kanji piece or a statement. Only dots and one S is POSSIBLE.
    """
    if is_link(sample) and _OUR_FRAGMENT.search(sample):
        return Claim.NONE
    lines, statements = _split_statements(read_lines(sample))
    if notations.reader_for(lines):
        return Claim.SURE
    squares = own_letters.squares_in(lines)
    pieces = [square for square in squares.upper() if square not in characters.EMPTY]
    if squares and (statements or not _ONLY_OURS.isdisjoint(pieces)):
        return Claim.SURE
    return Claim.POSSIBLE if pieces == ["S"] else Claim.NONE


def format_board(board: Board) -> str:
    """Text that is recognised as a board, and reads back as the same board, moves and piece."""
    check_is_board(board)
    rows = characters.write(board)
    piece = [] if board.steps == USUAL_STEPS else [f"piece {format_piece(board.steps)}"]
    needs_moves = board.moves != USUAL_MOVES or claim("\n".join(rows + piece)) != Claim.SURE
    moves = [f"moves {board.moves}"] if needs_moves else []
    return "".join(f"{line}\n" for line in rows + moves + piece)


def _split_statements(lines: list[Line]) -> tuple[list[Line], list[re.Match[str]]]:
    """The other lines, and those that state the moves or the piece."""
    statements = [match for line in lines if (match := _STATEMENT.fullmatch(line.text))]
    return [line for line in lines if not _STATEMENT.fullmatch(line.text)], statements
