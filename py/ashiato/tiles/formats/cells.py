"""The ways to cut rows of text into cells. Which is right shows only in what comes out."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from ashiato.tiles.model import SEPARATORS

Grid: TypeAlias = list[list[str]]
"""Rows of cells. An empty string is a gap."""

BARS = "|│┃║"
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,9}\.0*|\d(?:\.\d+)?[eE]\+0?[01]")

_WORD = re.compile(rf"""(["'])\s\1|[^\s{SEPARATORS}{BARS}]+""")
_QUOTED = re.compile(r"""(["'])(.*)\1""")
_TO_COMMAS = str.maketrans(dict.fromkeys(f"\t{SEPARATORS}{BARS}", ","))


def unquoted(word: str) -> str:
    quoted = _QUOTED.fullmatch(word)
    return quoted[2].strip() if quoted else word


def words_in(row: str) -> list[str]:
    return [unquoted(word[0]) for word in _WORD.finditer(row)]


def characters_in(text: str) -> list[str]:
    """As a reader sees them: a letter with its accents is one."""
    if text.isascii():
        return list(text)

    # Imported late: the page should not pay for its tables at start-up.
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def is_spaced(rows: Sequence[str]) -> bool:
    return any(_WORD.fullmatch(row.strip()) is None for row in rows)


def by_words(rows: Sequence[str]) -> Grid:
    """``1 2 3``, ``1,2,3`` or ``|1|2|3|``."""
    return [words_in(row) for row in rows]


def by_fields(rows: Sequence[str]) -> Grid:
    """``1,,3``, as in a spreadsheet. Columns with nothing in them are only a margin."""
    records = [next(csv.reader([row.translate(_TO_COMMAS)]), []) for row in rows]
    width = max(map(len, records))
    padded = [[*record, *[""] * (width - len(record))] for record in records]
    grid = [[unquoted(field.strip()) for field in record] for record in padded]
    used = [x for x in range(width) if any(row[x] for row in grid)]
    return [[row[x] for x in used] for row in grid]


def by_dashes(rows: Sequence[str]) -> Grid:
    """``1-2-3``."""
    return [[cell.strip() for cell in row.split("-")] for row in rows]


def by_characters(rows: Sequence[str]) -> Grid:
    """``123``, where a space is a gap."""
    texts = [unquoted(row.strip(f"{SEPARATORS}{BARS}\t").rstrip()) for row in rows]
    indent = min(len(text) - len(text.lstrip()) for text in texts)
    width = max(map(len, texts))
    return [[cell.strip() for cell in characters_in(text.ljust(width)[indent:])] for text in texts]


def by_columns(rows: Sequence[str]) -> Grid:
    """``1   3``, where the gap is under the column that the row's words are not under."""
    grid = by_words(rows)
    middles = [[sum(word.span()) / 2 for word in _WORD.finditer(row.expandtabs())] for row in rows]
    columns = max(middles, key=len)
    for cells, places in zip(grid, middles, strict=True):
        if len(places) == len(columns) - 1:
            cells.insert(_missing_column(places, columns), "")
    return grid


def _missing_column(places: list[float], columns: list[float]) -> int:
    def misfit(missing: int) -> float:
        others = columns[:missing] + columns[missing + 1 :]
        return sum(abs(place - column) for place, column in zip(places, others, strict=True))

    return min(range(len(columns)), key=misfit)


CUTS: Sequence[Callable[[Sequence[str]], Grid]] = (
    by_words,
    by_fields,
    by_dashes,
    by_characters,
    by_columns,
)


def is_rectangle(grid: Grid) -> bool:
    return len(set(map(len, grid))) == 1


def flattened(grid: Grid) -> list[str]:
    return [cell for row in grid for cell in row]


def plain_number(cell: str) -> str:
    """``1.0`` is ``1``. Anything but a whole number stays as it is."""
    if cell.isdecimal() or not _WHOLE_NUMBER.fullmatch(cell):
        return cell
    return str(int(float(cell))) if float(cell).is_integer() else cell
