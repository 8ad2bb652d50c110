"""Exact numbers, written for people."""

from fractions import Fraction
from typing import NamedTuple

# From 10⁰ upward, in steps of 10⁴.
_JAPANESE_UNITS = (
    *("", "万", "億", "兆", "京", "垓", "秭", "穣", "溝", "澗", "正", "載", "極"),
    *("恒河沙", "阿僧祇", "那由他", "不可思議", "無量大数"),
)
MOST_GROUPED_DIGITS = 4 * len(_JAPANESE_UNITS)

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PIECE_DIGITS = 4000
_PIECE = 10**_PIECE_DIGITS


class Count(NamedTuple):
    """A value for a message: a number to be ``grouped`` once the language is known."""

    number: int
    most_digits: int


def digits(number: int) -> str:
    """All the digits of a natural number. ``str`` refuses more than 4300."""
    pieces = []
    while number >= _PIECE:
        number, piece = divmod(number, _PIECE)
        pieces.append(f"{piece:0{_PIECE_DIGITS}}")
    return "".join([str(number), *reversed(pieces)])


def grouped(number: int, language: str, most_digits: int = MOST_GROUPED_DIGITS) -> str:
    """1,262,816 or 126万2816. A number with too many digits is shown as an approximation."""
    written = digits(number)
    if len(written) > most_digits:
        return f"≈ {scientific(Fraction(number))}"
    if language != "ja":
        return f"{number:,}"
    groups = []
    for unit in _JAPANESE_UNITS:
        number, group = divmod(number, 10_000)
        if group:
            groups.append(f"{group}{unit}")
    return "".join(reversed(groups)) or "0"


def scientific(value: Fraction) -> str:
    """A positive value to three figures, however far outside the range of a float it lies."""
    exponent = len(digits(value.numerator)) - len(digits(value.denominator))
    mantissa, shift = f"{float(value / Fraction(10) ** exponent):.2e}".split("e")
    return f"{mantissa} × 10{str(exponent + int(shift)).translate(_SUPERSCRIPT)}"


def short_percent(part: int, whole: int) -> str:
    """A whole percentage that says 0 or 100 only when that is exact."""
    percent = (200 * part + whole) // (2 * whole)
    if percent == 0 and part:
        return "<1%"
    return ">99%" if percent == 100 and part != whole else f"{percent}%"
