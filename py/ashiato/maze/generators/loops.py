"""Loops that leave the solution as the only shortest route.

Every room knows its distance from the start and from the goal. A wall may go if the best way
through it would be longer than the solution. The distances are then brought up to date.
"""

from array import array
from collections import deque
from random import Random

from ashiato.core.errors import InputError
from ashiato.core.jobs import BATCH, Job
from ashiato.maze.generators.filling import shuffled_walls
from ashiato.maze.generators.rooms import Rooms


def open_loops(
    rooms: Rooms, loops: int, route: list[int], keep_choices: bool, random: Random
) -> Job[None]:
    """With no route to keep, any wall may go. To keep the choices, none beside the route does."""
    from_start, from_goal = (array("i", [rooms.size]) * rooms.size for _ in range(2))
    if route:
        yield from _lower(rooms, from_start, rooms.start, 0)
        yield from _lower(rooms, from_goal, rooms.goal, 0)
    length = len(route) - 1

    def may_open(first: int, second: int) -> bool:
        if keep_choices and length in (from_start[r] + from_goal[r] for r in (first, second)):
            return False
        forwards = from_start[first] + 1 + from_goal[second]
        backwards = from_start[second] + 1 + from_goal[first]
        return min(forwards, backwards) > length

    opened = 0
    for tick, wall in enumerate(shuffled_walls(rooms, random)):
        if wall and may_open(*wall):
            rooms.open(wall)
            opened += 1
            if opened == loops:
                return
            for distances in (from_start, from_goal):
                near, far = sorted(wall, key=distances.__getitem__)
                if distances[near] + 1 < distances[far]:
                    yield from _lower(rooms, distances, far, distances[near] + 1)
        if tick % (BATCH // 4) == 0:
            yield None
    raise InputError("generate_loops_design", loops=loops, limit=opened)


def _lower(rooms: Rooms, distances: "array[int]", origin: int, distance: int) -> Job[None]:
    """Give a room a smaller distance, and pass the gain on, breadth first."""
    distances[origin] = distance
    queue = deque([origin])
    tick = 0
    while queue:
        room = queue.popleft()
        further = distances[room] + 1
        for neighbour in rooms.neighbours(room):
            if further < distances[neighbour] and rooms.is_open((room, neighbour)):
                distances[neighbour] = further
                queue.append(neighbour)
        if tick % BATCH == 0:
            yield None
        tick += 1
