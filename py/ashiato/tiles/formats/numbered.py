"""Finding boards of numbers.

Rows that hold each of 1 to n - 1 once, and one thing more, are hardly an accident. So they are a
board, the thing more is its blank, and what stands around them needs another explanation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ashiato.core.limits import MAX_TILES_SIDE
from ashiato.core.messages import Message
from ashiato.tiles.formats.boards import SQUARES, WrittenBoard, folded_width
from ashiato.tiles.formats.cells import CUTS, Grid, by_words, flattened, is_rectangle, words_in
from ashiato.tiles.formats.layout import Layout, Row, is_prose, lay_out, size_in
from ashiato.tiles.formats.runs import as_run, without_table_labels

_MOST_TILES = MAX_TILES_SIDE**2
_MOST_HEADERS = 3
_MOST_BEFORE, _MOST_AFTER = 2, 4
"""How many words may share a line with a flat board: its number, its published length and so on."""


class Finding(NamedTuple):
    boards: list[WrittenBoard]
    remarks: list[str]
    unexplained: str = ""
    """The row at which the search gave up."""
    numbers: Sequence[str] = ()
    """Lines of one or two that are no board's size."""


def find_numbered(text: str) -> Finding:
    finding = _find(lay_out(text))
    if "#" in text and (finding.unexplained or not finding.boards):
        return _find(lay_out(text, hash_is_comment=True))
    return finding


def _find(layout: Layout) -> Finding:
    rows, remarks = layout.rows, list(layout.remarks)
    boards: list[WrittenBoard] = []
    numbers: list[str] = []
    label, size, index = "", None, 0
    while index < len(rows):
        row = rows[index]
        label = row.label or label
        found, height = _boards_at(rows[index : index + _MOST_TILES], size)
        if found:
            first = found[0]._replace(label=found[0].label or label)
            if sorted(size or ()) == sorted((first.width, first.height)):
                note = Message("tiles.read.size", text=numbers.pop())
                first = first._replace(notes=[note, *first.notes])
            boards += [first, *found[1:]]
            label, size = "", None
        elif not row.has_end and size_in(row.text) and len(numbers) < _MOST_HEADERS + len(boards):
            size = size_in(row.text)
            numbers.append(row.text.strip())
        elif not row.has_end and (is_prose(row.text) or _is_labelled_value(row)):
            label = row.text.strip()
            remarks.append(label)
        else:
            return Finding(boards, remarks, row.text)
        index += height or 1
    return Finding(boards, remarks, numbers=numbers)


def _is_labelled_value(row: Row) -> bool:
    """As in "Saved: 2024-05-01"."""
    shares_its_line = bool(row.label) and row.text.startswith(" " * len(row.label))
    return shares_its_line and len(words_in(row.text)) == 1


def _boards_at(rows: Sequence[Row], size: tuple[int, int] | None) -> tuple[list[WrittenBoard], int]:
    """The tallest board that begins at the first row, or two side by side; and the rows taken."""
    texts = [row.text for row in rows]
    if size and (board := _one_to_a_line(texts, *size)):
        return [board], len(board.tiles)
    for height in range(_most_rows(rows), 0, -1):
        is_flat = height == 1 and not rows[0].has_end
        for cut in CUTS:
            grid = cut(texts[:height])
            if boards := _flat_boards(grid[0], size) if is_flat else _boards_in(grid, rows[0]):
                return boards, height
    if not rows[0].has_end:
        return _flat_words(words_in(texts[0]))
    return [], 0


def _flat_words(words: list[str]) -> tuple[list[WrittenBoard], int]:
    """``123456780 123456708``, or a flat board with other words on its line."""
    boards = [board for word in words if (board := _flat(list(word)))]
    if len(boards) < len(words):
        boards = list(_flat_among_words(words))[:1]
    return boards, 1 if boards else 0


def _most_rows(rows: Sequence[Row]) -> int:
    """One more than a board can have, for a table's labels."""
    width = len(words_in(rows[0].text))
    if width > MAX_TILES_SIDE + 1:
        return 1
    return min(len(rows), MAX_TILES_SIDE + 1)


def _one_to_a_line(texts: Sequence[str], height: int, width: int) -> WrittenBoard | None:
    column = by_words(texts[: height * width])
    if len(column) != height * width or any(len(row) != 1 for row in column):
        return None
    return as_run(flattened(column), width)


def _boards_in(grid: Grid, first_row: Row) -> list[WrittenBoard]:
    if board := _board_in(grid):
        return [board]
    if board := _board_in(without_table_labels(grid)):
        return [board._replace(notes=[Message("tiles.read.table_labels"), *board.notes])]
    if first_row.has_end:  # Rows that end in / never stand side by side.
        return []
    half = len(grid[0]) // 2
    left = _board_in([row[:half] for row in grid])
    right = left and _board_in([row[half:] for row in grid])
    return [left, right] if left and right else []


def _board_in(grid: Grid) -> WrittenBoard | None:
    return as_run(flattened(grid), len(grid[0])) if is_rectangle(grid) else None


def _flat_boards(cells: list[str], size: tuple[int, int] | None) -> list[WrittenBoard]:
    if size and size[0] * size[1] == len(cells) and (board := as_run(cells, size[1])):
        return [board]
    half = len(cells) // 2
    if half in SQUARES[1:] and (left := _flat(cells[:half])) and (right := _flat(cells[half:])):
        return [left, right]
    # One word more than a square is more likely the number of its line in a list.
    board = None if len(cells) - 1 in SQUARES[2:] else _flat(cells)
    return [board] if board else []


def _flat(cells: Sequence[str]) -> WrittenBoard | None:
    board = as_run(cells, folded_width(len(cells)))
    return board and board._replace(is_flat=True)


def _flat_among_words(cells: list[str]) -> Iterator[WrittenBoard]:
    """As in Korf's list, where a line has its number, the tiles, and perhaps the answer."""
    for count in reversed(SQUARES[1:]):
        for first in (1, 0, _MOST_BEFORE):
            before, after = cells[:first], cells[first + count :]
            fits = first + count <= len(cells) and len(after) <= _MOST_AFTER
            if fits and (board := _flat(cells[first : first + count])):
                texts = [" ".join(words) for words in (before, after) if words]
                notes = [Message("tiles.read.passed", text=text) for text in texts]
                yield board._replace(label=" ".join(before), notes=[*notes, *board.notes])
