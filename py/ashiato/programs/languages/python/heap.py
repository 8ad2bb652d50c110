"""Keeps a copy of each of the program's things, and notes how they come to differ from it."""

from array import array
from collections import deque
from collections.abc import Iterable
from itertools import compress, count, takewhile
from operator import is_, is_not
from queue import Queue
from types import SimpleNamespace
from typing import Any, NamedTuple

from ashiato.programs.runs.changes import DROP, NEW, PUT, SPLICE, Change, Ref, Shape, Value

_ATOMS = frozenset({int, float, complex, bool, str, type(None)})
_SHAPES: dict[Shape, tuple[type, ...]] = {
    "list": (list, deque, array, bytearray),
    "tuple": (tuple,),
    "set": (set, frozenset),
    "dict": (dict,),
}
_ABSENT = object()
_COMPARISONS_PER_COPY = 4
# A string or a number that grows on every line would otherwise fill the recording.
_MOST_CHARACTERS, _MOST_BITS = 1000, 10_000


class _Known(NamedTuple):
    thing: Any
    """Held on to, so that no other gets its id."""
    ref: Ref
    copy: Any
    """A list or a deque for what is in a row, and otherwise a dict."""


class Heap:
    def __init__(self, changes: list[Change]) -> None:
        self.size = 0
        """The work done, in items copied."""
        self._changes = changes
        self._known: dict[int, _Known] = {}
        self._unread: list[_Known] = []

    def knows(self, thing: object) -> bool:
        return id(thing) in self._known

    def value_of(self, thing: Any) -> Value:
        """Whatever it leads to is noted too, by a loop: chains of parents can be very long."""
        value = self._name(thing)
        while self._unread:
            _, ref, copy = self._unread.pop()
            keys, items = (copy, copy.values()) if isinstance(copy, dict) else ((), copy)
            self._changes.append((NEW, ref, [*map(self._name, keys)], [*map(self._name, items)]))
        return value

    def _name(self, thing: Any) -> Value:
        if type(thing) is int:
            return thing if thing.bit_length() <= _MOST_BITS else ...
        if type(thing) is str:
            return thing[:_MOST_CHARACTERS]
        if type(thing) in _ATOMS:
            return thing
        if isinstance(thing, tuple) and _ATOMS.issuperset(map(type, thing)):
            return tuple(thing)
        if isinstance(thing, Queue):
            thing = thing.queue
        if known := self._known.get(id(thing)):
            return known.ref
        shape = _shape_of(thing)
        if shape is None:
            return ...
        copy = deque(thing) if isinstance(thing, deque) else _contents(thing, shape)
        known = self._known[id(thing)] = _Known(thing, Ref(shape, len(self._known)), copy)
        self.size += 1 + len(known.copy)
        self._unread.append(known)
        return known.ref

    def look_at_item(self, thing: Any, key: Any) -> None:
        """After a change that can have touched only that key, attribute or member."""
        _, ref, copy = self._known[id(thing)]
        if ref.shape == "list" and (type(key) is not int or len(thing) != len(copy)):
            self.look_at_all(thing)
        elif ref.shape == "list":
            self._put(ref, copy, key % len(copy), thing[key])
        elif ref.shape == "object":
            self._put(ref, copy, key, _contents(thing, "object").get(key, _ABSENT))
        elif key not in thing:
            self._put(ref, copy, key, _ABSENT)
        else:
            self._put(ref, copy, key, True if ref.shape == "set" else thing[key])

    def look_at_end(self, thing: Any) -> None:
        """After an item has been added to the end of a list, or taken from it."""
        _, ref, copy = self._known[id(thing)]
        start = min(len(thing), len(copy))
        self._splice(ref, copy, start, len(copy), [thing[i] for i in range(start, len(thing))])

    def look_at_front(self, thing: Any) -> None:
        """After the first item has been taken from a list."""
        _, ref, copy = self._known[id(thing)]
        self._splice(ref, copy, 0, len(copy) - len(thing), [])

    def look_at_all(self, thing: Any) -> None:
        _, ref, copy = self._known[id(thing)]
        now = _contents(thing, ref.shape)
        self.size += len(now) // _COMPARISONS_PER_COPY
        if isinstance(now, dict):
            for key in [*copy, *(key for key in now if key not in copy)]:
                if copy.get(key, _ABSENT) is not now.get(key, _ABSENT):
                    self._put(ref, copy, key, now.get(key, _ABSENT))
            return
        shorter = min(len(now), len(copy))
        front = _count_same(now, copy)
        back = min(_count_same(reversed(now), reversed(copy)), shorter - front)
        if front + back < shorter:  # Not just one stretch put in or taken out: a heap, perhaps.
            for index in list(compress(count(), map(is_not, now, copy))):
                self._put(ref, copy, index, now[index])
            front, back = shorter, 0
        if len(now) != len(copy):
            self._splice(ref, copy, front, len(copy) - back, now[front : len(now) - back])

    def _put(self, ref: Ref, copy: Any, key: Any, item: Any) -> None:
        if item is _ABSENT:
            if copy.pop(key, _ABSENT) is not _ABSENT:
                self._changes.append((DROP, ref, self.value_of(key)))
        else:
            copy[key] = item
            self._changes.append((PUT, ref, self.value_of(key), self.value_of(item)))

    def _splice(self, ref: Ref, copy: Any, start: int, stop: int, items: list[Any]) -> None:
        if isinstance(copy, deque):
            copy.rotate(-start)
            for _ in range(start, stop):
                copy.popleft()
            copy.extend(items)
            copy.rotate(start + len(items))
        else:
            copy[start:stop] = items
        self.size += len(items)
        self._changes.append((SPLICE, ref, start, stop, [self.value_of(item) for item in items]))


def _count_same(ones: Iterable[Any], others: Iterable[Any]) -> int:
    """By identity: comparing could run the program's own code."""
    return sum(takewhile(bool, map(is_, ones, others)))


def _shape_of(thing: Any) -> Shape | None:
    for shape, types in _SHAPES.items():
        if isinstance(thing, types):
            return shape
    is_own = type(thing).__module__ == "__main__" or isinstance(thing, SimpleNamespace)
    return "object" if is_own else None


def _contents(thing: Any, shape: Shape) -> Any:
    if shape in ("list", "tuple"):
        return list(thing)
    if shape == "set":
        return dict.fromkeys(thing, True)
    if shape == "dict":
        return dict(thing)
    slots = [name for name in getattr(thing, "__slots__", ()) if hasattr(thing, name)]
    return {name: getattr(thing, name) for name in slots} | getattr(thing, "__dict__", {})
