"""The classic methods, each of which joins a whole rectangle of rooms into a tree."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.generators.rooms import Passage, Rooms
from ashiato.maze.model import WALL_BELOW, WALL_RIGHT

Carving: TypeAlias = Iterator[Passage | None]
"""The passages of a tree. None only marks time, when a method goes long without opening one."""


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


CARVERS: dict[str, Callable[[Rooms, Random], Carving]] = {
    "backtracker": backtracker,
    "wilson": wilson,
    "prim": prim,
    "division": division,
}


def carve(rooms: Rooms, method: str, random: Random, loops: int) -> Job[Rooms]:
    opened = 0
    for tick, passage in enumerate(CARVERS[method](rooms, random)):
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
