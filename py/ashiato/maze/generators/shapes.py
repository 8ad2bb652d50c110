"""Rooms in the shape of a picture."""

from ashiato.core.files.pictures import Picture
from ashiato.core.jobs import Job
from ashiato.maze.generators.fitting import SHAPE, fit
from ashiato.maze.generators.rooms import Rooms


def shaped_rooms(picture: Picture, columns: int, rows: int, thin: bool) -> Job[Rooms]:
    """The shape in the middle of the grid, with the start and the goal at its two far ends."""
    shape = yield from fit(picture, columns, rows, SHAPE, thin)
    left, top = (columns - shape.columns) // 2, (rows - shape.rows) // 2
    inside = bytearray(columns * rows)
    for y in range(shape.rows):
        first = (top + y) * columns + left
        row = shape.inside[y * shape.columns : (y + 1) * shape.columns]
        inside[first : first + shape.columns] = row
    rooms = Rooms(columns, rows, bytes(inside))
    yield None
    place_ends(rooms, is_tall=shape.rows > shape.columns)
    return rooms


def place_ends(rooms: Rooms, is_tall: bool) -> None:
    inside, columns = rooms.inside, rooms.columns
    if is_tall:
        rooms.start, rooms.goal = inside.find(True), inside.rfind(True)
    else:
        inked = [x for x in range(columns) if True in inside[x::columns]]
        rooms.start = inside[inked[0] :: columns].find(True) * columns + inked[0]
        rooms.goal = inside[inked[-1] :: columns].rfind(True) * columns + inked[-1]
