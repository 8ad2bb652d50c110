"""The text that Ashiato writes, and reading exactly that back, whatever its tiles look like."""

import re
import unicodedata
from collections.abc import Sequence

from ashiato.core.geometry import in_rows
from ashiato.tiles.formats.boards import WrittenBoard
from ashiato.tiles.formats.cells import flattened, is_rectangle
from ashiato.tiles.model import BLANK, SEPARATORS, Puzzle, check_is_puzzle

_SIGNS = frozenset("-+=|:")
_QUOTED = re.compile('"(.+)"')
_DECIMAL = re.compile(r"\d{1,9}\.0+|\d(?:\.\d+)?[eE]\+0?[01]")


def format_puzzle(puzzle: Puzzle) -> str:
    """Text that ``parse_puzzle`` reads back the same: the start, a blank line, the goal."""
    check_is_puzzle(puzzle)
    start, goal = (format_board(tiles, puzzle.width, "\n") for tiles in (puzzle.start, puzzle.goal))
    return f"{start}\n\n{goal}\n"


def format_board(tiles: Sequence[str], width: int, row_end: str = "/") -> str:
    # Letters can be run together only if they come apart again the same way.
    is_plain = all(len(tile) == 1 and (tile.isalnum() or tile == BLANK) for tile in tiles)
    is_plain = is_plain and all(unicodedata.name(tile, "")[:6] != "HANGUL" for tile in tiles)
    words = tiles if is_plain else _protected(tiles)
    rows = in_rows(words, width)
    texts = ["".join(row) if is_plain else " ".join(row) + "," * (width == 1) for row in rows]
    return row_end.join(texts) + "/" * (len(rows) == 1)


def _protected(tiles: Sequence[str]) -> Sequence[str]:
    """The tiles, in quotes if one of them could be taken for another program's punctuation."""
    is_at_risk = any(tile[0] in "\"'`[({" or _DECIMAL.fullmatch(tile) for tile in tiles)
    return [tile if tile == BLANK else f'"{tile}"' for tile in tiles] if is_at_risk else tiles


def saved_boards(text: str) -> list[WrittenBoard]:
    """The start and the goal, if the text is two boards of the same tiles in our own notation."""
    boards = [board for part in text.strip().split("\n\n", 2) if (board := _saved_board(part))]
    if text.strip().count("\n\n") != 1 or len(boards) != 2:
        return []
    start, goal = boards
    return boards if sorted(start.tiles) == sorted(goal.tiles) else []


def _saved_board(text: str) -> WrittenBoard | None:
    rows = re.split("[/\n]", text.removesuffix("/"))
    is_spaced = " " in text or "," in text
    words = [row.removesuffix(",").split() if is_spaced else list(row) for row in rows]
    tiles = [word[1:-1] if _QUOTED.fullmatch(word) else word for word in flattened(words)]
    has_separator = any(mark in tile for tile in tiles for mark in SEPARATORS)
    if not is_rectangle(words) or tiles.count(BLANK) != 1 or has_separator:
        return None
    width = len(words[0])
    is_ours = any(format_board(tiles, width, row_end) == text for row_end in "/\n")
    return WrittenBoard(tuple(tiles), width) if is_ours else None


def punctuated_boards(text: str) -> list[WrittenBoard]:
    """One board or two with signs among their tiles, which could pass for rules and labels."""
    lines = text.strip().split("\n")
    is_one_to_a_line = all("/" in line for line in lines)
    parts = lines if is_one_to_a_line else text.strip().split("\n\n")
    boards = [board for part in parts[:2] if (board := _punctuated_board(part))]
    are_alike = len({tuple(sorted(board.tiles)) for board in boards}) == 1
    return boards if are_alike and len(boards) == len(parts) else []


def _punctuated_board(text: str) -> WrittenBoard | None:
    rows = [row.replace(",", " ").strip() for row in re.split("[/\n]", text.removesuffix("/"))]
    grid = [row.split() if any(" " in each for each in rows) else list(row) for row in rows]
    tiles = flattened(grid)
    if (
        not is_rectangle(grid)
        or len(grid) < 2
        or tiles.count(BLANK) != 1
        or _SIGNS.isdisjoint(tiles)
    ):
        return None
    columns = list(zip(*grid, strict=True))
    between = ({tile for column in columns[first::2] for tile in column} for first in (0, 1))
    is_ruled = len(columns) > 2 and any(each in ({"|"}, {"-"}) for each in between)
    is_plain = text.isascii() and all(len(tile) == 1 or tile.isalnum() for tile in tiles)
    return WrittenBoard(tuple(tiles), len(columns)) if is_plain and not is_ruled else None
