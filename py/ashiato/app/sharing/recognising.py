"""Which puzzle a file holds."""

import re
from importlib import import_module

from ashiato.app.registry import KINDS
from ashiato.core.errors import LinkError
from ashiato.core.links import is_link, parse_link
from ashiato.core.reading import CERTAIN, Picture, Source
from ashiato.core.text import half_width

LINK = "link"

_SAMPLE_CHARACTERS = 20_000
_CONVINCING = 0.75
_CLASS_PAPER = re.compile(r'(?:#\d+\.(?=[a-z]+\.)|"format"\s*:\s*"ashiato-)(course|result)\b')


def recognise(source: Source, expected: str, only_if_certain: bool = False) -> str:
    """The kind of puzzle, or LINK. In doubt it is the expected kind, whose reader then explains."""
    if isinstance(source, Picture):
        return "maze"
    sample = half_width(source.lstrip("\r\n")[:_SAMPLE_CHARACTERS])
    scores = {kind: import_module(f"ashiato.{kind}.formats").likeness(sample) for kind in KINDS}
    best = max(scores, key=scores.__getitem__)
    # The address of a shogi position can have a fragment too.
    if is_link(source) and not (best == "silver" and scores[best] == CERTAIN):
        return LINK
    enough = CERTAIN if only_if_certain else _CONVINCING
    return best if scores[best] >= enough and scores[best] > scores[expected] else expected


def kind_of_link(link: str) -> str:
    kind = parse_link(link).kind
    if kind not in KINDS:
        raise LinkError("link_newer")
    return kind


def class_paper_in(text: str) -> str | None:
    """Whether it is meant as a "course" or a "result", be it whole or damaged."""
    found = _CLASS_PAPER.search(text)
    return found and found[1]
