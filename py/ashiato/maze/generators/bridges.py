"""Joining the pieces of a picture, such as letters and their dots, by the shortest bridges.

All the pieces spread outwards at the same pace. Where two meet there could be a bridge, and
Kruskal's method picks the shortest that join them all.
"""

from array import array
from collections import deque

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.generators.filling import Groups
from ashiato.maze.generators.rooms import Rooms

_NONE = -1


def join_pieces(grid: Rooms) -> Job[Rooms]:
    piece_of, queue = yield from _number_pieces(grid)
    came_from = array("i", [_NONE]) * grid.size
    distances = array("i", [0]) * grid.size
    # For two pieces: the length of their best bridge, and the two squares in the middle of it.
    meetings: dict[tuple[int, int], tuple[int, int, int]] = {}
    tick = 0
    while queue:
        square = queue.popleft()
        for other in grid.neighbours(square):
            if piece_of[other] == _NONE:
                piece_of[other], came_from[other] = piece_of[square], square
                distances[other] = distances[square] + 1
                queue.append(other)
            elif piece_of[other] < piece_of[square]:
                # Of equal bridges the lowest wins: letters are joined at the foot, as by hand.
                bridge = distances[square] + distances[other], -square, -other
                pieces = piece_of[other], piece_of[square]
                meetings[pieces] = min(bridge, meetings.get(pieces, bridge))
        tick += 1
        if tick % BATCH == 0:
            yield None

    inside = bytearray(grid.inside)
    groups = Groups(grid.size)
    for pieces in sorted(meetings, key=meetings.__getitem__):
        if groups.join(*pieces):
            for square in map(abs, meetings[pieces][1:]):
                while square != _NONE:
                    inside[square] = True
                    square = came_from[square]
            yield None
    return Rooms(grid.columns, grid.rows, bytes(inside))


def _number_pieces(grid: Rooms) -> Job[tuple["array[int]", deque[int]]]:
    """Each square's piece, named after the first square in it; and all the pieces' squares."""
    piece_of = array("i", [_NONE]) * grid.size
    squares: deque[int] = deque()
    for first in range(grid.size):
        if grid.inside[first] and piece_of[first] == _NONE:
            piece_of[first] = first
            stack = [first]
            while stack:
                squares.append(stack.pop())
                for other in grid.neighbours_inside(squares[-1]):
                    if piece_of[other] == _NONE:
                        piece_of[other] = first
                        stack.append(other)
                if len(squares) % BATCH == 0:
                    yield None
        if first % BATCH == 0:
            yield None
    return piece_of, squares
