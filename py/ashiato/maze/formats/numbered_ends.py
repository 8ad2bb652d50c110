"""Ends that are given by numbers, which people count in four ways, or not given at all."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ashiato.core.files.reading import Choice
from ashiato.core.geometry import Point, cell_at, is_inside, point_of
from ashiato.core.messages import Message
from ashiato.maze.formats.decisions import Decisions
from ashiato.maze.model import BLOCKED, Maze

_NUMBER = r"""\s*+["']?(\d{1,9})(?:\.0++)?["']?\s*+"""
_PAIR = rf"""\w{{0,12}}["']?\s*+[=:]\s*+[\[({{]?{_NUMBER},{_NUMBER}"""
_START = re.compile(rf"\b(?:start|source|src|entrance|begin){_PAIR}", re.IGNORECASE | re.ASCII)
_GOAL = re.compile(rf"\b(?:goal|end|dest|target|exit|finish){_PAIR}", re.IGNORECASE | re.ASCII)
_NEAR_THE_EDGES = 2000
_LIKELIEST = {
    "row0": ("row0", "x0", "row1", "x1"),  # A program counts from 0, whichever comes first.
    "row1": ("row1", "row0", "x1", "x0"),
    "x1": ("x1", "x0", "row1", "row0"),
}


def named_in(text: str) -> list[int]:
    """As in ``start = (0, 4)`` and ``goal = (4, 4)``."""
    edges = f"{text[:_NEAR_THE_EDGES]}\n{text[-_NEAR_THE_EDGES:]}"
    found = takewhile(bool, (_START.search(edges), _GOAL.search(edges)))
    return [int(number) for match in found if match for number in match.groups()]


def counted(
    maze: Maze, numbers: Sequence[int], usual: str, decisions: Decisions
) -> tuple[list[Point], list[Message], list[Choice]]:
    """In the usual way, unless that puts an end on a wall or off the maze, and another does not."""

    def points(counting: str) -> list[Point]:
        from_zero = [number - int(counting[-1]) for number in numbers]
        pairs = list(zip(from_zero[::2], from_zero[1::2], strict=True))
        return pairs if counting.startswith("x") else [(x, y) for y, x in pairs]

    def is_open(point: Point) -> bool:
        return is_inside(maze, point) and maze.costs[cell_at(maze, point)] != BLOCKED

    likeliest = _LIKELIEST[usual]
    possible = {
        tuple(points(each)): each for each in likeliest[::-1] if all(map(is_open, points(each)))
    }
    offered = [each for each in likeliest if each in possible.values()]
    chosen = decisions.counting or next(iter(offered), usual)
    choices = [
        decisions.offer("counting", Message(f"maze.counting.{each}"), each == chosen, counting=each)
        for each in dict.fromkeys([*offered, chosen])
    ]
    said = Message("maze.read.counted", way=Message(f"maze.counting.{chosen}"))
    return points(chosen), [said], choices if len(choices) > 1 else []


def corners(maze: Maze) -> tuple[Point, Point] | None:
    """The first open cell and the last: within an outer wall, the corners of what it encloses."""
    first = len(maze.costs) - len(maze.costs.lstrip(bytes([BLOCKED])))
    last = len(maze.costs.rstrip(bytes([BLOCKED]))) - 1
    return (point_of(maze, first), point_of(maze, last)) if first < last else None
