"""Our own characters, one for each cell."""

from ashiato.core.geometry import in_rows
from ashiato.maze.model import BLOCKED, PLAIN, Maze

WALLS = "#■█"
DOTS = ".□・"
START_MARKS = "Ss"
GOAL_MARKS = "GgEe"
COSTS = {
    **dict.fromkeys(WALLS, BLOCKED),
    **dict.fromkeys(" " + DOTS + START_MARKS + GOAL_MARKS, PLAIN),
    **{str(cost): cost for cost in range(1, 10)},
}
ALPHABET = frozenset(COSTS)


def symbols(maze: Maze) -> list[str]:
    return ["#.23456789"[cost] for cost in maze.costs]


def write(maze: Maze, cells: list[str]) -> list[str]:
    return ["".join(row) for row in in_rows(cells, maze.width)]
