"""Reads the program's objects without running any of its code.

So nothing here uses ``isinstance``, ``len``, ``in``, ``==`` or an attribute of an object itself: a
class can define them all. The built-in class that it comes from is asked instead.
"""

from array import array
from collections import OrderedDict, deque
from contextlib import suppress
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from ashiato.programs.runs.changes import Shape

ATOMS = frozenset({int, float, complex, bool, str, type(None)})

SHAPES: dict[Any, Shape] = {
    **dict.fromkeys((list, deque, array, bytearray), "list"),
    tuple: "tuple",
    **dict.fromkeys((set, frozenset), "set"),
    dict: "dict",
    object: "object",
}
_PLAIN_BASES: tuple[Any, ...] = (tuple, frozenset, object)
_DEEPEST_KEY = 4


def base_of(kind: type) -> Any:
    """The class in SHAPES by which it is read, or None if it cannot be followed."""
    base = next(each for each in SHAPES if issubclass(kind, each))
    is_own = kind.__module__ == "__main__" or issubclass(kind, SimpleNamespace)
    return base if base is not object or is_own else None


def is_plain(key: Any, depth: int = 0) -> bool:
    """Whether hashing and comparing it runs none of the program's code."""
    kind = type(key)
    if kind in ATOMS or kind is bytes:
        return True
    for base in _PLAIN_BASES:
        if kind.__hash__ is base.__hash__ and kind.__eq__ is base.__eq__:
            return base is object or _are_plain(list(base.__iter__(key)), depth)
    return False


def _are_plain(parts: list[Any], depth: int) -> bool:
    if ATOMS.issuperset(map(type, parts)):
        return True
    return depth < _DEEPEST_KEY and all(is_plain(each, depth + 1) for each in parts)


def entries_of(thing: Any, base: Any) -> tuple[list[Any], list[Any]]:
    """The keys and the values of what is no row."""
    if base is object:
        thing = attributes_of(thing)
    elif base is not dict:
        return list(base.__iter__(thing)), [True] * base.__len__(thing)
    keys = list(dict.keys(thing))
    if issubclass(type(thing), OrderedDict) and all(map(is_plain, keys)):
        keys = list(OrderedDict.__iter__(thing))  # It keeps an order of its own.
        return keys, [dict.get(thing, key) for key in keys]
    return keys, list(dict.values(thing))


def attributes_of(thing: Any) -> dict[str, Any]:
    attributes = {}
    for name, slot in _slots_of(type(thing)):
        with suppress(AttributeError):
            attributes[name] = slot.__get__(thing)
    with suppress(AttributeError):
        attributes.update(object.__getattribute__(thing, "__dict__"))
    return attributes


def _slots_of(kind: type) -> list[tuple[str, Any]]:
    return [
        (name, slot)
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, slot in vars(base).items()
        if type(slot) is MemberDescriptorType
    ]
