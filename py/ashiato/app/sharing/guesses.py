"""A file that could be read in other ways, and the controls that offer them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ashiato.app.protocol.blocks import Detail, Group, Picture
from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.controls import Button, Option, Select
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.files.reading import LEGEND_TOPIC, Choice, Source
from ashiato.core.messages import Message

_MOST_IN_A_NOTICE = 4


class Guess(NamedTuple):
    """With the document as its reading left it."""

    source: Source
    name: str
    choices: Sequence[Choice]
    opened: int
    revision: int
    can_undo: bool
    legend: Message | None = None
    preview: str = ""

    def options(self, choose: Action) -> list[Block]:
        blocks: list[Block] = [
            _select(f"reading-{topic}".rstrip("-"), Message("opened.reading"), choices, choose)
            for topic, choices in _by_topic(self.choices)
            if not topic.startswith(LEGEND_TOPIC) and any(each.is_chosen for each in choices)
        ]
        if self.legend:
            change = Button(Message("legend.change"), style="plain", opens="legend-dialog")
            blocks.append(Detail("read-legend", self.legend, [change]))
        return blocks

    def legend_blocks(self, choose: Action) -> list[Block]:
        selects: list[Block] = []
        for topic, choices in _by_topic(self.choices):
            if self.legend and topic.startswith(LEGEND_TOPIC):
                label = topic.removeprefix(LEGEND_TOPIC).strip()[:20] or Message(
                    "maze.legend.space"
                )
                selects.append(_select(f"symbol-{len(selects)}", label, choices, choose))
        return [Picture(self.preview), Group("symbols", selects)] if selects else []


def for_a_notice(choices: Sequence[Choice]) -> list[Choice]:
    """Those of the first topic that has few."""
    short = (each for _, each in _by_topic(choices) if len(each) <= _MOST_IN_A_NOTICE)
    return next(short, [])


def _by_topic(choices: Sequence[Choice]) -> list[tuple[str, list[Choice]]]:
    return [(topic, list(group)) for topic, group in groupby(choices, lambda each: each.topic)]


def _select(name: str, label: Text, choices: Sequence[Choice], choose: Action) -> Select:
    chosen = next(choice.value for choice in choices if choice.is_chosen)
    return Select(name, label, chosen, choose, [Option(each.value, each.label) for each in choices])
