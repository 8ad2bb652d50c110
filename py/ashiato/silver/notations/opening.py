"""Where the pieces stand before a game's first move."""

from collections.abc import Container

from ashiato.core.geometry import Point

SIDE = 9
_RANKS = {
    0: "lnsgkgsnl",
    1: ".r.....b.",
    2: "ppppppppp",
    6: "PPPPPPPPP",
    7: ".B.....R.",
    8: "LNSGKGSNL",
}


def point_of(square: int) -> Point:
    """A square is numbered by its file, from the right, and its rank: 82 is gote's rook."""
    file, rank = divmod(square, 10)
    return SIDE - file, rank - 1


def opening_pieces(without: Container[Point] = ()) -> dict[Point, str]:
    return {
        (x, y): piece
        for y, rank in _RANKS.items()
        for x, piece in enumerate(rank)
        if piece != "." and (x, y) not in without
    }


def is_opening(pieces: dict[Point, str]) -> bool:
    """Every piece is on its first square, and at most one side has given some up."""
    even = opening_pieces().items()
    sides_short = {piece.isupper() for _, piece in even - pieces.items()}
    return pieces.items() <= even and len(sides_short) < 2
