"""All that each variable and each thing ever held."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ashiato.programs.recording.changes import BIND, DROP, NEW, PUT, SPLICE, Change, Ref, Value

ABSENT = object()
"""The value of a key that has been taken out, or was never there."""


class Entry(NamedTuple):
    time: int
    key: Value
    value: Value
    is_first: bool
    """Whether the thing was made with it, or grew by it, as opposed to being changed to it."""


class History:
    def __init__(self, changes: Iterable[Change]) -> None:
        self.entries: dict[Ref, list[Entry]] = defaultdict(list)
        self.shrunk: set[Ref] = set()
        """The lists that ever lost an item."""
        self.variables: dict[str, dict[Value, None]] = defaultdict(dict)
        """Each name's values in order. Whole numbers assigned together also count as "y, x"."""
        together: list[tuple[str, Value]] = []
        for time, (kind, *parts) in enumerate(changes):
            if kind == BIND:
                self.variables[parts[0]][parts[1]] = None
                together.append((parts[0], parts[1]))
            elif kind in (NEW, PUT, DROP, SPLICE):
                self._note(time, kind, *parts)
            elif together:
                self._note_pairs(together)
                together = []
        self._add_attributes()

    def _note(self, time: int, kind: str, ref: Ref, *parts: Value) -> None:
        entries = self.entries[ref]
        if kind == NEW:
            if ref.shape == "set" and {type(key) for key, _ in parts[0]} in ({int}, {tuple}):
                with suppress(TypeError):  # A set has no order, so give it the board's.
                    parts[0].sort()
            entries += (Entry(time, key, value, True) for key, value in parts[0])
        elif kind == SPLICE:
            start, stop, values = parts
            entries += (Entry(time, key, value, True) for key, value in enumerate(values, start))
            if stop > start:
                self.shrunk.add(ref)
        else:
            entries.append(Entry(time, parts[0], parts[1] if kind == PUT else ABSENT, False))

    def _note_pairs(self, together: list[tuple[str, Value]]) -> None:
        for (name, value), (next_name, next_value) in pairwise(together):
            if type(value) is type(next_value) is int:
                self.variables[f"{name}, {next_name}"][value, next_value] = None

    def _add_attributes(self) -> None:
        for name in list(self.variables):
            for owner in self.things_in(self.variables[name], "object"):
                for entry in self.entries[owner]:
                    if isinstance(entry.value, Ref) and entry.value.shape != "object":
                        self.variables[f"{name}.{entry.key}"][entry.value] = None

    def things_in(self, values: Iterable[Value], *shapes: str) -> list[Ref]:
        return [value for value in values if isinstance(value, Ref) and value.shape in shapes]

    def length_of(self, ref: Ref) -> int:
        return len({entry.key for entry in self.entries[ref]})

    def changes_to(self, ref: Ref) -> list[Entry]:
        """An attribute's first value is no change, though it is set after its object is made."""
        first = dict(self.first_contents(ref))
        return [entry for entry in self.entries[ref] if entry.value != first[entry.key]]

    def is_constant(self, name: str) -> bool:
        """Whether it only ever held one thing, and that was made in one go."""
        value, *others = self.variables[name]
        if others or not isinstance(value, Ref):
            return not others
        return len({entry.time for entry in self.entries[value]}) <= 1

    def first_contents(self, ref: Ref) -> Iterator[tuple[Value, Value]]:
        """The first value that each key had."""
        contents: dict[Value, Value] = {}
        for entry in self.entries[ref]:
            contents.setdefault(entry.key, entry.value)
        return iter(contents.items())
