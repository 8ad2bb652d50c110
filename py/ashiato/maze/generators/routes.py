"""Laying a route from the start to the goal, and making it shorter or longer."""

from array import array
from collections import deque
from collections.abc import Callable
from random import Random

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.generators.filling import pop_random
from ashiato.maze.generators.rooms import Rooms

_FREE = -1


def shortest_way(rooms: Rooms, origin: int, target: int, random: Random) -> Job[list[int]]:
    """One of the shortest ways between two rooms, as if no walls stood."""
    distances = array("i", [_FREE]) * rooms.size
    return (yield from _shortest_way(rooms, origin, target, distances, random))


def _shortest_way(
    rooms: Rooms, origin: int, target: int, distances: "array[int]", random: Random
) -> Job[list[int]]:
    """``distances`` is blank before and after, so that many short searches can share it."""
    distances[target] = 0
    queue, done = deque([target]), array("i")
    while distances[origin] == _FREE:
        room = queue.popleft()
        for neighbour in rooms.neighbours_inside(room):
            if distances[neighbour] == _FREE:
                distances[neighbour] = distances[room] + 1
                queue.append(neighbour)
        done.append(room)
        if len(done) % BATCH == 0:
            yield None
    way = [origin]
    while distance := distances[way[-1]]:
        nearer = [room for room in rooms.neighbours(way[-1]) if distances[room] == distance - 1]
        way.append(random.choice(nearer))
        if distance % BATCH == 0:
            yield None
    done.extend(queue)
    for tick, room in enumerate(done):
        distances[room] = _FREE
        if tick % (8 * BATCH) == 0:
            yield None
    return way


def winding_route(rooms: Rooms, random: Random) -> Job[list[int]]:
    """Where a random depth-first walk stands when it comes upon the goal."""
    route = [rooms.start]
    seen = bytearray(rooms.size)
    tick = 0
    while route[-1] != rooms.goal:
        seen[route[-1]] = True
        if fresh := [room for room in rooms.neighbours_inside(route[-1]) if not seen[room]]:
            route.append(random.choice(fresh))
        else:
            route.pop()
        tick += 1
        if tick % BATCH == 0:
            yield None
    return route


def shorten(rooms: Rooms, route: list[int], moves: int, random: Random) -> Job[list[int]]:
    """Cut corners, in ever longer strides, until so many moves are left or it is a shortest."""
    distances = array("i", [_FREE]) * rooms.size
    stride = 4
    while len(route) - 1 > moves:
        shorter = [rooms.start]
        is_taken = bytearray(rooms.size)
        is_taken[rooms.start] = True
        for target in [*route[stride:-1:stride], rooms.goal]:
            way = yield from _shortest_way(rooms, shorter[-1], target, distances, random)
            for room in way[1:]:
                if is_taken[room]:  # The route has met itself: rub out the loop.
                    while shorter[-1] != room:
                        is_taken[shorter.pop()] = False
                else:
                    is_taken[room] = True
                    shorter.append(room)
        if stride >= len(route):
            return shorter
        route, stride = shorter, 2 * stride
    return route


def lengthen(
    rooms: Rooms,
    route: list[int],
    moves: int,
    random: Random,
    may_pair: Callable[[int, int], bool] = lambda first, second: True,
) -> Job[list[int]]:
    """Push moves sideways into pairs of free rooms. Each push makes one move into three.

    It stops at so many moves, or sooner if no move can be pushed.
    """
    after = array("i", [_FREE]) * rooms.size
    for place, room in enumerate(route):
        after[room] = route[min(place + 1, len(route) - 1)]
        if place % BATCH == 0:
            yield None

    def can_push(room: int, side: int) -> bool:
        pair = room + side, after[room] + side
        return (
            pair[0] in rooms.neighbours(room)
            and all(rooms.inside[each] and after[each] == _FREE for each in pair)
            and may_pair(*pair)
        )

    length = len(route) - 1
    untried = array("i", route[:-1])
    tick = 0
    while untried and length < moves:
        room = pop_random(untried, random)
        side = random.choice((1, -1)) * (rooms.columns if abs(after[room] - room) == 1 else 1)
        side = side if can_push(room, side) else -side
        for _ in range(2):  # Two pushes in a row take a whole square of 2 × 2 rooms.
            if length < moves and can_push(room, side):
                first, second = room + side, after[room] + side
                after[room], after[first], after[second] = first, second, after[room]
                untried.extend((room, first, second))
                room, length = first, length + 2
        tick += 1
        if tick % (BATCH // 4) == 0:
            yield None
    return (yield from _follow(rooms, after))


def _follow(rooms: Rooms, after: "array[int]") -> Job[list[int]]:
    route = [rooms.start]
    while route[-1] != rooms.goal:
        route.append(after[route[-1]])
        if len(route) % BATCH == 0:
            yield None
    return route


def route_near(rooms: Rooms, moves: int, random: Random) -> Job[list[int]]:
    """A random route of so many moves, or fewer if it runs out of space.

    ``moves`` is that of the shortest route, plus an even number.
    """
    route = yield from winding_route(rooms, random)
    # Cutting leaves straight runs. Cut too much, so that the pushes break them up.
    route = yield from shorten(rooms, route, moves * 3 // 4, random)
    return (yield from lengthen(rooms, route, moves, random))
