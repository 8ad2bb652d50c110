"""Boards of any tiles. Nothing vouches for them, so every row counts, and a fault is an error."""

import re
from collections.abc import Sequence
from itertools import groupby

from ashiato.core.errors import InputError
from ashiato.core.files.board_rows import commonest
from ashiato.core.limits import MAX_TILES_SIDE
from ashiato.core.messages import Message
from ashiato.tiles.formats import cells
from ashiato.tiles.formats.boards import SQUARES, WrittenBoard, folded_width
from ashiato.tiles.formats.cells import Grid, flattened, is_rectangle, is_spaced, words_in
from ashiato.tiles.formats.layout import Row, lay_out, size_in
from ashiato.tiles.formats.literals import WORD
from ashiato.tiles.formats.numbered import Finding
from ashiato.tiles.model import BLANK, check_size, check_tile

_MARKS = ((BLANK, "_"), ("0",), ("",))
"""The first of these that a board has is its blank."""
_LETTER = re.compile(r"[^\W\d_]")
_MOST_TITLES = 5


def find_lettered(text: str, role: str = "start") -> Finding:
    rows, remarks = rows_under_titles(text)
    if not rows:
        raise InputError("empty")
    groups = _rows_by_board(rows)
    boards = [_board(group, "goal" if index else role) for index, group in enumerate(groups)]
    return Finding(boards, remarks)


def rows_under_titles(text: str) -> tuple[list[Row], list[str]]:
    rows, remarks = lay_out(text)
    for _ in range(_MOST_TITLES):
        if len(rows) < 2 or not _is_title(rows[0], rows[1:]):
            break
        remarks.append(rows.pop(0).text.strip())
    return rows, remarks


def _is_title(first: Row, rest: Sequence[Row]) -> bool:
    """Only if it cannot be a row: a ragged row must not vanish."""
    if first.has_end or BLANK in first.text:
        return False
    if rest[0].has_end or first.text.startswith("# "):
        return True
    below = [row.text for row in rest if row.paragraph == rest[0].paragraph]
    width = len(cut(below)[0])
    fits = len(words_in(first.text) if is_spaced(below) else first.text.strip()) == width
    if size_in(first.text):
        return not fits and width > 1 and size_in(first.text) == (len(below), width)
    is_set_off = first.paragraph != rest[0].paragraph and len(below) > 1
    is_above_numbers = not fits and not any(_LETTER.search(row.text) for row in rest)
    return bool(WORD.search(first.text)) and (is_set_off or is_above_numbers)


def _rows_by_board(rows: list[Row]) -> list[list[Row]]:
    """A board has one blank. So paragraphs, or else lines, are boards if each has its own."""
    paragraphs = [list(group) for _, group in groupby(rows, lambda row: row.paragraph)]
    if all(map(_has_blank, paragraphs)) and len(paragraphs) > 1:
        return paragraphs
    lines = [list(group) for _, group in groupby(rows, lambda row: row.line)]
    if all(_has_blank(line) and _could_be_board(line) for line in lines):
        return lines
    return [rows]


def _has_blank(rows: Sequence[Row]) -> bool:
    has_mark = any(BLANK in row.text or "_" in row.text for row in rows)
    return has_mark or "0" in flattened(cut([row.text for row in rows]))


def _could_be_board(line: Sequence[Row]) -> bool:
    grid = _grid(line)
    return line[0].has_end or len(grid) > 1 or len(grid[0]) in SQUARES[1:]


def cut(texts: Sequence[str]) -> Grid:
    """Into tiles. Dashes and empty cells count only where they make a whole board."""
    dashed = cells.by_dashes(texts)
    are_short = all(len(words_in(cell)) == 1 for cell in flattened(dashed))
    if are_short and is_rectangle(dashed) and len(dashed) > 1 and len(dashed[0]) > 1:
        has_more_than_dashes = {BLANK, "_", "0"} & set(flattened(dashed))
        if has_more_than_dashes and (len(dashed[0]) > 2 or not is_spaced(texts)):
            return dashed
    if not is_spaced(texts):
        return [cells.characters_in(cells.unquoted(text.strip())) for text in texts]
    words, fields = cells.by_words(texts), cells.by_fields(texts)
    is_marked = {BLANK, "_", "0"} & set(flattened(words))
    return fields if not is_marked and flattened(fields).count("") == 1 else words


def _grid(rows: Sequence[Row]) -> Grid:
    grid = cut([row.text for row in rows])
    if len(rows) > 1 or rows[0].has_end or {BLANK, "_", "0"} & set(grid[0]):
        return grid
    # In "ABC DEF GH*" no word is a blank, so the words are not tiles but rows.
    has_blank_inside = sum(BLANK in word or "_" in word for word in grid[0]) == 1
    return cut(grid[0]) if has_blank_inside else grid


def _board(rows: Sequence[Row], role: str) -> WrittenBoard:
    which = Message(f"tiles.{role}")
    grid = _grid(rows)
    _check_rectangle(grid, which)
    tiles = flattened(grid)
    plain = [cells.plain_number(tile) for tile in tiles]
    is_quoted = any('"' in row.text for row in rows)
    if not is_quoted and all(tile.isdecimal() or tile in (BLANK, "_", "") for tile in plain):
        tiles = plain
    is_flat = len(grid) == 1 and not rows[0].has_end
    width = folded_width(len(tiles)) if is_flat else len(grid[0])
    if not is_flat or len(tiles) > MAX_TILES_SIDE**2:
        check_size(width, len(tiles) // width)
    tiles[_blank_among(tiles, width, which)] = BLANK
    for tile in tiles:
        check_tile(tile)
    return WrittenBoard(tuple(tiles), width, is_flat, rows[0].label)


def _check_rectangle(grid: Grid, which: Message) -> None:
    usual = commonest([len(row) for row in grid])
    for number, row in enumerate(grid, 1):
        if len(row) != usual:
            raise InputError(
                "tiles_ragged", board=which, row=number, length=len(row), expected=usual
            )


def _blank_among(tiles: Sequence[str], width: int, which: Message) -> int:
    for marks in _MARKS:
        blanks = [index for index, tile in enumerate(tiles) if tile in marks]
        if len(blanks) > 1:
            first, second = (index // width + 1 for index in blanks[:2])
            raise InputError("tiles_blanks", board=which, first=first, second=second)
        if blanks:
            return blanks[0]
    raise InputError("tiles_no_blank", board=which)
