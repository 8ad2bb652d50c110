"""The sections that the shogi canvas paints over the board."""

from collections.abc import Sequence

from ashiato.app.player import Sections
from ashiato.core.geometry import Point


def overlay(
    legend: Sequence[str] = (),
    *,
    heat: bytes = b"",
    figures: Sequence[str] = (),
    selected: int | None = None,
    sources: Sequence[int] = (),
    trail: Sequence[Point] = (),
    crashed: bool = False,
    captured: bool = False,
) -> Sections:
    """``sources`` are the squares that add up to the selected one. The walker ends the trail."""
    return {
        "heat": heat,
        "figures": figures,
        "focus": {"selected": selected, "sources": sources},
        "walk": {"trail": trail, "crashed": crashed, "captured": captured},
        "legend": ["walker", "king", "friend", *legend],
    }


def heat_levels(values: Sequence[int]) -> bytes:
    largest = max(values) or 1
    return bytes(1 + 254 * value // largest if value else 0 for value in values)
