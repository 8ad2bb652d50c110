"""A maze in a shape, with a hidden picture, or to order.

The solution is laid first, and the rest of the maze is filled in around it. Filling closes no
loop, so the solution stays the only route.
"""

from itertools import pairwise
from operator import index
from random import Random
from typing import NamedTuple

from ashiato.core.files.pictures import Picture
from ashiato.core.jobs import Job
from ashiato.maze.generators.filling import Filling
from ashiato.maze.generators.hiding import hidden_route
from ashiato.maze.generators.lengths import route_to_order
from ashiato.maze.generators.levels import fill_to_level
from ashiato.maze.generators.loops import open_loops
from ashiato.maze.generators.rooms import Rooms
from ashiato.maze.generators.shapes import shaped_rooms


class Design(NamedTuple):
    method: str
    thin: bool
    loops: int
    shape: Picture | None
    reveal: Picture | None
    moves: int | None
    difficulty: str | None


def carve_design(rooms: Rooms, design: Design, random: Random) -> Job[Rooms]:
    if design.shape is not None:
        rooms = yield from shaped_rooms(design.shape, rooms.columns, rooms.rows, design.thin)

    route: list[int] = []
    if design.difficulty is not None:
        route = yield from fill_to_level(rooms, design.difficulty, design.method, random)
    else:
        if design.reveal is not None:
            route = yield from hidden_route(design.reveal, rooms, design.thin, random)
            rooms.start, rooms.goal = route[0], route[-1]
        elif design.moves is not None:
            route = yield from route_to_order(rooms, index(design.moves), design.thin, random)
        filling = Filling(rooms)
        yield from filling.open_all(pairwise(route))
        yield from filling.finish(design.method, random)

    if design.loops:
        keep_choices = design.difficulty is not None
        yield from open_loops(rooms, design.loops, route, keep_choices, random)
    return rooms
