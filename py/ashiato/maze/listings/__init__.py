"""The searches and the exercises as real programs, which read the input of Code's tasks."""

from ashiato.core.display.listings import Listing, fill
from ashiato.core.search.algorithms import RANKINGS
from ashiato.maze.graph import DIRECTIONS
from ashiato.maze.model import Maze

_GUESSES = {
    None: "abs(dx) + abs(dy)",
    "manhattan": "abs(dx) + abs(dy)",
    "euclid": "(dx * dx + dy * dy) ** 0.5",
    "zero": "0",
    "double": "2 * (abs(dx) + abs(dy))",
}
_RANKS = {"dijkstra": "g", "astar": "(g + h, h)", "greedy": "h"}
_TAKES = {"bfs": "popleft", "dfs-stack": "pop"}


def search_listing(algorithm: str, order: str, estimate: str | None) -> Listing:
    """Only the search is shown. The program moves in four directions."""
    if algorithm in RANKINGS:
        imports = "from heapq import heappop, heappush\nfrom itertools import count"
        search = fill(__name__, "best.txt", rank=_ranking(algorithm, estimate))
    elif algorithm in _TAKES:
        imports = "from collections import deque"
        search = fill(__name__, "bfs.txt", take=_TAKES[algorithm])
    else:
        imports, search = "", fill(__name__, f"{algorithm}.txt")
    steps = ", ".join(str(DIRECTIONS[letter]) for letter in order)
    program = fill(__name__, "program.txt", imports=imports, steps=steps, search=search)
    return Listing(program.lstrip(), search)


def _ranking(algorithm: str, estimate: str | None) -> str:
    guess = ["dx = goal[0] - cell[0]", "dy = goal[1] - cell[1]", f"h = {_GUESSES[estimate]}"]
    lines = [*guess * (algorithm != "dijkstra"), f"rank = {_RANKS[algorithm]}"]
    return "\n".join(" " * 8 + line for line in lines)


def exam_listing() -> Listing:
    return Listing(fill(__name__, "exam.txt"))


def c_exercise_listing(program: str, suffix: str, maze: Maze) -> Listing:
    """``suffix`` is "py" or "c". maze1 is maze2 without the lines that print the map."""
    name = "maze2" if program == "maze1" else program
    text = fill(__name__, f"{name}.{suffix}.txt", width=str(maze.width), height=str(maze.height))
    if program == "maze1":
        lines = (line for line in text.splitlines(True) if not line.endswith("#: map\n"))
        text = "".join(lines).replace("maze2", "maze1")
    return Listing(text)
