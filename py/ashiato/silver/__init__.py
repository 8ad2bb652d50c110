"""The silver general's random walk: exact odds on any board."""

from typing import TYPE_CHECKING

from ashiato.core.loading.exports import export_lazily

if TYPE_CHECKING:
    from ashiato.silver.counting import Capture, Odds, odds, split_by_capture
    from ashiato.silver.drawing import to_svg
    from ashiato.silver.formats import format_board, parse_board
    from ashiato.silver.links import from_link, to_link
    from ashiato.silver.model import Board
    from ashiato.silver.pieces import parse_piece
    from ashiato.silver.walks import Estimate, Walk, random_walk, simulate, winning_walk
    from ashiato.silver.what_if import what_if_king, what_if_walker

__all__ = [
    "Board",
    "Capture",
    "Estimate",
    "Odds",
    "Walk",
    "format_board",
    "from_link",
    "odds",
    "parse_board",
    "parse_piece",
    "random_walk",
    "simulate",
    "split_by_capture",
    "to_link",
    "to_svg",
    "what_if_king",
    "what_if_walker",
    "winning_walk",
]

export_lazily(
    __name__, "model", "links", "counting", "formats", "pieces", "walks", "what_if", "drawing"
)
