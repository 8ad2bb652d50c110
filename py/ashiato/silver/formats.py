"""Shogi boards in files. docs/formats.md describes each form."""

import re
from dataclasses import replace

from ashiato.core.messages import Message
from ashiato.core.reading import Claim, Reading, share_in
from ashiato.core.text import read_lines
from ashiato.silver import cells, characters, positions
from ashiato.silver.model import USUAL_MOVES, USUAL_STEPS, Board
from ashiato.silver.pieces import format_piece, parse_piece

_STATEMENT = re.compile(r"\s*(?:moves +(-?\d{1,9})\s*|piece +(\S.*))", re.IGNORECASE | re.ASCII)


def parse_board(source: str | bytes, *, walker: str = "") -> Board:
    """Read a board or a real position, from text or from the bytes of a text file.

    ``walker`` picks one of a position's silvers by its square, such as "7i". Raises InputError,
    naming the place and the cause, if that is not a board, or if it is unclear which silver walks.
    """
    reading = read_board(source, walker)
    if reading.doubt:
        raise reading.doubt
    return reading.puzzle


def read_board(source: str | bytes, walker: str = "") -> Reading[Board]:
    lines = read_lines(source)
    statements = [match for line in lines if (match := _STATEMENT.fullmatch(line.text))]
    lines = [line for line in lines if not _STATEMENT.fullmatch(line.text)]
    if position := positions.find_position(lines):
        reading = positions.read_position(position, walker)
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
    score = _likeness(sample)
    return Claim.SURE if score >= 1 else Claim.POSSIBLE if score >= 0.5 else Claim.NONE


def _likeness(sample: str) -> float:
    """How much the beginning of a text looks like a shogi board."""
    lines = read_lines(sample)
    if positions.holds_position(lines) or any(_STATEMENT.fullmatch(line.text) for line in lines):
        return 2
    if cells.matches(lines):
        sample = "\n".join(line.text for line in cells.redrawn(lines))
    squares = set("".join(sample.split()))
    if squares <= characters.ALPHABET and "S" in squares and squares & {"K", "F"}:
        return 1.5  # As a maze, it would lose the rows with those pieces as its titles.
    return share_in(sample, characters.ALPHABET)


def format_board(board: Board) -> str:
    """Text that ``parse_board`` reads back as the same board, moves and piece."""
    lines = characters.write(board)
    if board.moves != USUAL_MOVES:
        lines.append(f"moves {board.moves}")
    if board.steps != USUAL_STEPS:
        lines.append(f"piece {format_piece(board.steps)}")
    return "".join(f"{line}\n" for line in lines)
