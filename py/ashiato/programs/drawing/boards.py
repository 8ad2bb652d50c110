"""The boards of a sliding puzzle that a variable held."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ashiato.programs.drawing.addresses import parts_of
from ashiato.programs.drawing.history import Things, ValueHistory
from ashiato.programs.runs.changes import ROWS, Ref, Value

_DEEPEST = 2
"""A board may be rows of tiles."""
_LONGEST_ITEM, _MOST_CHANGES = 8, 8
_BLANK = "*"
_PUNCTUATION = "/[](),' \n\t"


class Speller:
    def __init__(self, tiles: Sequence[str]) -> None:
        self._wanted = sorted(tiles)
        self._zero = "0" if "0" in tiles else _BLANK
        spelling = dict.fromkeys(_PUNCTUATION) | {"0": self._zero}
        self._as_tiles = {ord(each): spelling[each] for each in spelling if each not in tiles}

    def board_in(self, things: Things, item: Value) -> str | None:
        """The item itself, or one of its parts, as in ``(moves, board)``."""
        is_record = not isinstance(item, Ref) or item.shape in ("tuple", "object")
        parts = [part for _, part in parts_of(things, item, _LONGEST_ITEM)] if is_record else []
        spelt = (self._spelt(things, each, 0) for each in (item, *parts))
        return next((letters for letters in spelt if sorted(letters) == self._wanted), None)

    def _spelt(self, things: Things, value: Value, depth: int) -> str:
        """A string, a row of tiles, or rows of them, as one string."""
        if isinstance(value, str):
            return value.translate(self._as_tiles)
        if type(value) is int and depth and 0 <= value <= 9:
            return str(value or self._zero)
        is_row = isinstance(value, tuple) or (isinstance(value, Ref) and value.shape in ROWS)
        parts = parts_of(things, value, len(self._wanted)) if is_row and depth < _DEEPEST else []
        spelt = "".join(self._spelt(things, part, depth + 1) for _, part in parts)
        return spelt or "?" * (len(self._wanted) + 1)

    def held_by(self, history: ValueHistory, name: str, most: int | None = None) -> Iterator[str]:
        """The boards among a variable's first values, as they were when it got them."""
        values = islice(history.variables[name].items(), most)
        return filter(None, (self.board_in(_AsOf(history, time), value) for value, time in values))

    def held_in(self, history: ValueHistory, name: str, most: int | None = None) -> Iterator[str]:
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
