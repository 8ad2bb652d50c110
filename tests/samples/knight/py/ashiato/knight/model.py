from typing import NamedTuple

from ashiato.core.geometry import is_inside

_LEAPS = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]


class Board(NamedTuple):
    """It is its own ``Problem``."""

    width: int
    height: int
    start = (0, 0)

    @property
    def goals(self):
        return [(self.width - 1, self.height - 1)]

    def is_goal(self, square):
        return square in self.goals

    def moves(self, square):
        reached = ((square[0] + dx, square[1] + dy) for dx, dy in _LEAPS)
        return [(each, 1) for each in reached if is_inside(self, each)]

    moves_into = moves

    def estimate(self, square):
        return 0
