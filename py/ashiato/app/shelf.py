"""My puzzles: named links that the browser keeps, and the file that carries them.

These are stored formats: see docs/formats.md before changing them. The browser holds each puzzle
under a key of its own, so that two tabs never write over each other.
"""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from ashiato.core.errors import InputError

VERSION = 1
FORMAT = "ashiato-puzzles"

_MOST_PUZZLES = 2000
_MOST_BRACKETS = _MOST_PUZZLES + 2
"""Counted before parsing: Pyodide dies, rather than raises, on JSON that is nested very deep."""
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class Kept(NamedTuple):
    name: str
    link: str


def format_shelf(puzzles: Iterable[Kept]) -> str:
    """One puzzle's record in the browser is simply a file that holds only that one."""
    shelf = {"format": FORMAT, "version": VERSION, "puzzles": [each._asdict() for each in puzzles]}
    return json.dumps(shelf, indent=1)


def parse_shelf(text: str) -> list[Kept]:
    skeleton = _STRING.sub("", text)
    if skeleton.count("[") + skeleton.count("{") > _MOST_BRACKETS:
        raise InputError("shelf_too_large", limit=_MOST_PUZZLES)
    try:
        shelf = json.loads(text)
        is_ours, is_newer = shelf["format"] == FORMAT, shelf["version"] > VERSION
        records = [] if is_newer else shelf["puzzles"]
        puzzles = [Kept(str(each["name"]), str(each["link"])) for each in records]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError("shelf_damaged") from None
    if not is_ours or is_newer:
        raise InputError("shelf_newer" if is_ours else "shelf_damaged")
    return puzzles
