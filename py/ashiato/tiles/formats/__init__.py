"""Sliding puzzles as text. docs/formats.md describes the notation.

What Ashiato wrote itself is read back exactly, by ``saved``. Any other text goes through two steps:

1. Layout. ``layout`` and ``literals`` find the rows, and ``cells`` has the ways to cut them up.
2. Meaning. ``numbered`` looks for rows that make a run of numbers, which is evidence enough to tell
   a board from what surrounds it. Failing that, ``lettered`` takes the rows as they stand.

``reading`` then pairs starts with ``goals``, and asks where it cannot be sure.
"""

from ashiato.tiles.formats.claiming import claim
from ashiato.tiles.formats.phrases import parse_phrase
from ashiato.tiles.formats.reading import parse_puzzle, read_puzzle
from ashiato.tiles.formats.saved import format_board, format_puzzle

__all__ = [
    "claim",
    "format_board",
    "format_puzzle",
    "parse_phrase",
    "parse_puzzle",
    "read_puzzle",
]
