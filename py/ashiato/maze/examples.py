"""The example mazes. The catalogues say where each comes from and what it shows."""

from ashiato.core.spec import Example
from ashiato.maze.formats import parse_maze
from ashiato.maze.generators import generate
from ashiato.maze.model import open_maze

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


EXAMPLES = {
    "map": Example(lambda: parse_maze(_MAP)),
    "exam-one-route": Example(lambda: parse_maze(_EXAM_ONE_ROUTE), "exam"),
    "exam-four-routes": Example(lambda: parse_maze(_EXAM_FOUR_ROUTES), "exam"),
    "maze0": Example(lambda: parse_maze(_MAP), "maze0"),
    "growth": Example(lambda: open_maze(2, 2), "growth"),
    "marsh": Example(lambda: parse_maze(_MARSH), settings={"algorithm": "dijkstra"}),
    "trap": Example(lambda: parse_maze(_TRAP), settings={"algorithm": "greedy"}),
    "astar": Example(
        lambda: generate(21, 15, "scatter", seed=4, density=20),
        "compare",
        {"algorithm": "dijkstra"},
    ),
    "thin": Example(lambda: generate(20, 14, "wilson", seed=5, thin=True, loops=6)),
    "large": Example(lambda: generate(101, 101, "prim", seed=1, loops=40)),
}
