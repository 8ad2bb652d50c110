"""What the browser keeps between visits: each puzzle's link and the end of its history.

This is a stored format: see docs/formats.md before changing it.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ashiato.app.history import Entry, History, newest
from ashiato.core.errors import InputError

VERSION = 1

# Browsers allow a site about five million characters.
_KEPT_ENTRIES = 50
_KEPT_CHARACTERS = 400_000


class Stored(NamedTuple):
    link: str
    history: History


def format_stored(puzzles: Mapping[str, Stored]) -> str:
    def kept(entries: list[Entry]) -> list[Entry]:
        return newest(entries, _KEPT_ENTRIES, _KEPT_CHARACTERS)

    records = {
        kind: {"link": link, "past": kept(history.past), "future": kept(history.future)}
        for kind, (link, history) in puzzles.items()
    }
    return json.dumps({"version": VERSION, "puzzles": records})


def parse_stored(text: str) -> dict[str, Stored]:
    try:
        stored = json.loads(text)
        if stored["version"] != VERSION:
            raise InputError("stored_damaged")
        puzzles = {}
        for kind, record in stored["puzzles"].items():
            history = History()
            history.past = [Entry(str(link), bool(whole)) for link, whole in record["past"]]
            history.future = [Entry(str(link), bool(whole)) for link, whole in record["future"]]
            puzzles[kind] = Stored(str(record["link"]), history)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError("stored_damaged") from None
    return puzzles
