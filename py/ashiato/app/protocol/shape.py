"""The base of every value that is sent to the page."""

import json
from dataclasses import dataclass
from typing import TypeAlias, dataclass_transform

from ashiato.core.messages import Message

Text: TypeAlias = str | Message


@dataclass_transform(eq_default=False)
class Shape:
    """A subclass is a dataclass, and arrives as an object with the same fields."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)  # Each method generated delays the page's start.


class Block(Shape):
    """A part of a card beside the board. It also arrives with its class's name, as ``type``."""


def to_json(value: object, language: str) -> str:
    def plain(part: Message | Shape) -> object:
        if isinstance(part, Message):
            pieces = part.parts(language)
            return pieces[0] if len(pieces) == 1 else pieces
        return (
            {"type": type(part).__name__, **vars(part)} if isinstance(part, Block) else vars(part)
        )

    return json.dumps(value, default=plain)
