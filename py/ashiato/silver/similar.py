"""Shogi boards like a given one: the same pieces in other places, and tables of a like size."""

from dataclasses import replace
from random import Random

from ashiato.core.geometry import Point, is_inside, point_of
from ashiato.silver.model import Board

_CANDIDATES = 10
_COUNTED_MOVES = 3
_MOST_MOVES_TO_THE_KING = 8


def similar_board(board: Board, random: Random) -> Board:
    points = [point_of(board, square) for square in range(board.width * board.height)]
    finds_king, squares = _measure(board)

    def scattered() -> Board:
        walker, *others = random.sample(points, len(board.friends) + (2 if board.king else 1))
        king = others.pop() if board.king else None
        return replace(board, walker=walker, king=king, friends=frozenset(others))

    def unlikeness(other: Board) -> tuple[bool, int]:
        its_finds_king, its_squares = _measure(other)
        return its_finds_king != finds_king, abs(its_squares - squares)

    return min((scattered() for _ in range(_CANDIDATES)), key=unlikeness)


def _measure(board: Board) -> tuple[bool, int]:
    """Whether the king is soon in reach, and how many squares the first tables have."""
    wave: set[Point] = {board.walker}
    finds_king, squares = False, 0
    for move in range(1, min(board.moves, _MOST_MOVES_TO_THE_KING) + 1):
        landings = {(x + dx, y + dy) for x, y in wave for dx, dy in board.steps}
        wave = {point for point in landings - board.friends if is_inside(board, point)}
        squares += len(wave) if move <= _COUNTED_MOVES else 0
        finds_king |= board.king in wave
        if finds_king and move >= _COUNTED_MOVES:
            break
    return finds_king, squares
