"""The notations of real shogi. Each has ``matches(lines)``, and ``read(lines)`` for a Position."""

from collections.abc import Callable, Sequence

from ashiato.core.files.text import Line
from ashiato.silver.notations import bod, csa, kif, sfen, startpos
from ashiato.silver.positions import Position

# A game may hold a diagram, which overrules its handicap, and its comments may quote SFEN.
_IN_ORDER = (bod, csa, kif, sfen, startpos)


def reader_for(lines: Sequence[Line]) -> Callable[[Sequence[Line]], Position] | None:
    return next((notation.read for notation in _IN_ORDER if notation.matches(lines)), None)
