"""The example mazes. The catalogues say where each comes from and what it shows."""

from typing import Any

from ashiato.core.spec import Example
from ashiato.maze.characters import COSTS
from ashiato.maze.model import Maze, open_maze

_MAP = """
############
#S     #   #
# ##  ## # #
# #  #G  # #
#     ###  #
# #### #   #
# #    #   #
# # # ##   #
#   #      #
############
"""

_EXAM_ONE_ROUTE = """
..##G
.#...
..##.
.#...
S..#.
"""

_EXAM_FOUR_ROUTES = """
..##G
.#...
...#.
.#...
S..#.
"""

_MARSH = """
...............
.....33333.....
....3399933....
....3999993....
.S..3999993..G.
....3999993....
....3399933....
.....33333.....
......333......
"""

_TRAP = """
.................
.................
....##########...
....#...#...#....
....#.#.#.#.#....
.S....#.#.#.#..G.
....#.#.#.#.#....
....#.#...#......
....##########...
.................
.................
"""


def _drawn(text: str) -> Maze:
    """A first visit shows one of these, and is not to wait for all that can read a file."""
    rows = text.strip("\n").split("\n")
    cells, width = "".join(rows), len(rows[0])
    costs = bytes(COSTS[cell] for cell in cells)
    start, goal = (divmod(cells.index(mark), width)[::-1] for mark in "SG")
    return Maze(width, len(rows), costs, bytes(len(costs)), start, (goal,))


def _generated(width: int, height: int, method: str, **choices: Any) -> Maze:
    from ashiato.maze.generators import generate

    return generate(width, height, method, **choices)


EXAMPLES = {
    "map": Example(lambda: _drawn(_MAP)),
    "exam-one-route": Example(lambda: _drawn(_EXAM_ONE_ROUTE), "exam"),
    "exam-four-routes": Example(lambda: _drawn(_EXAM_FOUR_ROUTES), "exam"),
    "maze0": Example(lambda: _drawn(_MAP), "maze0"),
    "growth": Example(lambda: open_maze(2, 2), "growth"),
    "marsh": Example(lambda: _drawn(_MARSH), settings={"algorithm": "dijkstra"}),
    "trap": Example(lambda: _drawn(_TRAP), settings={"algorithm": "greedy"}),
    "astar": Example(
        lambda: _generated(21, 15, "scatter", seed=4, density=20),
        "compare",
        {"algorithm": "dijkstra"},
    ),
    "thin": Example(lambda: _generated(20, 14, "wilson", seed=5, thin=True, loops=6)),
    "large": Example(lambda: _generated(101, 101, "prim", seed=1, loops=40)),
}
