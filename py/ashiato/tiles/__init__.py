"""Sliding puzzles with any tiles: read, shuffle, solve and share them."""

from typing import TYPE_CHECKING

from ashiato.core.loading.exports import export_lazily

if TYPE_CHECKING:
    from ashiato.tiles.drawing import to_svg
    from ashiato.tiles.formats import format_puzzle, parse_puzzle
    from ashiato.tiles.links import from_link, to_link
    from ashiato.tiles.model import Puzzle
    from ashiato.tiles.shuffling import shuffle
    from ashiato.tiles.solvability import is_solvable
    from ashiato.tiles.solving import Solution, solve

__all__ = [
    "Puzzle",
    "Solution",
    "format_puzzle",
    "from_link",
    "is_solvable",
    "parse_puzzle",
    "shuffle",
    "solve",
    "to_link",
    "to_svg",
]

export_lazily(
    __name__, "model", "links", "formats", "shuffling", "solvability", "solving", "drawing"
)
