"""The boards of a sliding puzzle that a variable held."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from ashiato.programs.drawing.addresses import parts_of
from ashiato.programs.drawing.history import Things, ValueHistory
from ashiato.programs.runs.changes import ROWS, Ref, Value

_DEEPEST = 2
"""A board may be rows of tiles."""
_LONGEST_ITEM, _MOST_CHANGES, _LARGEST_TILE = 8, 8, 100
_BETWEEN_TILES = re.compile(r"[/\[\](),'\s]+")

Tiles: TypeAlias = tuple[str, ...]


class Speller:
    def __init__(self, tiles: Sequence[str], blank: str) -> None:
        self._wanted = sorted(tiles)
        # Programs often write the blank as 0, or as the number after the last tile.
        self._as_tiles = dict.fromkeys(("0", str(len(tiles))), blank) | {
            each: each for each in tiles
        }
        self._are_characters = all(len(tile) == 1 for tile in tiles)

    def board_in(self, things: Things, item: Value) -> Tiles:
        """The item itself, or one of its parts, as in ``(moves, board)``. Empty if it is none."""
        is_record = not isinstance(item, Ref) or item.shape in ("tuple", "object")
        parts = [part for _, part in parts_of(things, item, _LONGEST_ITEM)] if is_record else []
        spelt = (self._spelt(things, each, 0) for each in (item, *parts))
        return next((tuple(tiles) for tiles in spelt if sorted(tiles) == self._wanted), ())

    def _spelt(self, things: Things, value: Value, depth: int) -> list[str]:
        """A string, a row of tiles, or rows of them, as one row."""
        if isinstance(value, str):
            return [self._as_tiles.get(word, word) for word in self._words_of(value)]
        if type(value) is int and depth and abs(value) <= _LARGEST_TILE:
            return [self._as_tiles.get(str(value), "")]
        is_row = isinstance(value, tuple) or (isinstance(value, Ref) and value.shape in ROWS)
        parts = parts_of(things, value, len(self._wanted)) if is_row and depth < _DEEPEST else []
        return [tile for _, part in parts for tile in self._spelt(things, part, depth + 1)] or [""]

    def _words_of(self, text: str) -> list[str]:
        if self._are_characters:
            return [
                each for each in text if each in self._as_tiles or not _BETWEEN_TILES.match(each)
            ]
        return list(filter(None, _BETWEEN_TILES.split(text)))

    def held_by(self, history: ValueHistory, name: str, most: int | None = None) -> Iterator[Tiles]:
        """The boards among a variable's first values, as they were when it got them."""
        values = islice(history.variables[name].items(), most)
        return filter(None, (self.board_in(_AsOf(history, time), value) for value, time in values))

    def held_in(self, history: ValueHistory, name: str, most: int | None = None) -> Iterator[Tiles]:
        """The boards among the first items of the containers of that name."""
        items = (
            (entry.time, entry.value if ref.shape == "list" else entry.key)
            for ref in history.things_in(history.variables[name], "list", "set", "dict")
            for entry in history.entries[ref]
        )
        boards = (self.board_in(_AsOf(history, time), item) for time, item in islice(items, most))
        return filter(None, boards)


class _AsOf:
    """A board is often copied first, and only then has its tiles swapped."""

    def __init__(self, history: ValueHistory, time: int) -> None:
        self._history, self._time = history, time

    def parts_of(self, ref: Ref, most: int) -> list[tuple[Value, Value]]:
        contents: dict[Value, Value] = {}
        for entry in self._history.entries[ref][: most + _MOST_CHANGES]:
            if entry.time <= self._time or entry.key not in contents:
                contents[entry.key] = entry.value
        return list(contents.items()) if len(contents) <= most else []
