"""Our own characters, one for each cell."""

from ashiato.core.geometry import in_rows
from ashiato.maze.model import BLOCKED, PLAIN, WALL_BELOW, WALL_RIGHT, Maze, has_thin_walls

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


def draw(maze: Maze, cells: list[str]) -> list[str]:
    """The lines of a picture of the maze, given a character for each cell."""
    return (_write_with_posts if has_thin_walls(maze) else write)(maze, cells)


def _write_with_posts(maze: Maze, cells: list[str]) -> list[str]:
    insides = {symbol: f" {symbol} " for symbol in set(cells)} | {"#": "###", ".": "   "}
    rights = ["|" if walls & WALL_RIGHT else " " for walls in range(4)]
    belows = ["---+" if walls & WALL_BELOW else "   +" for walls in range(4)]
    rim = "+---" * maze.width + "+"
    lines = [rim]
    for top in range(0, len(cells), maze.width):
        row, walls = cells[top : top + maze.width], maze.walls[top : top + maze.width]
        pairs = zip(row, walls, strict=True)
        across = "".join([insides[symbol] + rights[each] for symbol, each in pairs])
        lines += [f"|{across[:-1]}|", "+" + "".join([belows[each] for each in walls])]
    lines[-1] = rim
    return lines
