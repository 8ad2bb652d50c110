"""A shogi board inside a link. This is a stored format: see docs/formats.md before changing it."""

import struct

from ashiato.core.errors import LinkError
from ashiato.core.geometry import cell_at
from ashiato.core.links import link_at, puzzle_in
from ashiato.silver.model import Board, check_is_board, check_size
from ashiato.silver.pieces import EVERY_STEP, Steps

KIND = "silver"

_HEADER = struct.Struct(">BBHHH3s")


def to_link(board: Board, *, base: str = "") -> str:
    """The fragment, from ``#``, that opens the board when put after the address of a site.

    With that address as ``base``, the whole link. In a notebook, either can be clicked.
    """
    check_is_board(board)
    return link_at(base, KIND, pack(board))


def from_link(link: str) -> Board:
    """The board in an address or a fragment. Raises LinkError if the link is damaged."""
    return unpack(puzzle_in(link, KIND))


def pack(board: Board) -> bytes:
    walker = cell_at(board, board.walker)
    king = 0 if board.king is None else cell_at(board, board.king) + 1
    steps = pack_steps(board.steps)
    friends = sum(1 << cell_at(board, friend) for friend in board.friends)
    header = _HEADER.pack(board.width, board.height, board.moves, walker, king, steps.to_bytes(3))
    return header + friends.to_bytes((friends.bit_length() + 7) // 8)


def pack_steps(steps: Steps) -> int:
    return sum(1 << EVERY_STEP.index(step) for step in steps)


def unpack(data: bytes) -> Board:
    if len(data) < _HEADER.size:
        raise LinkError("link_damaged")
    width, height, moves, walker, king, step_bytes = _HEADER.unpack_from(data)
    check_size(width, height)
    steps, friends = int.from_bytes(step_bytes), int.from_bytes(data[_HEADER.size :])
    points = [(x, y) for y in range(height) for x in range(width)]
    if max(walker + 1, king, friends.bit_length()) > len(points):
        raise LinkError("link_damaged")
    return Board(
        width,
        height,
        points[walker],
        points[king - 1] if king else None,
        frozenset(point for bit, point in enumerate(points) if friends >> bit & 1),
        moves,
        frozenset(step for bit, step in enumerate(EVERY_STEP) if steps >> bit & 1),
    )
