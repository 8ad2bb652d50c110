"""The example boards. The catalogues say what each shows."""

from functools import partial

from ashiato.core.spec import Example
from ashiato.silver.formats import parse_board

_BOARDS = {
    # A reconstruction: it has the lost original's 19 friends and its tables for three moves.
    "original": """
        .F..K..F.
        F.F...F.F
        .........
        F.......F
        .......F.
        F.F.SF..F
        ..FF.....
        FF......F
        .F.......
    """,
    "small": """
        .K.
        ..F
        .S.
        moves 3
    """,
    "empty": """
        ....K....
        .........
        .........
        .........
        .........
        .........
        .........
        .........
        ....S....
    """,
    "knight": """
        S..
        ...
        ...
        moves 2
        piece chess-knight
    """,
}

EXAMPLES = {name: Example(partial(parse_board, text)) for name, text in _BOARDS.items()}
