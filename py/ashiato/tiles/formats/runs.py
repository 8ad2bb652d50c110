"""Whether some cells are a run of numbers with one blank."""

import re
from collections.abc import Sequence

from ashiato.core.messages import Message
from ashiato.tiles.formats.boards import WrittenBoard
from ashiato.tiles.formats.cells import Grid, plain_number
from ashiato.tiles.formats.literals import NOTHING
from ashiato.tiles.model import BLANK

_USUAL_BLANKS = (BLANK, "_", "0")
_MARK = re.compile(r"[\W_]{0,3}|[xbeo空]|xx|-1(?:\.0)?", re.IGNORECASE)
_FEWEST_CELLS = 4


def as_run(cells: Sequence[str], width: int) -> WrittenBoard | None:
    if len(cells) < _FEWEST_CELLS:
        return None
    tiles = [plain_number(cell) for cell in cells]
    blank = _blank_among(tiles)
    if blank is None:
        return None
    mark, tiles[blank] = tiles[blank], BLANK
    notes = []
    if not mark:
        y, x = divmod(blank, width)
        notes.append(Message("tiles.read.gap", row=y + 1, column=x + 1))
    elif mark not in _USUAL_BLANKS:
        notes.append(Message("tiles.read.blank", mark=mark))
    return WrittenBoard(tuple(tiles), width, notes=notes)


def _blank_among(tiles: Sequence[str]) -> int | None:
    count = len(tiles)
    values = [int(tile) if tile.isdecimal() and len(tile) <= 3 else None for tile in tiles]
    numbers = sorted(value for value in values if value is not None)
    if numbers == list(range(count)):
        return values.index(0)
    # Four numbers with no blank are more likely a mistake than a puzzle.
    if numbers == list(range(1, count + 1)) and count > _FEWEST_CELLS:
        return values.index(count)
    # Beside a 0, a gap is more likely a tile that was forgotten.
    if numbers == list(range(1, count)) or (numbers == list(range(count - 1)) and all(tiles)):
        odd = values.index(None)
        return odd if _MARK.fullmatch(tiles[odd]) or NOTHING.fullmatch(tiles[odd]) else None
    return None


def without_table_labels(grid: Grid) -> Grid:
    """What is inside the column numbers, and any row numbers, that pandas writes. Or nothing."""
    top, *rows = grid
    if len(rows) < 2:
        return []
    header = [cell for cell in top if cell]
    if header == _counting(0, len(rows[0])):
        return rows
    side = [row[0] for row in rows if row]
    for first in (0, 1):
        if side == _counting(first, len(rows)) and header == _counting(first, len(rows[0]) - 1):
            return [row[1:] for row in rows]
    return []


def _counting(first: int, count: int) -> list[str]:
    return [str(first + step) for step in range(count)]
