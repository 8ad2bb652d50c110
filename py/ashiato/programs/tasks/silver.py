"""The cases and the answers of the silver general's task."""

from collections.abc import Iterator
from random import Random

from ashiato.programs.tasks.cases import (
    Case,
    every_board,
    random_board,
    random_sizes,
    smaller_boards,
)
from ashiato.silver.counting import odds
from ashiato.silver.model import USUAL_STEPS, Board

_ENDS = "SK"
_SMALL = (".K.", "...", ".S.")
_FULL = ("....K....", "..F...F..", *["." * 9] * 4, "FF.F.F.FF", ".F..S..F.", "F.F...F.F")


def board_of(case: Case) -> Board:
    squares = [(piece, (x, y)) for y, row in enumerate(case.rows) for x, piece in enumerate(row)]
    walker, king = (dict(squares)[end] for end in _ENDS)
    friends = frozenset(point for piece, point in squares if piece == "F")
    return Board(len(case.rows[0]), len(case.rows), walker, king, friends, case.moves)


def cases(random: Random) -> Iterator[Case]:
    for rows in every_board(((2, 1), (1, 2), (1, 3), (2, 2)), _ENDS, ".F"):
        yield from (Case(rows, moves) for moves in (1, 2, 3))
    for size in random_sizes(random, 80, range(2, 7), 25):
        yield Case(random_board(random, size, _ENDS, ".....F"), random.randint(1, 7))
    # Too many walks to try one by one; then counts past 2^32, 2^53 and 2^64.
    yield from (Case(_SMALL, moves) for moves in (20, 30, 45, 60))
    yield Case(_FULL, 20)
    yield from (Case(_FULL, moves, may_be_slow=True) for moves in (40, 60))


def smaller(case: Case) -> Iterator[Case]:
    for moves in sorted({case.moves // 2, case.moves * 7 // 8, case.moves - 1} - {0}):
        yield case._replace(moves=moves)
    yield from (case._replace(rows=rows) for rows in smaller_boards(case.rows, _ENDS))


def is_a_silvers(board: Board) -> bool:
    return board.steps == USUAL_STEPS and board.king is not None and board.moves > 0


def winning_walks(board: Board) -> str:
    return str(odds(board).winning_walks)


def safe_walks(board: Board) -> int:
    """No square of a table holds more."""
    counted = odds(board)
    return counted.winning_walks + int(counted.missed_king * counted.walks)
