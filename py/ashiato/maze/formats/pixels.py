"""A maze in a picture: light is open, and a cell is a square of whole pixels."""

import math
import re

from ashiato.core.messages import Message
from ashiato.core.reading import Picture
from ashiato.maze.formats.ends import Drawing, in_outer_wall
from ashiato.maze.model import BLOCKED, PLAIN, Maze, check_size

_MID_GREY = 128


def read(picture: Picture, invert: bool) -> Drawing:
    table = bytes(PLAIN if (grey >= _MID_GREY) != invert else BLOCKED for grey in range(256))
    pixels = picture.grey.translate(table)
    rows = [pixels[left : left + picture.width] for left in range(0, len(pixels), picture.width)]
    notes = []
    if (walled := _inside_margin(rows)) != rows:
        rows = walled
        notes.append(Message("maze.read.margin"))

    scale = _scale(rows)
    width, height = len(rows[0]) // scale, len(rows) // scale
    check_size(width, height)
    if scale > 1:
        notes.append(Message("maze.read.scale", scale=scale))
    costs = b"".join(row[::scale] for row in rows[::scale])
    maze = Maze(width, height, costs, bytes(len(costs)))
    return in_outer_wall(Drawing(maze, notes=notes), must_start=False)


def _inside_margin(rows: list[bytes]) -> list[bytes]:
    """Without the light margin around an outer wall, if there are both."""
    inked = [index for index, row in enumerate(rows) if BLOCKED in row]
    if not inked:
        return rows
    left = min(rows[index].index(BLOCKED) for index in inked)
    right = max(rows[index].rindex(BLOCKED) for index in inked)
    inside = [row[left : right + 1] for row in rows[inked[0] : inked[-1] + 1]]
    sides = [
        inside[0],
        inside[-1],
        bytes(row[0] for row in inside),
        bytes(row[-1] for row in inside),
    ]
    is_wall = all(
        side[0] == side[-1] == BLOCKED and 2 * side.count(BLOCKED) > len(side) for side in sides
    )
    return inside if is_wall and any(PLAIN in row for row in inside) else rows


def _scale(rows: list[bytes]) -> int:
    """The largest number that divides every place where the picture changes."""
    changes = [y for y in range(1, len(rows)) if rows[y] != rows[y - 1]]
    across = 0
    for y in (0, *changes):
        across |= int.from_bytes(rows[y][1:]) ^ int.from_bytes(rows[y][:-1])
    columns = (match.end() for match in re.finditer(b"\1", across.to_bytes(len(rows[0]) - 1)))
    return math.gcd(len(rows), len(rows[0]), *changes, *columns)
