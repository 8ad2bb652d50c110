"""The building blocks of the panel beside the board. The page has a renderer for each type."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from ashiato.core.messages import Message
from ashiato.core.numbers import Count

Text: TypeAlias = str | Message
Block: TypeAlias = dict[str, Any]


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


def headline(text: Text) -> Block:
    return {"type": "headline", "text": text}


def number(value: int, most_digits: int = 20) -> Message:
    """A count for a table or a label, where there is no room for all the digits of a huge one."""
    return Message("number", value=Count(value, most_digits))


def chip(text: Text, detail: Text = "", style: str = "", does: Block | None = None) -> Block:
    return {"text": text, "detail": detail, "style": style, "action": does}


def chips(
    title: Message, items: Sequence[Block], total: int | Text | None, grows: bool = False
) -> Block:
    """The first few of ``total`` things, on two rows unless the block ``grows`` to fit them."""
    count = f"{total:,}" if isinstance(total, int) else total or ""
    return {"type": "chips", "title": title, "count": count, "items": items, "grows": grows}


def code(listing: Message, lit: Iterable[int]) -> Block:
    """Pseudo-code, with some of its lines (counted from 1) lit."""
    return {"type": "code", "listing": listing, "lit": list(lit)}


def note(text: Text) -> Block:
    return {"type": "note", "text": text}


def action(callback: str, /, **arguments: object) -> Block:
    """What a click on a chip, a button or a row calls."""
    return {"call": callback, "args": arguments}


def button(text: Text, does: Block, enabled: bool = True) -> Block:
    return {"text": text, "action": does, "enabled": enabled}


def buttons(*items: Block) -> Block:
    return {"type": "buttons", "items": items}


def field(label: Message, callback: str) -> Block:
    """A line to type into, whose text goes to a callback."""
    return {"type": "field", "label": label, "call": callback, "button": Message("quiz.check")}


def lines(title: Message, last: Sequence[str], total: int) -> Block:
    """The end of a program's output, of ``total`` lines in all."""
    return {"type": "lines", "title": title, "count": f"{total:,}", "lines": last}


def table(
    title: Message, head: Sequence[Text], rows: Sequence[Sequence[Text]], lit: int = -1
) -> Block:
    return {"type": "table", "title": title, "head": head, "rows": rows, "lit": lit}


def chart(
    title: Message, x_labels: Sequence[Text], y_labels: Sequence[Text], **series: object
) -> Block:
    """The labels are those of each axis's two ends. Values are shares of the height, from 0 to 1.

    The series are any of ``bars``, ``line``, ``band`` (pairs of low and high), ``level`` (one
    value) and ``lit`` (the index of a bar or point). A line that is still growing has a ``span``.
    """
    return {"type": "chart", "title": title, "x": x_labels, "y": y_labels, **series}


def small_board(label: str, tiles: Sequence[str], lit: bool) -> Block:
    return {"label": label, "tiles": tiles, "lit": lit}


def boards(title: Message, width: int, items: Sequence[Block]) -> Block:
    """A strip of small boards."""
    return {"type": "boards", "title": title, "width": width, "items": items}


def shares(values: Sequence[int | Fraction]) -> list[float]:
    """Values of any size, as shares of the largest."""
    largest = max(values, default=0) or 1
    return [round(float(value / largest), 4) or (0.0001 if value else 0) for value in values]
