"""What the user has settled of all that a reader would otherwise infer."""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ashiato.core.files.reading import Choice
from ashiato.core.messages import Message

COUNTINGS = ("row1", "row0", "x1", "x0")
"""Of ends given by numbers: whether the row or x comes first, and what they count from."""


class Decisions(NamedTuple):
    legend: Mapping[str, str] = MappingProxyType({})
    """Roles, by symbol."""
    invert: bool = False
    case: int = 1
    counting: str = ""
    corners: bool = False
    """Whether a maze with no ends is to be crossed from corner to corner."""
    narrow: bool = False
    """Whether each character is a cell, even where they come in pairs."""

    def offer(self, topic: str, label: Message, is_chosen: bool, **changes: Any) -> Choice:
        """A choice whose value is all of these, with some changed."""
        return Choice(
            json.dumps(self._replace(**changes)._asdict(), default=dict), label, is_chosen, topic
        )


def decisions_in(choice: str) -> Decisions:
    return Decisions(**json.loads(choice)) if choice else Decisions(corners=True)
