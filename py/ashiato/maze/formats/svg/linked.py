"""An SVG that carries its maze as a link: a clean picture, or a crowded or large saved one."""

from collections.abc import Sequence
from zlib import crc32

from ashiato.core.errors import InputError
from ashiato.maze.formats.ends import Drawing, as_drawing
from ashiato.maze.formats.svg.elements import Element
from ashiato.maze.links import from_link

_DRAWN = {"image": "href"}
"""The attribute that says what an element shows, where that is no outline."""


def matches(elements: Sequence[Element]) -> bool:
    return "data-maze" in elements[0].attributes


def read(elements: Sequence[Element]) -> Drawing:
    """A drawing program keeps the link, even where it has moved the walls."""
    root = elements[0].attributes
    drawn = "".join(each.attributes.get(_DRAWN.get(each.tag, "d"), "") for each in elements)
    if str(crc32(drawn.encode())) != root.get("data-checksum"):
        raise InputError("svg_redrawn")
    return as_drawing(from_link(root["data-maze"]))
