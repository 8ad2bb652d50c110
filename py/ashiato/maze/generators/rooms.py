"""The grid that a maze is carved in, and how it becomes cells."""

from typing import TypeAlias

from ashiato.core.geometry import Point
from ashiato.core.jobs import Job
from ashiato.maze.model import PLAIN, WALL_BELOW, WALL_RIGHT, Maze

Passage: TypeAlias = tuple[int, int]


class Rooms:
    """A grid of numbered rooms, with all the walls between them standing at first."""

    def __init__(self, columns: int, rows: int, inside: bytes | None = None) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        self.inside = inside or bytes([True]) * self.size
        """A byte for each room: whether it is a part of the maze."""
        self.start, self.goal = 0, self.size - 1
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

    def neighbours_inside(self, room: int) -> list[int]:
        return [neighbour for neighbour in self.neighbours(room) if self.inside[neighbour]]

    def is_open(self, passage: Passage) -> bool:
        return not self.walls[min(passage)] & self._wall_across(passage)

    def open(self, passage: Passage) -> None:
        self.walls[min(passage)] &= ~self._wall_across(passage)

    def _wall_across(self, passage: Passage) -> int:
        return WALL_BELOW if abs(passage[0] - passage[1]) == self.columns else WALL_RIGHT


def rooms_along(cells: int, thin: bool) -> int:
    """How many rooms fit along a side of so many cells."""
    return cells if thin else (cells - 1) // 2


def cells_along(rooms: int, thin: bool) -> int:
    return rooms if thin else 2 * rooms + 1


def as_thin_walls(rooms: Rooms) -> Job[Maze]:
    """A room outside the maze is a blocked cell, which needs no walls."""
    walls, inside = bytearray(rooms.walls), rooms.inside
    for row in range(rooms.rows):
        if (outside := inside.find(False, row * rooms.columns, (row + 1) * rooms.columns)) >= 0:
            for room in range(outside, (row + 1) * rooms.columns):
                if not inside[room]:
                    walls[room] = 0
                    if room % rooms.columns:
                        walls[room - 1] &= ~WALL_RIGHT
                    if row:
                        walls[room - rooms.columns] &= ~WALL_BELOW
            yield None

    def cell_of(room: int) -> Point:
        return room % rooms.columns, room // rooms.columns

    start, goal = cell_of(rooms.start), cell_of(rooms.goal)
    return Maze(rooms.columns, rooms.rows, inside, bytes(walls), start, (goal,))


def as_blocks(rooms: Rooms, width: int, height: int) -> Job[Maze]:
    """Rooms go on the odd columns and rows. An even side gets a double wall at its far end."""
    costs = bytearray(width * height)
    for row in range(rooms.rows):
        for column in range(rooms.columns):
            room = row * rooms.columns + column
            if not rooms.inside[room]:
                continue
            walls = rooms.walls[room]
            cell = (2 * row + 1) * width + 2 * column + 1
            costs[cell] = PLAIN
            if column < rooms.columns - 1 and not walls & WALL_RIGHT:
                costs[cell + 1] = PLAIN
            if row < rooms.rows - 1 and not walls & WALL_BELOW:
                costs[cell + width] = PLAIN
        yield None

    def cell_of(room: int) -> Point:
        return 2 * (room % rooms.columns) + 1, 2 * (room // rooms.columns) + 1

    start, goal = cell_of(rooms.start), cell_of(rooms.goal)
    return Maze(width, height, bytes(costs), bytes(len(costs)), start, (goal,))
