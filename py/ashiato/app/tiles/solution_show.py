"""A solution to play: its moves, and its boards as a strip."""

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.core.messages import Message
from ashiato.core.timeline import Latest, Timeline
from ashiato.tiles.model import Frame, Path, boards_along

_SHOWN_MOVES = 60
_SHOWN_STRIP_CELLS = 500

# A tile goes the opposite way to the blank.
_TILE_ARROWS = {"U": "↓", "D": "↑", "L": "→", "R": "←"}


class SolutionShow:
    first_step = 0

    def __init__(self, frame: Frame, path: Path) -> None:
        self._frame = frame
        self.path = path
        self.boards = list(boards_along(frame.start, path))
        self.letters = frame.letters(path)
        self.timeline = Timeline(iter(self.boards[1:]), Latest(frame.start))

    def frame(self) -> Sections:
        move = self.timeline.position
        left = len(self.path) - move
        code = "tiles.step.begin" if not move else "tiles.step.move" if left else "tiles.step.end"
        said = Message(code, move=move, left=left, **(self.describe(move) if move else {}))
        tiles = self._frame.decode(self.boards[move])
        return {"tiles": tiles, "panel": [panel.sentence(said), *self.listing(move)]}

    def describe(self, move: int) -> dict[str, object]:
        """Which tile a move slides, and which way."""
        tile = self._frame.labels[self.boards[move - 1][self.path[move - 1]]]
        return {"tile": tile, "way": Message(f"tiles.way.{self.letters[move - 1]}")}

    def listing(self, current: int | None, can_seek: bool = True) -> list[panel.Block]:
        moves = [
            panel.chip(
                f"{self.describe(move)['tile']} {_TILE_ARROWS[self.letters[move - 1]]}",
                style="lit" if move == current else "plain",
                does=panel.action("seek", step=move) if can_seek else None,
            )
            for move in _around(current or 0, _SHOWN_MOVES, 1, len(self.path))
        ]
        count = max(3, _SHOWN_STRIP_CELLS // self._frame.size)
        strip = [
            panel.small_board(str(move), self._frame.decode(self.boards[move]), move == current)
            for move in _around(current or 0, count, 0, len(self.path))
        ]
        return [
            panel.chips(Message("tiles.moves"), moves, len(self.path), grows=True),
            panel.boards(Message("tiles.strip"), self._frame.width, strip),
        ]


def _around(middle: int, count: int, lowest: int, highest: int) -> range:
    first = max(lowest, min(middle - count // 2, highest - count + 1))
    return range(first, min(first + count, highest + 1))
