"""A solution in words, and as a strip of boards."""

from collections.abc import Callable

from ashiato.app.protocol.blocks import Boards, Chip, Chips
from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.shape import Block
from ashiato.app.tiles.scene import small_board
from ashiato.core.messages import Message
from ashiato.tiles.model import BoardGraph, Path, boards_along

_SHOWN_MOVES = 60
_SHOWN_STRIP_CELLS = 500

# A tile goes the opposite way to the blank.
_TILE_ARROWS = {"U": "↓", "D": "↑", "L": "→", "R": "←"}


class Moves:
    def __init__(self, graph: BoardGraph, path: Path) -> None:
        self.path = path
        self.letters = graph.letters(path)
        self._graph = graph
        self._boards = list(boards_along(graph.start, path))

    def tiles_after(self, move: int) -> tuple[str, ...]:
        return self._graph.decode(self._boards[move])

    def describe(self, move: int) -> dict[str, object]:
        """Which tile a move slides, and which way."""
        return {"tile": self._tile(move), "way": Message(f"tiles.way.{self.letters[move - 1]}")}

    def _tile(self, move: int) -> str:
        return self._graph.labels[self._boards[move - 1][self.path[move - 1]]]

    def blocks(self, current: int | None, seek: Callable[[int], Action | None]) -> list[Block]:
        chips = [
            Chip(
                f"{self._tile(move)} {_TILE_ARROWS[self.letters[move - 1]]}",
                style="lit" if move == current else "",
                action=seek(move),
            )
            for move in _around(current or 0, _SHOWN_MOVES, 1, len(self.path))
        ]
        count = max(3, _SHOWN_STRIP_CELLS // self._graph.size)
        strip = [
            small_board(self._graph.width, self.tiles_after(move), str(move), move == current)
            for move in _around(current or 0, count, 0, len(self.path))
        ]
        return [
            Chips(Message("tiles.moves"), chips, f"{len(self.path):,}", grows=True),
            Boards(Message("tiles.strip"), strip),
        ]


def _around(middle: int, count: int, lowest: int, highest: int) -> range:
    first = max(lowest, min(middle - count // 2, highest - count + 1))
    return range(first, min(first + count, highest + 1))
