"""A recursive maze solver in C, in three stages, and what each prints.

- ``maze0`` remembers nothing, and so calls itself for ever.
- ``maze1`` skips the cells of the current path.
- ``maze2`` is ``maze1``, and prints the map with that path when it reaches the goal.

A call looks up, down, left and right. The exercise's map has an outer wall and no thin walls; on
other mazes, a call beyond the edge or through a thin wall is answered as a wall.
"""

import copy
from collections.abc import Iterator, Sequence
from typing import Self, TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, cell_at, point_of
from ashiato.core.messages import Message
from ashiato.maze.characters import draw
from ashiato.maze.graph import DIRECTIONS, EXIT_BIT, Graph
from ashiato.maze.model import BLOCKED, Maze, check_is_maze, has_thin_walls

PROGRAMS = ("maze0", "maze1", "maze2")

# The kinds of step. All but the last are calls, and print a line.
OPEN = 0
WALL = 1
GOAL = 2
REPEAT = 3  # maze0 is called on a cell that is still on the call stack.
RETURN = 4

_SUFFIXES = {OPEN: "", WALL: "X", GOAL: "OK", REPEAT: ""}

Step: TypeAlias = tuple[int, int, int]
"""The kind, and the x and y of the call."""


def calls(maze: Maze, program: str) -> Iterator[Step]:
    if program not in PROGRAMS:
        raise InputError("unknown_choice", value=program, choices=", ".join(PROGRAMS))
    return _calls(maze, Graph(maze), remembers=program != "maze0")


def _calls(maze: Maze, graph: Graph, remembers: bool) -> Iterator[Step]:
    start = point_of(maze, graph.start)
    if graph.start in graph.goals:
        yield GOAL, *start
        return
    yield OPEN, *start
    path = {start}
    stack = [(start, iter("UDLR"))]
    while stack:
        (x, y), untried = stack[-1]
        direction = next(untried, None)
        if direction is None:
            path.remove(stack.pop()[0])
            yield RETURN, x, y
            continue
        dx, dy = DIRECTIONS[direction]
        point = (x + dx, y + dy)
        if remembers and point in path:
            continue
        if not graph.exits[cell_at(maze, (x, y))] & EXIT_BIT[direction]:
            yield WALL, *point
        elif cell_at(maze, point) in graph.goals:
            yield GOAL, *point
            return
        elif point in path:
            # A call depends on nothing but its cell, so this one will lead here again, for ever.
            yield REPEAT, *point
            return
        else:
            path.add(point)
            stack.append((point, iter("UDLR")))
            yield OPEN, *point


class CallReplay:
    RECENT_LINES = 40

    def __init__(self) -> None:
        self.last_step: Step | None = None
        self.stack: list[Point] = []
        """The calls that have not returned. A call on a wall returns at once."""
        self.printed = 0
        self.recent: list[str] = []
        """The last lines printed."""

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.stack = self.stack.copy()
        return twin

    def apply(self, steps: Sequence[Step]) -> None:
        for kind, x, y in steps:
            if kind == RETURN:
                self.stack.pop()
            elif kind != WALL:
                self.stack.append((x, y))
        printing = [step for step in steps if step[0] != RETURN]
        self.printed += len(printing)
        lines = map(printed_line, printing[-self.RECENT_LINES :])
        self.recent = [*self.recent, *lines][-self.RECENT_LINES :]
        self.last_step = steps[-1]

    def repeat(self) -> Message | None:
        """Why maze0 will never end, once that is proved."""
        if not self.last_step or self.last_step[0] != REPEAT:
            return None
        line = printed_line(self.last_step)
        # The cycle is short: a cell that goes on to a neighbour has that neighbour's way back open.
        earlier = self.recent[:-1]
        begins = max((index for index, each in enumerate(earlier) if each == line), default=0)
        return Message("maze.c.step.repeat", cell=line, cycle=" ".join(earlier[begins:]))


def printed_line(step: Step) -> str:
    kind, x, y = step
    return f"({x},{y}){_SUFFIXES[kind]}"


def printed_map(maze: Maze, path: Sequence[Point]) -> list[str]:
    symbols = ["#" if cost == BLOCKED else " " for cost in maze.costs]
    for symbol, points in (("*" if has_thin_walls(maze) else ".", path), ("G", maze.goals)):
        for point in points:
            symbols[cell_at(maze, point)] = symbol
    return draw(maze, symbols)


def trace_c(maze: Maze, program: str) -> Iterator[str]:
    """The lines that "maze0", "maze1" or "maze2" prints, lazily.

    Where maze0 would go on for ever, they end with the first call that repeats.
    """
    check_is_maze(maze)
    return output(maze, program, calls(maze, program), CallReplay())


def output(maze: Maze, program: str, steps: Iterator[Step], replay: CallReplay) -> Iterator[str]:
    for step in steps:
        replay.apply([step])
        if step[0] != RETURN:
            yield printed_line(step)
        if step[0] == GOAL and program == "maze2":
            yield from printed_map(maze, replay.stack)
