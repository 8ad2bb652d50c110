"""The building blocks of the panel beside the board. The page has a renderer for each type."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ashiato.core.messages import Message

Text: TypeAlias = str | Message
Block: TypeAlias = dict[str, object]


def sentence(text: Text) -> Block:
    """What the step on show did."""
    return {"type": "sentence", "text": text}


def counters(**values: int | Text) -> Block:
    """Figures, each under the label ``counter.<name>``."""
    items = [
        [Message(f"counter.{name}"), f"{value:,}" if isinstance(value, int) else value]
        for name, value in values.items()
    ]
    return {"type": "counters", "items": items}


def chip(text: Text, detail: Text = "", style: str = "") -> Block:
    return {"text": text, "detail": detail, "style": style}


def chips(title: Message, items: Sequence[Block], total: int) -> Block:
    """The first few of ``total`` things that wait in a queue or a stack."""
    count = f"{total:,}" if total else Message("panel.empty")
    return {"type": "chips", "title": title, "count": count, "items": items}


def code(listing: Message, lit: Iterable[int]) -> Block:
    """Pseudo-code, with some of its lines (counted from 1) lit."""
    return {"type": "code", "listing": listing, "lit": list(lit)}
