"""Tables as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import TypeAlias

from ashiato.core.display.numbers import digits

Field: TypeAlias = str | int | float | Fraction
Row: TypeAlias = Sequence[Field]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def csv_line(row: Row) -> str:
    """One line. Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(_field, row))
    return line.getvalue()


def csv_file(lines: Iterable[str]) -> str:
    """Without the byte-order mark, Excel misreads Japanese."""
    text = "".join(lines)
    return text if text.isascii() else "\N{BYTE ORDER MARK}" + text


def _field(value: Field) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    if isinstance(value, Fraction):
        with localcontext(prec=15):  # A float would turn a tiny chance into 0.
            return str(Decimal(value.numerator) / value.denominator)
    return digits(value) if isinstance(value, int) else repr(value)
