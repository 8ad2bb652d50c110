"""Which puzzle a file holds."""

import re
from importlib import import_module

from ashiato.app.registry import KINDS
from ashiato.core.errors import LinkError
from ashiato.core.links import is_link, parse_link
from ashiato.core.pictures import Picture
from ashiato.core.reading import Claim, Source
from ashiato.core.text import half_width

LINK = "link"

_SAMPLE_CHARACTERS = 20_000
_IN_ORDER = ("silver", "tiles", "maze")
_CLASS_PAPER = re.compile(r'(?:#\d+\.(?=[a-z]+\.)|"format"\s*:\s*"ashiato-)(course|result)\b')


def recognise(source: Source, expected: str = "") -> str:
    """The kind of puzzle, or LINK.

    The text goes to the puzzle with the strongest claim on it. Among equals, the expected one comes
    first, and then the one with the narrowest forms. Its reader explains whatever is wrong.
    """
    if isinstance(source, Picture):
        return "maze"
    sample = half_width(source.lstrip("\r\n")[:_SAMPLE_CHARACTERS])
    claims = {kind: import_module(f"ashiato.{kind}.formats").claim(sample) for kind in KINDS}
    # The address of a shogi position can have a fragment too.
    if is_link(source) and claims["silver"] != Claim.SURE:
        return LINK
    if not any(claims.values()):
        return expected or "maze"
    return max(filter(None, [expected, *_IN_ORDER]), key=claims.__getitem__)


def kind_of_link(link: str) -> str:
    kind = parse_link(link).kind
    if kind not in KINDS:
        raise LinkError("link_newer")
    return kind


def class_paper_in(text: str) -> str | None:
    """Whether it is meant as a "course" or a "result", be it whole or damaged."""
    found = _CLASS_PAPER.search(text)
    return found and found[1]
