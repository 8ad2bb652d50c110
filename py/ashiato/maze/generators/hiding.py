"""A route that draws a picture, by the method of Okamoto and Uehara (2009).

Join the picture's squares into a tree, and split each into 2 × 2 rooms. A walk round the tree,
with a hand on its side, enters every one of those rooms once and ends beside where it began. Two
*leads* go from there to the nearer of the left and bottom borders, and part along it.
"""

from random import Random

from ashiato.core.files.pictures import Picture
from ashiato.core.geometry import Point
from ashiato.core.jobs import BATCH, Job
from ashiato.maze.generators.filling import Filling
from ashiato.maze.generators.fitting import HIDDEN, fit
from ashiato.maze.generators.rooms import Rooms

_CLOCKWISE = {
    (0, 0): ((0, -1), (1, 0)),
    (1, 0): ((1, 0), (0, 1)),
    (1, 1): ((0, 1), (-1, 0)),
    (0, 1): ((-1, 0), (0, -1)),
}
"""For each room of a square: the step out along a branch, and the step if there is no branch."""


def hidden_route(picture: Picture, rooms: Rooms, thin: bool, random: Random) -> Job[list[int]]:
    tree = yield from fit(picture, rooms.columns, rooms.rows, HIDDEN, thin)
    yield from Filling(tree).finish("wilson", random)
    left, top = (rooms.columns - 2 * tree.columns) // 2, (rooms.rows - 2 * tree.rows) // 2
    right, bottom = rooms.columns - 1, rooms.rows - 1

    # The leads leave from the foot of the leftmost column, or the left end of the lowest row.
    column = next(x for x in range(tree.columns) if True in tree.inside[x :: tree.columns])
    row = tree.inside.rfind(True) // tree.columns
    if left + 2 * column <= bottom - (top + 2 * row + 1):
        row = tree.inside[column :: tree.columns].rfind(True)
        x, y = left + 2 * column, top + 2 * row
        lead_in, lead_out = [(0, 0), (0, y), (x, y)], [(x, y + 1), (0, y + 1), (0, bottom)]
    else:
        column = tree.inside.find(True, row * tree.columns) % tree.columns
        x, y = left + 2 * column, top + 2 * row + 1
        lead_in = [(0, bottom), (x, bottom), (x, y)]
        lead_out = [(x + 1, y), (x + 1, bottom), (right, bottom)]

    route = _lines_through(lead_in, rooms.columns)
    while (x, y) != lead_out[0]:
        dx, dy = _step_round(tree, x - left, y - top)
        x, y = x + dx, y + dy
        route.append(y * rooms.columns + x)
        if len(route) % BATCH == 0:
            yield None
    route += _lines_through(lead_out, rooms.columns)[1:]
    return route


def _step_round(tree: Rooms, x: int, y: int) -> Point:
    (dx, dy), onwards = _CLOCKWISE[x % 2, y % 2]
    column, row = x // 2, y // 2
    if 0 <= column + dx < tree.columns and 0 <= row + dy < tree.rows:
        square = row * tree.columns + column
        if tree.is_open((square, square + dy * tree.columns + dx)):
            return dx, dy
    return onwards


def _lines_through(corners: list[Point], columns: int) -> list[int]:
    x, y = corners[0]
    rooms = [y * columns + x]
    for to_x, to_y in corners[1:]:
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            rooms.append(y * columns + x)
    return rooms
