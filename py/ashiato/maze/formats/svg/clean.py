"""A clean picture: see maze/clean. It carries its maze as a link."""

from collections.abc import Sequence
from zlib import crc32

from ashiato.core.errors import InputError
from ashiato.maze.formats.ends import Drawing, as_drawing
from ashiato.maze.formats.svg.elements import Element
from ashiato.maze.links import from_link


def matches(elements: Sequence[Element]) -> bool:
    return "data-maze" in elements[0].attributes


def read(elements: Sequence[Element]) -> Drawing:
    """A drawing program keeps the link, even where it has moved the walls."""
    root = elements[0].attributes
    outlines = "".join(element.attributes.get("d", "") for element in elements)
    if str(crc32(outlines.encode())) != root.get("data-checksum"):
        raise InputError("svg_redrawn")
    return as_drawing(from_link(root["data-maze"]))
