"""Undo and redo. A state is kept as its link: small, the same for every puzzle, easy to store."""

from collections.abc import Callable
from typing import NamedTuple

MAX_ENTRIES = 500
MAX_CHARACTERS = 32_000_000


class Entry(NamedTuple):
    link: str
    whole: bool
    """Whether going back restores the settings too. An edit does not; opening a puzzle does."""


class History:
    def __init__(self) -> None:
        self.past: list[Entry] = []
        self.future: list[Entry] = []

    def record(self, entry: Entry) -> None:
        """Remember the state that is about to be replaced."""
        self.past = newest([*self.past, entry], MAX_ENTRIES, MAX_CHARACTERS)
        self.future = []

    def undo(self, restore: Callable[[Entry], str]) -> bool:
        """``restore`` returns the link of what it leaves."""
        return _travel(self.past, self.future, restore)

    def redo(self, restore: Callable[[Entry], str]) -> bool:
        return _travel(self.future, self.past, restore)


def _travel(source: list[Entry], target: list[Entry], restore: Callable[[Entry], str]) -> bool:
    """Returns whether there was anywhere to go."""
    if not source:
        return False
    entry = source.pop()
    target.append(Entry(restore(entry), entry.whole))
    return True


def newest(entries: list[Entry], count: int, characters: int) -> list[Entry]:
    """The last entries that fit both limits."""
    kept: list[Entry] = []
    for entry in reversed(entries[-count:]):
        characters -= len(entry.link)
        if characters < 0:
            break
        kept.append(entry)
    return kept[::-1]
