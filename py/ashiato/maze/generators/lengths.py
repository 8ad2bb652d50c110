"""A solution of exactly so many moves.

Colour the rooms like a chessboard. Each move changes the colour, so the lengths of all routes
between two rooms are odd, or all even. A random route is tried first. It leaves gaps that are too
small to use, so the longest orders fall back on a way of growing that is sure to get there.
"""

from random import Random

from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.maze.generators.rooms import Rooms
from ashiato.maze.generators.routes import lengthen, route_near, shortest_way


def route_to_order(rooms: Rooms, moves: int, thin: bool, random: Random) -> Job[list[int]]:
    """``moves`` is from cell to cell: with blocks, it takes two to reach the next room."""
    is_rectangle = False not in rooms.inside and (rooms.start, rooms.goal) == (0, rooms.size - 1)
    if is_rectangle:
        least = rooms.columns + rooms.rows - 2
        most = rooms.size - 1 - (rooms.size - 1 - least) % 2
    else:
        least = len((yield from _grown_in_shape(rooms, 0))) - 1
        most = len((yield from _grown_in_shape(rooms, rooms.size))) - 1

    per_room = 1 if thin else 2
    least, most, step = least * per_room, most * per_room, 2 * per_room
    if moves not in range(least, most + 1, step):
        raise InputError("generate_moves", moves=moves, least=least, most=most, step=step)

    moves //= per_room
    route = yield from route_near(rooms, moves, random)
    if len(route) - 1 == moves:
        return route
    if is_rectangle:
        return (yield from _grown_in_tiles(rooms, moves, random))
    return (yield from _grown_in_shape(rooms, moves))


def _grown_in_shape(rooms: Rooms, moves: int) -> Job[list[int]]:
    """Always grows the same way, so it passes through every length up to its longest.

    A shape may hold a longer route still, but to find the longest is NP-hard.
    """
    random = Random(0)
    route = yield from shortest_way(rooms, rooms.start, rooms.goal, random)
    return (yield from lengthen(rooms, route, moves, random))


def _grown_in_tiles(rooms: Rooms, moves: int, random: Random) -> Job[list[int]]:
    """Begin with a staircase whose steps are two rooms long.

    Both sides of it divide into tiles of 2 × 2 rooms, with half tiles along an even side. A route
    that takes a whole tile at a time runs along its other three edges, from where it can take the
    next tiles. So none is left out.
    """
    across, down = rooms.columns - 1, rooms.rows - 1
    steps = [1] * (across // 2) + [rooms.columns] * (down // 2)
    random.shuffle(steps)
    steps = [step for step in steps for _ in range(2)]
    steps += [1] * (across % 2) + [rooms.columns] * (down % 2)
    staircase = [rooms.start]
    for step in steps:
        staircase.append(staircase[-1] + step)
    stair_in_row = {room // rooms.columns: room for room in staircase}

    def tile_of(room: int) -> tuple[int, int]:
        y, x = divmod(room, rooms.columns)
        return ((x + 1) // 2, y // 2) if room > stair_in_row[y] else (x // 2, (y + 1) // 2)

    def share_a_tile(first: int, second: int) -> bool:
        return tile_of(first) == tile_of(second)

    return (yield from lengthen(rooms, staircase, moves, random, share_a_tile))
