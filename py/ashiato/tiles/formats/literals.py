"""Lists from a program, in Python, JSON, C or as NumPy prints them, laid out as rows.

Only the innermost lists are parsed, so no depth of brackets can exhaust the stack.
"""

import csv
import re

NOTHING = re.compile(r"\b(?:none|null|nil|nan|blank|empty)\b", re.IGNORECASE)
"""What programs call an empty cell."""
WORD = re.compile(r"[^\W\d_]{2}")

_INNERMOST = re.compile(r"[\[({]([^\[\](){}:]*)[\])}]")
_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_BRACKETS = re.compile(r"[\[\](){}]")
_CLOSING = re.compile(r"[\])}]")
_SEVERAL_ITEMS = re.compile(r"\S[,\s]+\S")


def with_lists_as_rows(text: str) -> str:
    """Each list gets a line, and so does whatever stands between two lists."""
    lines: list[str] = []
    done = 0
    for found in _INNERMOST.finditer(text):
        if _is_of_tiles(found[1]):
            lines += _between_lists(text[done : found.start()])
            lines += _rows_in(found[1])
            done = found.end()
    return "\n".join([*lines, *_between_lists(text[done:])]) if done else text


def _is_of_tiles(items: str) -> bool:
    """Unlike the subscript in ``board[3]``, or an aside in a title."""
    bare = NOTHING.sub("", _STRING.sub("", items))
    return bool(_SEVERAL_ITEMS.search(items)) and not WORD.search(bare)


def _between_lists(text: str) -> list[str]:
    """The end of an outer list is the end of a board."""
    lines = [_BRACKETS.sub(" ", line).strip(" \t,;") for line in text.split("\n")]
    ends_board = _CLOSING.search(text) or "\n\n" in text
    return [""] * bool(ends_board) + [line for line in lines if line]


def _rows_in(items: str) -> list[str]:
    if "," not in items:
        return re.split(r"[;\n]", items)
    quote = "'" if items.lstrip().startswith("'") else '"'
    line = " ".join(items.split()).removesuffix(",")
    cells = next(csv.reader([line], quotechar=quote, skipinitialspace=True))
    if quote in line and _are_rows(cells):
        return cells
    return [",".join(cell.strip() or '""' for cell in cells)]


def _are_rows(strings: list[str]) -> bool:
    """As in ``["123", "456", "78_"]``, where the blank is inside a string."""
    is_even = len(set(map(len, strings))) == 1
    return is_even and len(strings[0]) > 2 and bool(set("".join(strings)) & set("*_0 "))
