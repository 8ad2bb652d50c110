"""The blocks that take input. static/js/page/controls.js builds them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.shape import Block, Shape, Text
from ashiato.core.messages import Message


class Button(Block):
    text: Text
    action: Action | None = None
    id: str = ""
    icon: str = ""
    style: Literal["outlined", "primary", "plain", "icon"] = "outlined"
    tip: Text = ""
    is_enabled: bool = True
    opens: str = ""
    """The id of a dialog."""
    then: Literal["", "play", "copy", "look"] = ""
    """After the action: play from the start, copy its result, or bring the board into view."""
    confirm: Text = ""
    """What to ask first."""
    is_expanded: bool | None = None


class Option(Shape):
    value: str
    text: Text


def options(values: Iterable[str], prefix: str) -> list[Option]:
    return [Option(value, Message(f"{prefix}.{value}")) for value in values]


class Select(Block):
    id: str
    label: Text
    value: str
    action: Action
    options: Sequence[Option]
    shows_label: bool = True


class Number(Block):
    id: str
    label: Text
    value: str
    action: Action


class Check(Block):
    id: str
    label: Text
    value: str
    action: Action


class TextLine(Block):
    id: str
    label: Text
    value: str
    action: Action
    is_prose: bool = False


class TextArea(Block):
    id: str
    label: Text
    value: str
    action: Action
    is_prose: bool = False
    """If so, it is sent with each key, so that closing the tab loses none of it."""
    typing: str = ""
    """The callback for those keys, if not the action's own. It gets the same arguments."""


class Field(Block):
    """A line to type into, with a button that sends it."""

    id: str
    label: Text
    button: Text
    action: Action
    is_primary: bool = True


class Row(Block):
    items: Sequence[Block]


class Fold(Block):
    title: Text
    items: Sequence[Block]
