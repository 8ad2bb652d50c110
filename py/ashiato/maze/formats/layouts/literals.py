"""Arrays as a program has them: lists of lists, lists of strings, or C's braces.

Only the brackets are followed here, with a stack of our own, since a parser that recursed would
overflow Pyodide's on hostile nesting. ``ast`` reads the strings.
"""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ashiato.core.errors import InputError
from ashiato.core.files import board_rows
from ashiato.core.files.text import Line
from ashiato.core.limits import MAX_MAZE_SIDE
from ashiato.maze.formats.layouts.grid import CellRow
from ashiato.maze.model import check_size

_LOOKS_LIKE_ONE = re.compile(
    r"""[\[{(]\s*+(?:[\[{("']|\d,|//|#\s|list\(|new )"""
    r"""|(?:^|[\]+] ?=)\s*+["'\[]|\w ?= *+\[""",
    re.MULTILINE,
)
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|//|[;\[\]{}()]|[^\s,;"'\[\]{}()]++""")
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*.*?(?:\*/|\Z)", re.DOTALL)
_LONG_STRING = re.compile(r"=\s*+[a-z]?(\"\"\"|'''|`)\\?(?P<body>.*?)\1", re.DOTALL)
_CONTINUED_STRING = re.compile(r'"\\(?P<body>\n[^"]*+)"')
_LINE_JOINT = re.compile(r"(?:\\n)?\\$", re.MULTILINE)
_ADDING_A_ROW = re.compile(r"\b\w++(?:\.(?:append|push|push_back|add)\(|\[\d++\] *+=)")
_SIDE_KEY = re.compile(r"""\b(?:north|top|up|walls?)["']?\s*+:""", re.IGNORECASE)
_OPENING, _CLOSING, _QUOTES = "[{(", "]})", "\"'"
_DEEPEST = 20
_SMALLEST_OTHER_CASE = 9


class _Token(NamedTuple):
    text: str
    line: int
    column: int
    is_string: bool
    semicolons: int
    """Those before it on its line."""


@dataclass
class _List:
    line: int
    items: list["_Token | _List"] = field(default_factory=list)


Literal = list[CellRow] | list[Line]
"""A table, or the lines of a drawing."""


def find(lines: Sequence[Line]) -> list[Literal]:
    """Those large enough to be mazes, in order, but pairs last: they may be a route."""
    text = "\n".join(line.text for line in lines).replace("\N{VARIATION SELECTOR-16}", "")
    if long_string := _long_string(text, lines):
        return [long_string]
    if not _LOOKS_LIKE_ONE.search(text[:20_000]):
        return []
    if len(_SIDE_KEY.findall(text[:20_000])) > 3:
        raise InputError("cell_objects")
    for noise in (_BLOCK_COMMENT, _ADDING_A_ROW):
        text = noise.sub(lambda found: re.sub(".", " ", found[0]), text)
    uncommented = [
        line._replace(text=each) for line, each in zip(lines, text.split("\n"), strict=True)
    ]
    found = list(_literals_in(_parse(uncommented)))
    if len(found) > 2 and all(map(_is_of_pairs, found)):
        raise InputError("cells_of_pairs")
    largest = max(map(_size, found), default=0)
    return [
        each
        for each in sorted(found, key=_is_of_pairs)
        if _size(each) == largest
        or (_size(each) >= _SMALLEST_OTHER_CASE and not _is_of_pairs(each))
    ]


def _long_string(text: str, lines: Sequence[Line]) -> list[Line]:
    """The lines of a string in triple quotes, or of one that backslashes carry on."""
    found = _LONG_STRING.search(text) or _CONTINUED_STRING.search(text)
    if not found:
        return []
    first = lines[text.count("\n", 0, found.start("body"))].number
    rows = _LINE_JOINT.sub("", found["body"]).split("\n")
    return [Line(*each) for each in enumerate(rows, first)]


def _size(literal: Literal) -> int:
    return sum(len(row.text if isinstance(row, Line) else row.cells) for row in literal)


def _is_of_pairs(literal: Literal) -> bool:
    """As a program's directions are."""
    return _size(literal) == 2 * len(literal)


