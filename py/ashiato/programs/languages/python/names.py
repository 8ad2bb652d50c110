"""Tells which values the program's names have."""

from collections.abc import Mapping
from operator import is_
from types import ModuleType
from typing import Any

from ashiato.programs.languages.python.heap import Heap
from ashiato.programs.runs.changes import BIND, UNBIND

_ABSENT = object()


class Names:
    """Those of a call, which only its own lines can assign."""

    def __init__(self, heap: Heap, scope: int) -> None:
        self._heap, self._scope = heap, scope

    def tell(self, names: Mapping[str, Any], name: str) -> None:
        """Functions, classes, modules and Python's own names are no variables to a learner."""
        thing = names.get(name, _ABSENT)
        value = ... if thing is _ABSENT else self._heap.value_of(thing)
        if name[:2] == name[-2:] == "__":
            return
        if value is ... and (thing is _ABSENT or callable(thing) or type(thing) is ModuleType):
            self._heap.changes.append((UNBIND, name, self._scope))
        else:
            self._heap.changes.append((BIND, name, value, self._scope))

    def tell_unannounced(self, names: Mapping[str, Any]) -> None:
        """Those that have changed though the line does not assign them."""


class SharedNames(Names):
    """Those that other code can assign too: the globals, and a closure's."""

    def __init__(self, heap: Heap, scope: int, names: Mapping[str, Any]) -> None:
        super().__init__(heap, scope)
        self._known = dict(names)

    def tell(self, names: Mapping[str, Any], name: str) -> None:
        super().tell(names, name)
        if name in names:
            self._known[name] = names[name]

    def tell_unannounced(self, names: Mapping[str, Any]) -> None:
        known = self._known
        if len(names) != len(known) or not all(map(is_, names.values(), known.values())):
            for name in {**known, **names}:
                if names.get(name, _ABSENT) is not known.get(name, _ABSENT):
                    super().tell(names, name)
            self._known = dict(names)

    def pass_over_new(self, names: Mapping[str, Any]) -> None:
        self._known = {**names, **self._known}
