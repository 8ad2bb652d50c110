"""Changes to a maze. Each returns a new maze, and ignores points that lie outside it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

from ashiato.core.geometry import Point, cell_at, is_inside
from ashiato.maze.model import BLOCKED, PLAIN, WALL_BELOW, WALL_RIGHT, Maze, check_size

Border: TypeAlias = tuple[Point, Point]
"""The place for a thin wall: two cells side by side, in either order."""


def paint_cells(maze: Maze, points: Iterable[Point], cost: int) -> Maze:
    """Give cells a cost, or block them. The start and the goals are never blocked."""
    spared = {maze.start, *maze.goals} if cost == BLOCKED else set()
    costs = bytearray(maze.costs)
    for point in points:
        if is_inside(maze, point) and point not in spared:
            costs[cell_at(maze, point)] = cost
    return replace(maze, costs=bytes(costs))


def paint_thin_walls(maze: Maze, borders: Iterable[Border], present: bool) -> Maze:
    walls = bytearray(maze.walls)
    for border in borders:
        if place := _wall_bit(maze, border):
            cell, bit = place
            walls[cell] = walls[cell] | bit if present else walls[cell] & ~bit
    return replace(maze, walls=bytes(walls))


def has_thin_wall(maze: Maze, border: Border) -> bool:
    place = _wall_bit(maze, border)
    return place is not None and bool(maze.walls[place[0]] & place[1])


def _wall_bit(maze: Maze, border: Border) -> tuple[int, int] | None:
    first, second = sorted(border)
    if not (is_inside(maze, first) and is_inside(maze, second)):
        return None
    return cell_at(maze, first), WALL_RIGHT if first[1] == second[1] else WALL_BELOW


def is_vacant(maze: Maze, point: Point) -> bool:
    """Whether the start or a goal could be put on the cell."""
    if not is_inside(maze, point) or maze.costs[cell_at(maze, point)] == BLOCKED:
        return False
    return point != maze.start and point not in maze.goals


def move_start(maze: Maze, point: Point) -> Maze:
    return replace(maze, start=point)


def add_goal(maze: Maze, point: Point) -> Maze:
    return replace(maze, goals=(*maze.goals, point))


def remove_goal(maze: Maze, point: Point) -> Maze:
    return replace(maze, goals=tuple(goal for goal in maze.goals if goal != point))


def clear(maze: Maze) -> Maze:
    """Remove every wall and cost, and keep the start and the goals."""
    size = len(maze.costs)
    return replace(maze, costs=bytes([PLAIN]) * size, walls=bytes(size))


def resize(maze: Maze, width: int, height: int) -> Maze:
    """Crop or extend at the right and the bottom. Ends that are cut off move inside."""
    check_size(width, height)
    kept_width, kept_height = min(width, maze.width), min(height, maze.height)
    costs = bytearray([PLAIN]) * (width * height)
    walls = bytearray(width * height)
    for y in range(kept_height):
        old = slice(y * maze.width, y * maze.width + kept_width)
        new = slice(y * width, y * width + kept_width)
        costs[new], walls[new] = maze.costs[old], maze.walls[old]
    for cell in range(width - 1, len(walls), width):
        walls[cell] &= ~WALL_RIGHT
    for cell in range(len(walls) - width, len(walls)):
        walls[cell] &= ~WALL_BELOW

    resized = Maze(width, height, bytes(costs), bytes(walls))
    kept_goals = tuple(goal for goal in maze.goals if is_inside(resized, goal))
    resized = replace(resized, goals=kept_goals)
    if maze.start is not None:
        start = maze.start if is_inside(resized, maze.start) else _vacancy_near(resized, maze.start)
        resized = replace(resized, start=start)
    if maze.goals and not kept_goals and (goal := _vacancy_near(resized, maze.goals[0])):
        resized = add_goal(resized, goal)
    return resized


def _vacancy_near(maze: Maze, point: Point) -> Point | None:
    x, y = min(point[0], maze.width - 1), min(point[1], maze.height - 1)
    return next((near for near in _outwards(maze, x, y) if is_vacant(maze, near)), None)


def _outwards(maze: Maze, x: int, y: int) -> Iterator[Point]:
    """Points in rings around a point, the nearest first."""
    for distance in range(maze.width + maze.height):
        for dx in range(max(-distance, -x), min(distance, maze.width - 1 - x) + 1):
            dy = distance - abs(dx)
            yield x + dx, y - dy
            yield x + dx, y + dy
