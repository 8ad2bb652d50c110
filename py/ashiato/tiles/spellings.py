"""Boards as spreadsheets and programs write them, rewritten in the plain notation."""

import re
from collections.abc import Sequence

from ashiato.core.board_rows import CELL_END
from ashiato.tiles.model import BLANK, SEPARATORS

_GAP = rf"\s/{SEPARATORS}"
_WORD = re.compile(rf"[^{_GAP}]+")
_QUOTED = re.compile(r"""(["'])(.+)\1""")
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,9}\.0+|\d(?:\.\d+)?[eE]\+0?[01]")
_EMPTY_CELLS = ("", '""')
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)

_OPEN, _CLOSE = r"[\[({]", r"[\])}]"
_ASSIGNMENT = re.compile(rf"^[^=\n]*= *(?={_OPEN})", re.MULTILINE)
_LISTS = re.compile(rf"{_OPEN}(?=.*[, ]).*{_CLOSE}[,;]?", re.DOTALL)
_BOARD_END = re.compile(rf"{_CLOSE}[\s,]*{_CLOSE}")
_LIST = re.compile(rf"{_OPEN}([^\[\](){{}}]*){_CLOSE}")


def in_plain_notation(text: str) -> str:
    text = _with_empty_cell_as_blank(_CODE_FENCE.sub("", text)).strip()
    return _with_plain_numbers(_without_brackets(text))


def without_quotes(text: str) -> str:
    """To be done last, and once, so that quotes keep a tile safe from all other rewriting."""
    return _WORD.sub(lambda word: _unquoted(word[0]), text)


def protected(tiles: Sequence[str]) -> Sequence[str]:
    """The tiles, in quotes if one of them could be taken for another program's punctuation."""
    is_at_risk = any(
        tile[0] in "\"'`[({" or (_WHOLE_NUMBER.fullmatch(tile) and not tile.isdecimal())
        for tile in tiles
    )
    return [tile if tile == BLANK else f'"{tile}"' for tile in tiles] if is_at_risk else tiles


def _unquoted(word: str) -> str:
    quoted = _QUOTED.fullmatch(word)
    return quoted[2] if quoted else word


def _with_empty_cell_as_blank(text: str) -> str:
    """In a spreadsheet, the natural way to show the blank is to leave its cell empty."""
    lines = [line for line in text.split("\n") if line.strip()]
    rows = [[cell.strip() for cell in CELL_END.split(line)] for line in lines]
    cells = [_unquoted(cell) for row in rows for cell in row]
    is_table = len(rows) > 1 and all(len(row) == len(rows[0]) > 1 for row in rows)
    is_marked = BLANK in text or "_" in cells or "0" in cells
    if not is_table or is_marked or sum(cell in _EMPTY_CELLS for cell in cells) != 1:
        return text
    filled = [[BLANK if cell in _EMPTY_CELLS else cell for cell in row] for row in rows]
    return "\n".join(",".join(row) for row in filled)


def _without_brackets(text: str) -> str:
    """Each innermost list is a row, and each list of lists a board."""
    lists = _ASSIGNMENT.sub("", text)
    if not _LISTS.fullmatch(lists):
        return text
    boards = _BOARD_END.sub("]\0", lists).split("\0")
    if _WORD.search(re.sub(_OPEN, "", _LIST.sub("", "".join(boards)))):
        return text  # Something stands outside the rows, and must not vanish.
    return "\n\n".join("\n".join(_LIST.findall(board)) for board in boards).strip()


def _with_plain_numbers(text: str) -> str:
    """1.0 is the tile 1, unless it stands among such tiles as 1.5."""
    words = _WORD.findall(text)
    if not all(word in (BLANK, "_") or _WHOLE_NUMBER.fullmatch(word) for word in words):
        return text
    numbers = {word: float(word) for word in words if "." in word or "+" in word}
    if not all(number.is_integer() for number in numbers.values()):
        return text
    plain = {word: str(int(number)) for word, number in numbers.items()}
    return _WORD.sub(lambda word: plain.get(word[0], word[0]), text)
