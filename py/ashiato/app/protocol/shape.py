"""The base of every value that is sent to the page."""

import json
from inspect import get_annotations
from itertools import takewhile
from typing import TYPE_CHECKING, ClassVar, TypeAlias, dataclass_transform

from ashiato.core.messages import Message

Text: TypeAlias = str | Message


@dataclass_transform(eq_default=False)
class Shape:
    """A subclass is like a dataclass, and arrives as an object with the same fields.

    Real ones would write and compile an ``__init__`` each, which slows the page's start.
    """

    def __init_subclass__(cls) -> None:
        own = list(get_annotations(cls))
        by_place = list(takewhile(lambda name: name != "_", own))  # Up to any KW_ONLY.
        cls._by_place = [*getattr(cls, "_by_place", ()), *by_place]
        defaults = {name: vars(cls)[name] for name in own if name in vars(cls)}
        cls._defaults = getattr(cls, "_defaults", {}) | defaults

    if TYPE_CHECKING:
        _by_place: ClassVar[list[str]]
        _defaults: ClassVar[dict[str, object]]
    else:

        def __init__(self, *values, **named):
            vars(self).update(
                self._defaults, **dict(zip(self._by_place, values, strict=False)), **named
            )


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
