"""Random mazes, and their rules written again without any of the product's code."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
from hypothesis import strategies as st

from ashiato.maze import Maze
from ashiato.maze.model import MAX_COST, open_maze


@st.composite
def mazes(draw, max_side=7, with_costs=True, with_ends=True):
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    random = draw(st.randoms(use_true_random=True))
    block_share = draw(st.sampled_from([0, 0.1, 0.3]))
    wall_share = draw(st.sampled_from([0, 0, 0.1, 0.3]))
    highest = draw(st.sampled_from([1, 9])) if with_costs else 1
    points = [(x, y) for y in range(height) for x in range(width)]

    start = random.choice(points)
    others = [point for point in points if point != start or random.random() < 0.05] or points
    goals = random.sample(others, min(len(others), draw(st.sampled_from([1, 1, 2, 3]))))
    costs = bytes(
        0
        if point != start and point not in goals and random.random() < block_share
        else random.randint(1, highest)
        for point in points
    )
    walls = bytes(
        (x < width - 1 and random.random() < wall_share)
        + 2 * (y < height - 1 and random.random() < wall_share)
        for x, y in points
    )
    if not with_ends:
        start, goals = random.choice([start, None]), random.choice([goals, []])
    return Maze(width, height, costs, walls, start, tuple(goals))


def scattered(width, height, holes, walls, goal_count, random):
    """With those shares of blocked cells and of thin walls, and its ends anywhere."""
    points = [(x, y) for y in range(height) for x in range(width)]
    ends = random.sample(points, 1 + goal_count)
    costs = bytes(point in ends or random.random() >= holes for point in points)
    thin = bytes(
        (x < width - 1 and random.random() < walls)
        + 2 * (y < height - 1 and random.random() < walls)
        for x, y in points
    )
    return Maze(width, height, costs, thin, ends[0], tuple(ends[1:]))


def cost_at(maze, point):
    x, y = point
    return maze.costs[y * maze.width + x] if 0 <= x < maze.width and 0 <= y < maze.height else 0


def can_step(maze, origin, target):
    if not cost_at(maze, origin) or not cost_at(maze, target):
        return False
    (x, y), (other_x, other_y) = sorted([origin, target])
    if x != other_x and y != other_y:
        corners = [(x, other_y), (other_x, y)]
        return all(can_step(maze, end, corner) for end in (origin, target) for corner in corners)
    return not maze.walls[y * maze.width + x] & (1 if y == other_y else 2)


def as_networkx(maze, diagonal=False):
    """No edge leaves a goal, since a route ends at the first one that it enters."""
    graph = nx.DiGraph()
    for x in range(maze.width):
        for y in range(maze.height):
            graph.add_node((x, y))
            for dx, dy in [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
                target = (x + dx, y + dy)
                is_allowed = (diagonal or not (dx and dy)) and (x, y) not in maze.goals
                if is_allowed and can_step(maze, (x, y), target):
                    weight = math.hypot(dx, dy) * cost_at(maze, target)
                    graph.add_edge((x, y), target, weight=weight)
    return graph


def best_length(maze, diagonal=False, weight="weight"):
    lengths = nx.shortest_path_length(as_networkx(maze, diagonal), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def check_route(maze, path, diagonal=False):
    """Assert that the path is a route, and return its cost."""
    graph = as_networkx(maze, diagonal)
    assert path[0] == maze.start
    assert path[-1] in maze.goals
    assert len(set(path)) == len(path)
    return sum(graph.edges[move]["weight"] for move in pairwise(path))


def all_routes(maze):
    """By brute force, in the exam's order."""

    def extend(path):
        x, y = path[-1]
        if (x, y) in maze.goals:
            yield tuple(path)
            return
        for point in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if point not in path and can_step(maze, (x, y), point):
                yield from extend([*path, point])

    return list(extend([maze.start]))


def exam_moves(maze):
    """The exam's trace by plain recursion: kind, cell in the exam's axes, stack size, is a goal."""
    moves = []

    def visit(path):
        x, y = path[-1]
        for point in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if (x, y) not in maze.goals and point not in path and can_step(maze, (x, y), point):
                at = (point[0] + 1, maze.height - point[1])
                moves.append(("forward", at, len(path) + 1, point in maze.goals))
                visit([*path, point])
                moves.append(("back", (x + 1, maze.height - y), len(path), False))

    visit([maze.start])
    return moves


def with_a_cost_in_each_cell(side):
    costs = Random(side).choices(range(2, MAX_COST + 1), k=side * side)
    return replace(open_maze(side, side), costs=bytes(costs))


def with_a_goal_in_every_other_cell(side):
    goals = [(x, y) for x in range(side) for y in range(side) if (x + y) % 2]
    return replace(open_maze(side, side), goals=goals)
