"""A sliding puzzle inside a link. A stored format: see docs/formats.md before changing it."""

import struct

from ashiato.core.errors import LinkError
from ashiato.core.links import deflate, inflate, link_at, puzzle_in
from ashiato.tiles.model import BoardGraph, Puzzle, check_is_puzzle, check_size

KIND = "tiles"

_HEADER = struct.Struct(">BBH")


def to_link(puzzle: Puzzle, *, base: str = "") -> str:
    """The fragment, from ``#``, that opens the puzzle when put after the address of a site.

    With that address as ``base``, the whole link. In a notebook, either can be clicked.
    """
    check_is_puzzle(puzzle)
    return link_at(base, KIND, pack(puzzle))


def from_link(link: str) -> Puzzle:
    """The puzzle in an address or a fragment. Raises LinkError if the link is damaged."""
    return unpack(puzzle_in(link, KIND))


def pack(puzzle: Puzzle) -> bytes:
    graph = BoardGraph(puzzle)
    body = graph.start + graph.goal + " ".join(graph.labels).encode()
    return _HEADER.pack(puzzle.width, puzzle.height, len(body)) + deflate(body)


def unpack(data: bytes) -> Puzzle:
    try:
        width, height, length = _HEADER.unpack_from(data)
        check_size(width, height)
        size = width * height
        body = inflate(data[_HEADER.size :], length)
        labels = body[2 * size :].decode().split(" ")
        tiles = tuple(labels[code] for code in body[: 2 * size])
    except (struct.error, UnicodeDecodeError, IndexError):
        raise LinkError("link_damaged") from None
    return Puzzle(width, height, tiles[:size], tiles[size:])
