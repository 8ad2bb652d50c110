"""Named records that outlive a visit: the one way in which anything is stored.

A tab writes a record only when its value has changed there. The page stores it *beside* any version
that the tab has not seen (static/js/storage/records.js), so a name can come back with several
versions, and whoever reads it decides how they combine.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Records:
    def __init__(self, stored: Mapping[str, Sequence[str]]) -> None:
        """``stored`` has the versions of each name. Names and versions both come newest first."""
        self._versions = {name: list(texts) for name, texts in stored.items()}
        self._changes: dict[str, str | None] = {}
        self.has_damage = False

    def names(self, prefix: str) -> list[str]:
        return [name for name in self._versions if name.startswith(prefix)]

    def read(self, name: str, convert: Callable[[Any], T]) -> list[T]:
        """The versions that ``convert`` can make sense of, newest first."""
        values = []
        for text in self._versions.get(name, ()):
            try:
                values.append(convert(json.loads(text)))
            except (ValueError, LookupError, TypeError, AttributeError):
                self.has_damage = True
        return values

    def assume(self, name: str, value: object) -> None:
        """Take a value as stored already. A tab's starting point is nobody's work."""
        self._versions[name] = [json.dumps(value)]

    def write(self, name: str, value: object) -> None:
        text = json.dumps(value)
        if self._versions.get(name) != [text]:
            self._versions[name] = [text]
            self._changes[name] = text

    def remove(self, name: str) -> None:
        if self._versions.pop(name, None) is not None:
            self._changes[name] = None

    def take_changes(self) -> dict[str, str | None]:
        """What the page has yet to store; None stands for a removal."""
        changes, self._changes = self._changes, {}
        return changes
