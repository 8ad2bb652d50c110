"""A board as an SVG file, for a program."""

from ashiato.core.display.notebook import SvgText
from ashiato.core.errors import InputError
from ashiato.core.messages import LANGUAGES
from ashiato.silver.counting import odds
from ashiato.silver.model import Board, check_is_board


def to_svg(board: Board, *, solution: bool = False, language: str = "en") -> SvgText:
    """The picture that the page saves. With ``solution``, the odds are written below it.

    ``language`` is "en" or "ja".
    """
    from ashiato.silver.picture import captioned_svg

    check_is_board(board)
    if language not in LANGUAGES:
        raise InputError("unknown_choice", value=language, choices=", ".join(LANGUAGES))
    return SvgText(captioned_svg(board, odds(board) if solution else None, language))
