"""Mazes from a seed.

The classic methods all join a grid of *rooms* into a tree by opening *passages* between
neighbours, so that exactly one route joins any two rooms. Each passage opened after that makes one
more *loop*. With thin walls a room is a cell; with blocks, walls take up cells of their own.
"""

from array import array
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from operator import index
from random import Random
from typing import TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, point_of
from ashiato.core.jobs import BATCH, Job, finish
from ashiato.maze.edits import paint_cells, paint_thin_walls
from ashiato.maze.model import BLOCKED, PLAIN, WALL_BELOW, WALL_RIGHT, Maze, check_size, open_maze

Passage: TypeAlias = tuple[int, int]
Carving: TypeAlias = Iterator[Passage | None]
"""The passages of a tree. None only marks time, when a method goes long without opening one."""

DEFAULT_DENSITY = 30
MAX_DENSITY = 90


class Rooms:
    """A grid of numbered rooms, with all the walls between them standing at first."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        row = bytes([WALL_RIGHT | WALL_BELOW]) * (columns - 1) + bytes([WALL_BELOW])
        last_row = bytes([WALL_RIGHT]) * (columns - 1) + bytes(1)
        self.walls = bytearray(row * (rows - 1) + last_row)

    def neighbours(self, room: int) -> list[int]:
        y, x = divmod(room, self.columns)
        neighbours = []
        if y > 0:
            neighbours.append(room - self.columns)
        if x < self.columns - 1:
            neighbours.append(room + 1)
        if y < self.rows - 1:
            neighbours.append(room + self.columns)
        if x > 0:
            neighbours.append(room - 1)
        return neighbours

    def open(self, passage: Passage) -> None:
        first, second = sorted(passage)
        self.walls[first] &= ~(WALL_BELOW if second - first == self.columns else WALL_RIGHT)


def backtracker(rooms: Rooms, random: Random) -> Carving:
    """A depth-first walk that turns at random: long, winding corridors."""
    stack = [random.randrange(rooms.size)]
    joined = bytearray(rooms.size)
    joined[stack[0]] = True
    while stack:
        room = stack[-1]
        fresh = [neighbour for neighbour in rooms.neighbours(room) if not joined[neighbour]]
        if fresh:
            neighbour = random.choice(fresh)
            joined[neighbour] = True
            stack.append(neighbour)
            yield room, neighbour
        else:
            stack.pop()
            yield None


def wilson(rooms: Rooms, random: Random) -> Carving:
    """Random walks with their loops erased: every possible maze is equally likely."""
    joined = bytearray(rooms.size)
    joined[random.randrange(rooms.size)] = True
    last_exit = [0] * rooms.size
    for origin in range(rooms.size):
        room = origin
        while not joined[room]:
            # Overwriting a room's exit on a second visit is what erases the loop.
            last_exit[room] = random.choice(rooms.neighbours(room))
            room = last_exit[room]
            yield None
        room = origin
        while not joined[room]:
            joined[room] = True
            yield room, last_exit[room]
            room = last_exit[room]


def prim(rooms: Rooms, random: Random) -> Carving:
    """Grow through a random wall of the part joined so far: many short dead ends."""
    first = random.randrange(rooms.size)
    joined = bytearray(rooms.size)
    joined[first] = True
    candidates = [(first, neighbour) for neighbour in rooms.neighbours(first)]
    while candidates:
        index = random.randrange(len(candidates))
        candidates[index], candidates[-1] = candidates[-1], candidates[index]
        room, fresh = candidates.pop()
        if not joined[fresh]:
            joined[fresh] = True
            candidates += [(fresh, room) for room in rooms.neighbours(fresh) if not joined[room]]
            yield room, fresh


def division(rooms: Rooms, random: Random) -> Carving:
    """Cut a chamber in two, leave one door in the cut, and repeat: long straight walls."""
    chambers = [(0, 0, rooms.columns, rooms.rows)]
    while chambers:
        left, top, width, height = chambers.pop()
        if width == height == 1:
            continue
        if width > height or (width == height and random.random() < 0.5):
            cut = random.randrange(1, width)
            door = (top + random.randrange(height)) * rooms.columns + left + cut
            chambers += [(left, top, cut, height), (left + cut, top, width - cut, height)]
            yield door - 1, door
        else:
            cut = random.randrange(1, height)
            door = (top + cut) * rooms.columns + left + random.randrange(width)
            chambers += [(left, top, width, cut), (left, top + cut, width, height - cut)]
            yield door - rooms.columns, door


_CARVERS: dict[str, Callable[[Rooms, Random], Carving]] = {
    "backtracker": backtracker,
    "wilson": wilson,
    "prim": prim,
    "division": division,
}
METHODS = (*_CARVERS, "scatter")


def generate(
    width: int,
    height: int,
    method: str = "backtracker",
    *,
    seed: int = 0,
    thin: bool = False,
    loops: int = 0,
    density: int = DEFAULT_DENSITY,
) -> Maze:
    """Make a solvable maze. The same arguments always give the same maze.

    ``method`` is "backtracker", "wilson", "prim" or "division", which make exactly ``loops``
    loops; or "scatter", which puts an obstacle in ``density`` per cent of the places. Walls are
    blocked cells unless ``thin`` is set.
    """
    return finish(
        generate_job(width, height, method, seed=seed, thin=thin, loops=loops, density=density)
    )


def generate_job(
    width: int, height: int, method: str, *, seed: int, thin: bool, loops: int, density: int
) -> Job[Maze]:
    """Checks its arguments at once, and returns the work."""
    check_size(width, height)
    if method not in METHODS:
        raise InputError("unknown_choice", value=method, choices=", ".join(METHODS))
    smallest = 2 if thin or method == "scatter" else 5
    if min(width, height) < smallest:
        raise InputError("generate_too_small", smallest=smallest)

    if method == "scatter":
        if not 0 <= density <= MAX_DENSITY:
            raise InputError("generate_density", density=density, limit=MAX_DENSITY)
        return _scatter(width, height, Random(seed), thin, density)

    rooms = Rooms(width, height) if thin else Rooms((width - 1) // 2, (height - 1) // 2)
    spare_walls = (rooms.columns - 1) * (rooms.rows - 1)
    if not 0 <= index(loops) <= spare_walls:
        raise InputError("generate_loops", loops=loops, limit=spare_walls)
    carving = _carve(rooms, method, Random(seed), loops)
    return _as_thin_walls(carving) if thin else _as_blocks(carving, width, height)


def _carve(rooms: Rooms, method: str, random: Random, loops: int) -> Job[Rooms]:
    opened = 0
    for tick, passage in enumerate(_CARVERS[method](rooms, random)):
        if passage:
            rooms.open(passage)
            opened += 1
        if tick % BATCH == 0:
            yield opened / rooms.size
    yield from _open_loops(rooms, random, loops)
    return rooms


def _open_loops(rooms: Rooms, random: Random, loops: int) -> Job[None]:
    tick = 0
    while loops:
        room, wall = random.randrange(rooms.size), random.choice((WALL_RIGHT, WALL_BELOW))
        if rooms.walls[room] & wall:
            rooms.walls[room] &= ~wall
            loops -= 1
        tick += 1
        if tick % BATCH == 0:
            yield None


def _as_thin_walls(carving: Job[Rooms]) -> Job[Maze]:
    rooms = yield from carving
    return replace(open_maze(rooms.columns, rooms.rows), walls=bytes(rooms.walls))


def _as_blocks(carving: Job[Rooms], width: int, height: int) -> Job[Maze]:
    """Rooms go on the odd columns and rows. An even side gets a double wall at its far end."""
    rooms = yield from carving
    costs = bytearray(width * height)
    for row in range(rooms.rows):
        for column in range(rooms.columns):
            walls = rooms.walls[row * rooms.columns + column]
            cell = (2 * row + 1) * width + 2 * column + 1
            costs[cell] = PLAIN
            if column < rooms.columns - 1 and not walls & WALL_RIGHT:
                costs[cell + 1] = PLAIN
            if row < rooms.rows - 1 and not walls & WALL_BELOW:
                costs[cell + width] = PLAIN
        yield None
    goal = (2 * rooms.columns - 1, 2 * rooms.rows - 1)
    return Maze(width, height, bytes(costs), bytes(len(costs)), (1, 1), (goal,))


def _scatter(width: int, height: int, random: Random, thin: bool, density: int) -> Job[Maze]:
    def is_obstacle() -> bool:
        return random.random() * 100 < density

    maze = open_maze(width, height)
    costs = bytearray(maze.costs)
    walls = Rooms(width, height).walls if thin else bytearray(maze.walls)
    for cell in range(len(costs)):
        if thin:
            walls[cell] &= is_obstacle() * WALL_RIGHT + is_obstacle() * WALL_BELOW
        elif is_obstacle() and 0 < cell < len(costs) - 1:
            costs[cell] = BLOCKED
        if cell % BATCH == 0:
            yield cell / len(costs)
    maze = replace(maze, costs=bytes(costs), walls=bytes(walls))

    way = yield from _least_obstructed_way(maze)
    maze = paint_thin_walls(maze, pairwise(way), present=False)
    return paint_cells(maze, way, PLAIN)


def _least_obstructed_way(maze: Maze) -> Job[list[Point]]:
    """From corner to corner, through as few obstacles as possible: none, if there is a route."""
    grid = Rooms(maze.width, maze.height)
    last = grid.size - 1
    came_from = array("i", [-1]) * grid.size
    queue = deque([(0, 0)])
    tick = 0
    while came_from[last] < 0:
        cell, source = queue.popleft()
        if came_from[cell] < 0:
            came_from[cell] = source
            for neighbour in grid.neighbours(cell):
                wall = WALL_BELOW if abs(neighbour - cell) == maze.width else WALL_RIGHT
                if maze.costs[neighbour] == BLOCKED or maze.walls[min(cell, neighbour)] & wall:
                    queue.append((neighbour, cell))
                else:
                    queue.appendleft((neighbour, cell))
        tick += 1
        if tick % BATCH == 0:
            yield None
    way = [last]
    while way[-1]:
        way.append(came_from[way[-1]])
    return [point_of(maze, cell) for cell in way]
