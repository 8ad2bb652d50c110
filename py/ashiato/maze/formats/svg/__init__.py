"""A maze in an SVG drawing: one that Ashiato saved, or another whose walls are straight lines."""

import re

from ashiato.maze.formats.ends import Drawing
from ashiato.maze.formats.svg import lines, linked, saved
from ashiato.maze.formats.svg.elements import parse_elements

_OPENING = re.compile(r"\s*(?:<[?!].*?)?<svg[\s>]", re.DOTALL)


def matches(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str) -> Drawing:
    elements = parse_elements(text)
    if linked.matches(elements):
        return linked.read(elements)
    return saved.read(elements) if saved.matches(elements) else lines.read(elements)
