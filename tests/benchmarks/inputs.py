"""The puzzles that are measured. All are made afresh from a seed."""

from random import Random

from ashiato.maze import Maze, generate
from ashiato.tiles import parse_puzzle

HARDEST_8_PUZZLE = parse_puzzle("867/254/3*1", "123/456/78*")


def holed(side, seed):
    """An open grid with 5 % of its cells blocked, and the ends anywhere."""
    points = [(x, y) for y in range(side) for x in range(side)]
    start, goal, *blocked = Random(seed).sample(points, 2 + round(0.05 * len(points)))
    costs = bytes(point not in blocked for point in points)
    return Maze(side, side, costs, bytes(len(costs)), start, (goal,))


def looped(side, loops, seed=1):
    return generate(side, side, "wilson", seed=seed, loops=loops)
