"""The file of My puzzles: named links. In the browser, each puzzle is such a file on its own."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from ashiato.core.errors import InputError
from ashiato.core.text import parse_json

VERSION = 1
FORMAT = "ashiato-puzzles"

_SAYS_FORMAT = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class Kept(NamedTuple):
    name: str
    link: str


def is_puzzle_file(text: str) -> bool:
    """Whether the text is meant as one, be it whole or damaged."""
    return text.lstrip().startswith("{") and _SAYS_FORMAT.search(text) is not None


def format_puzzle_file(puzzles: Iterable[Kept]) -> str:
    file = {"format": FORMAT, "version": VERSION, "puzzles": [each._asdict() for each in puzzles]}
    return json.dumps(file, indent=1)


def parse_puzzle_file(text: str) -> list[Kept]:
    try:
        file = parse_json(text)
        is_ours, is_newer = file["format"] == FORMAT, file["version"] > VERSION
        records = [] if is_newer else file["puzzles"]
        puzzles = [Kept(str(each["name"]), str(each["link"])) for each in records]
    except (ValueError, KeyError, TypeError):
        raise InputError("shelf_damaged") from None
    if not is_ours or is_newer:
        raise InputError("shelf_newer" if is_ours else "shelf_damaged")
    return puzzles
