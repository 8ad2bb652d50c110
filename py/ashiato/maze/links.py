"""A maze inside a link. This is a stored format: see docs/formats.md before changing it."""

import struct

from ashiato.core.errors import LinkError
from ashiato.core.geometry import cell_at, cells_at, point_of, points_of
from ashiato.core.links import deflate, inflate, link_at, puzzle_in
from ashiato.maze.model import Maze, check_is_maze, check_size

KIND = "maze"

_HEADER = struct.Struct(">HHB")
_NUMBER_BYTES = 3
_WORD_BYTES = 4
"""Numbers are converted all at once, as words whose first byte is 0."""

# A cell is one byte: its cost XOR 1 (so plain is 0 and blocked is 1) below, its walls above. Each
# bit of that byte is a plane of the whole maze, and only the planes in use are stored.
_PLANES = 6
_WALL_SHIFT = 4
_FLIP = bytes(value ^ 1 for value in range(256))


def to_link(maze: Maze, *, base: str = "") -> str:
    """The fragment, from ``#``, that opens the maze when put after the address of a site.

    With that address as ``base``, the whole link. In a notebook, either can be clicked.
    """
    check_is_maze(maze)
    return link_at(base, KIND, pack(maze))


def from_link(link: str) -> Maze:
    """The maze in an address or a fragment. Raises LinkError if the link is damaged."""
    return unpack(puzzle_in(link, KIND))


def pack(maze: Maze) -> bytes:
    size = len(maze.costs)
    codes = int.from_bytes(maze.costs.translate(_FLIP)) | int.from_bytes(maze.walls) << _WALL_SHIFT
    cells = codes.to_bytes(size)

    used, planes = 0, []
    for bit in range(_PLANES):
        digits = cells.translate(bytes(b"01"[value >> bit & 1] for value in range(256)))
        if b"1" in digits:
            used |= 1 << bit
            planes.append(int(digits, 2).to_bytes(_plane_bytes(size)))

    start = 0 if maze.start is None else cell_at(maze, maze.start) + 1
    goals = cells_at(maze, maze.goals)
    header = _HEADER.pack(maze.width, maze.height, used) + _pack_numbers([start, len(goals)])
    return header + deflate(_pack_numbers(goals) + b"".join(planes))


def unpack(data: bytes) -> Maze:
    body_at = _HEADER.size + 2 * _NUMBER_BYTES
    if len(data) < body_at:
        raise LinkError("link_damaged")
    width, height, used = _HEADER.unpack_from(data)
    check_size(width, height)
    size = width * height
    start, goal_count = _unpack_numbers(data[_HEADER.size : body_at])
    if goal_count > size or used >> _PLANES:
        raise LinkError("link_damaged")

    planes_at, plane_bytes = goal_count * _NUMBER_BYTES, _plane_bytes(size)
    body = inflate(data[body_at:], planes_at + used.bit_count() * plane_bytes)
    codes = 0
    for index, bit in enumerate(bit for bit in range(_PLANES) if used >> bit & 1):
        plane_at = planes_at + index * plane_bytes
        plane = int.from_bytes(body[plane_at : plane_at + plane_bytes])
        digits = f"{plane:0{size}b}"[-size:].encode()
        codes |= int.from_bytes(digits.translate(bytes.maketrans(b"01", b"\0\1"))) << bit

    cells = codes.to_bytes(size)
    costs = cells.translate(bytes(value % (1 << _WALL_SHIFT) ^ 1 for value in range(256)))
    walls = cells.translate(bytes(value >> _WALL_SHIFT for value in range(256)))
    bare = Maze(width, height, costs, walls)
    goals = points_of(bare, _unpack_numbers(body[:planes_at]))
    return Maze(width, height, costs, walls, point_of(bare, start - 1) if start else None, goals)


def _plane_bytes(size: int) -> int:
    return (size + 7) // 8


def _pack_numbers(numbers: list[int]) -> bytes:
    words = bytearray(struct.pack(f">{len(numbers)}I", *numbers))
    del words[::_WORD_BYTES]
    return bytes(words)


def _unpack_numbers(data: bytes) -> tuple[int, ...]:
    count = len(data) // _NUMBER_BYTES
    words = bytearray(_WORD_BYTES * count)
    for place in range(_NUMBER_BYTES):
        words[1 + place :: _WORD_BYTES] = data[place::_NUMBER_BYTES]
    return struct.unpack(f">{count}I", words)
