"""Mazes that would overflow a stack, or outgrow ``str``."""

from ashiato.maze import Maze


def corridor():
    """One winding route through all of 100,000 cells."""
    width, height = 1000, 100
    walls = bytearray([2]) * (width * (height - 1)) + bytes(width)
    for y in range(height - 1):
        walls[y * width + (0 if y % 2 else width - 1)] = 0
    return Maze(width, height, b"\1" * len(walls), bytes(walls), (0, 0), ((0, height - 1),))


RINGS = 200 * 75


def chain_of_rings():
    """A winding corridor through 2 × 2 rooms, each of which doubles the routes."""
    band = [("..#..." * 100)[:-1], (".....#" * 100)[:-1]]
    rows = []
    for index in range(75):
        door = "#" * 598 + "."
        rows += [*band, door] if index % 2 == 0 else [*(row[::-1] for row in band), door[::-1]]
    costs = bytes(cell == "." for row in rows[:-1] for cell in row)
    return Maze(599, len(rows) - 1, costs, bytes(len(costs)), (0, 0), ((598, len(rows) - 2),))
