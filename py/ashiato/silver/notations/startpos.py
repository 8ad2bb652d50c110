"""The opening position as it is sent to an engine in USI: ``position startpos moves 7g7f``."""

import re
from collections.abc import Sequence

from ashiato.core.files.text import Line
from ashiato.core.messages import Message
from ashiato.silver.notations.opening import opening_pieces
from ashiato.silver.positions import Position

_STARTPOS = re.compile(r'(?:^[\s"]*+|\b(?:position|sfen)\s++)startpos\b(?P<moves>\s++moves\s++\w)?')


def matches(lines: Sequence[Line]) -> bool:
    return any(_STARTPOS.search(line.text) for line in lines)


def read(lines: Sequence[Line]) -> Position:
    first, *others = (match for line in lines if (match := _STARTPOS.search(line.text)))
    return Position(
        "usi",
        opening_pieces(),
        is_sente_to_move=True,
        has_moves=bool(first["moves"]),
        is_opening=True,
        notes=[Message("silver.read.first")] if others else [],
    )
