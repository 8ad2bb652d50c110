"""The measure of a maze's difficulty."""

from collections.abc import Sequence

from ashiato.core.geometry import Point, cell_at
from ashiato.maze.graph import find_exits
from ashiato.maze.model import Maze

DIFFICULTIES = ("easy", "medium", "hard")


def choices_along(maze: Maze, path: Sequence[Point]) -> int:
    """How many wrong turns are on offer to someone who walks a solution.

    At each cell before the goal, every opening counts except the way in and the way on. So a
    corridor adds nothing, a fork adds one and a crossroads two, whether walls are thin or blocks.
    ``path`` is the cells from the start to the goal, without diagonal moves.
    """
    if len(path) < 2:
        return 0
    exits = find_exits(maze)
    openings = sum(exits[cell_at(maze, point)].bit_count() for point in path[:-1])
    ways_on = len(path) - 1
    ways_in = ways_on - 1
    return openings - ways_on - ways_in
