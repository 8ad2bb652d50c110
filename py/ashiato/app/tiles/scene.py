"""What the sliding puzzle's canvas paints, and its small boards."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from ashiato.app.protocol.blocks import SmallBoard
from ashiato.app.protocol.sections import Scene
from ashiato.app.protocol.shape import Shape, Text
from ashiato.tiles.model import BLANK, Puzzle


class Arrow(Shape):
    origin: int
    target: int


class TilesScene(Scene):
    _: KW_ONLY
    tiles: Sequence[str]
    """The blank is an empty text."""
    in_place: Sequence[bool]
    hint: Arrow | None = None


def tiles_scene(puzzle: Puzzle, tiles: Sequence[str]) -> TilesScene:
    return TilesScene(
        width=puzzle.width,
        height=puzzle.height,
        legend=["in-place"],
        tiles=_labels(tiles),
        in_place=[tile == wanted for tile, wanted in zip(tiles, puzzle.goal, strict=True)],
    )


def small_board(
    width: int, tiles: Sequence[str], label: Text = "", is_lit: bool = False, blank: str = BLANK
) -> SmallBoard:
    return SmallBoard(label, width, _labels(tiles, blank), is_lit)


def _labels(tiles: Sequence[str], blank: str = BLANK) -> list[str]:
    return ["" if tile == blank else tile for tile in tiles]
