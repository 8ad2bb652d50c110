"""How pieces move. A *step* is (dx, dy) on the screen, so forward is dy = −1."""

from collections.abc import Iterable
from typing import TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.files.text import check_type
from ashiato.core.geometry import as_point

Step: TypeAlias = tuple[int, int]
Steps: TypeAlias = frozenset[Step]

REACH = 2
"""No step goes further than this in either direction."""
EVERY_STEP = tuple(
    (dx, dy) for dy in range(-REACH, REACH + 1) for dx in range(-REACH, REACH + 1) if dx or dy
)

_FORWARD = {(-1, -1), (0, -1), (1, -1)}

PIECES: dict[str, Steps] = {
    "silver": frozenset({*_FORWARD, (-1, 1), (1, 1)}),
    "gold": frozenset({*_FORWARD, (-1, 0), (1, 0), (0, 1)}),
    "knight": frozenset({(-1, -2), (1, -2)}),
    "pawn": frozenset({(0, -1)}),
    "king": frozenset((dx, dy) for dx, dy in EVERY_STEP if max(abs(dx), abs(dy)) == 1),
    "chess-knight": frozenset((dx, dy) for dx, dy in EVERY_STEP if abs(dx * dy) == 2),
}
CUSTOM = "custom"
GLYPHS = dict(zip([*PIECES, CUSTOM], "銀金桂歩玉騎駒", strict=True))


def piece_name(steps: Steps) -> str:
    return next((name for name, known in PIECES.items() if known == steps), CUSTOM)


def parse_piece(text: str) -> Steps:
    """A piece's name, or steps such as ``0,-1 1,1``."""
    check_type("text", text, str, "string")
    if text.strip().lower() in PIECES:
        return PIECES[text.strip().lower()]
    try:
        pairs = [step.split(",") for step in text.replace(";", " ").split()]
        steps = [(int(dx), int(dy)) for dx, dy in pairs]
    except ValueError:
        raise InputError("unknown_piece", piece=text, choices=", ".join(PIECES)) from None
    return checked_steps(steps)


def checked_steps(steps: Iterable[Step]) -> Steps:
    checked = frozenset(map(as_point, steps))
    if not checked or not checked <= set(EVERY_STEP):
        raise InputError("bad_steps", reach=REACH)
    return checked


def format_piece(steps: Steps) -> str:
    name = piece_name(steps)
    return " ".join(f"{dx},{dy}" for dx, dy in sorted(steps)) if name == CUSTOM else name
