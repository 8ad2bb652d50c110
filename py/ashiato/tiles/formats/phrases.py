"""A puzzle from a phrase."""

import math

from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_TILES_SIDE
from ashiato.tiles.formats.cells import characters_in
from ashiato.tiles.formats.layout import clean
from ashiato.tiles.model import BLANK, SEPARATORS, Puzzle


def parse_phrase(text: str, width: int = 0) -> Puzzle:
    """A solved puzzle that spells a phrase, with the blank last unless the phrase has one.

    With no width, the board is as near a square as the number of letters allows.
    """
    letters = characters_in("".join(clean(text).replace("/", "").split()))
    tiles = [BLANK if letter == "_" else letter for letter in letters if letter not in SEPARATORS]
    if not tiles:
        raise InputError("empty")
    tiles += [] if BLANK in tiles else [BLANK]
    count = len(tiles)
    if not width:
        height = max(side for side in range(1, math.isqrt(count) + 1) if count % side == 0)
        width = count // height if height > 1 else 0
        if width > MAX_TILES_SIDE and count <= MAX_TILES_SIDE**2:
            width = 0  # A letter more or fewer would do.
    if width <= 0 or count % width:
        raise InputError("phrase_length", count=count, limit=MAX_TILES_SIDE)
    return Puzzle(width, count // width, tuple(tiles), tuple(tiles))
