"""Tables as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from ashiato.core.numbers import digits

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_line(row: Sequence[str | int | float]) -> str:
    """One line. Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(_field, row))
    return line.getvalue()


def csv_text(rows: Iterable[Sequence[str | int | float]]) -> str:
    return "".join(map(csv_line, rows))


def _field(value: str | int | float) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    return digits(value) if isinstance(value, int) else repr(value)