def _parse(lines: Sequence[Line]) -> _List:
    stack = [_List(0)]
    for line in lines:
        semicolons = 0
        for match in _TOKEN.finditer(line.text):
            text, top = match[0], stack[-1]
            is_in_a_row = top.line == line.number and any(end in line.text for end in _CLOSING)
            if text == "//" or (text[0] == "#" and not is_in_a_row):
                break
            if text == ";":
                semicolons += 1
            elif text in _OPENING:
                stack.append(_List(line.number))
                top.items.append(stack[-1])
            elif text in _CLOSING:
                del stack[max(len(stack) - 1, 1) :]
            else:
                is_string = text[0] in _QUOTES
                value = _string(text) if is_string else text
                column = match.start() + 1
                top.items.append(_Token(value, line.number, column, is_string, semicolons))
            if len(stack) > _DEEPEST:
                raise InputError("not_a_maze")
            if len(stack) > 2 and len(top.items) > 2 * MAX_MAZE_SIDE:
                check_size(len(top.items), 1)
    return stack[0]


@lru_cache(maxsize=64)
def _string(quoted: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # Of a backslash that escapes nothing.
        try:
            return str(ast.literal_eval(quoted)).encode(errors="replace").decode()
        except (ValueError, SyntaxError):
            return quoted[1:-1]


def _literals_in(whole: _List) -> Iterator[Literal]:
    waiting = [whole]
    while waiting:
        outer = waiting.pop()
        inner = [item for item in outer.items if isinstance(item, _List)]
        tokens = [item for item in outer.items if isinstance(item, _Token)]
        as_rows = list(map(_as_row, inner))
        rows = list(filter(None, as_rows))
        if outer is whole:
            # Rows that were printed one to a line. Anything else here is a declaration's.
            taken = {token.line for token in tokens}
            rows = [row for row in rows if row[0].line not in taken]
            is_one_to_a_line = len({row[0].line for row in rows}) == len(rows) > 1
            rows = rows if is_one_to_a_line else []
        strings = [token for token in tokens if token.is_string]
        if rows and all(len(row) == 1 and row[0].is_string and row[0].text[1:] for row in rows):
            yield _as_lines([row[0] for row in rows])
        elif rows and not any(map(_is_a_drawing, rows)):
            yield [_as_cells(row) for row in rows]
            # They may have been only a record's start and end, with its grid beside them.
            inner = [each for each, row in zip(inner, as_rows, strict=True) if not row]
        elif _is_a_drawing(strings) and (outer is not whole or _are_one_to_a_line(strings)):
            yield _as_lines(strings)
        elif not inner and outer is not whole and (flat := _by_lines(tokens)):
            yield flat
        waiting += reversed(inner)


def _as_row(inner: _List) -> list[_Token]:
    """Nothing, if it has lists within it, or is an object. ``{"row": [0, 1]}`` only wraps one."""
    wrapped = [item for item in inner.items if isinstance(item, _List)]
    inner = wrapped[0] if len(wrapped) == 1 else inner
    tokens = [item for item in inner.items if isinstance(item, _Token)]
    has_keys = any(":" in token.text and not token.is_string for token in tokens)
    return tokens if len(tokens) == len(inner.items) and not has_keys else []


def _is_a_drawing(tokens: Sequence[_Token]) -> bool:
    """Whether they are its rows, as opposed to words that are each a cell."""
    texts = [token.text.rstrip("\n") for token in tokens if token.is_string]
    if len(texts) == 1:
        return texts[0].count("\n") > 0
    usual = board_rows.commonest(list(map(len, texts))) if texts else 0
    is_words = all(text.isalpha() and text.islower() for text in texts) and usual < 6
    return usual > 1 and len(texts) == len(tokens) and not is_words


def _are_one_to_a_line(tokens: Sequence[_Token]) -> bool:
    return len({token.line for token in tokens}) == len(tokens)


def _as_lines(strings: Sequence[_Token]) -> list[Line]:
    return [
        Line(token.line, text, token.column)
        for token in strings
        for text in token.text.removesuffix("\n").split("\n")
    ]


def _as_cells(row: Sequence[_Token]) -> CellRow:
    return CellRow([token.text for token in row], row[0].line, lambda index: row[index].column)


def _by_lines(tokens: Sequence[_Token]) -> list[CellRow]:
    """A flat array whose rows end with their lines or, as in MATLAB, with semicolons."""
    rows = [list(row) for _, row in groupby(tokens, lambda token: (token.line, token.semicolons))]
    is_a_grid = len(rows) > 1 and len(rows[0]) > 1 and len({len(row) for row in rows}) == 1
    return [_as_cells(row) for row in rows] if is_a_grid else []
