"""The example mazes. The catalogues say where each comes from and what it shows."""

from collections.abc import Callable
from typing import NamedTuple

from ashiato.maze.formats import parse_maze
from ashiato.maze.generators import generate
from ashiato.maze.model import Maze, open_maze

_MAP = """
############
#      #   #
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


class Example(NamedTuple):
    make: Callable[[], Maze]
    settings: dict[str, str]


EXAMPLES = {
    "map": Example(lambda: parse_maze(_MAP), {}),
    "exam-one-route": Example(lambda: parse_maze(_EXAM_ONE_ROUTE), {"mode": "lesson"}),
    "exam-four-routes": Example(lambda: parse_maze(_EXAM_FOUR_ROUTES), {"mode": "lesson"}),
    "maze0": Example(lambda: parse_maze(_MAP), {"mode": "lesson", "lesson": "maze0"}),
    "growth": Example(lambda: open_maze(2, 2), {"mode": "routes", "routes": "growth"}),
    "marsh": Example(lambda: parse_maze(_MARSH), {"algorithm": "dijkstra"}),
    "trap": Example(lambda: parse_maze(_TRAP), {"algorithm": "greedy"}),
    "astar": Example(
        lambda: generate(21, 15, "scatter", seed=4, density=20),
        {"algorithm": "dijkstra", "search": "compare"},
    ),
    "thin": Example(lambda: generate(20, 14, "wilson", seed=5, thin=True, loops=6), {}),
    "large": Example(lambda: generate(101, 101, "prim", seed=1, loops=40), {}),
}
