"""From the stretches of a grid's lines that are drawn, to a maze with thin walls."""

from ashiato.maze.formats.ends import Drawing
from ashiato.maze.formats.pictures.bitmap import PAPER, Bitmap, in_any, where, without
from ashiato.maze.model import WALL_BELOW, WALL_RIGHT, Maze, check_size


def as_drawing(uprights: Bitmap, levels: Bitmap, filled: bytes) -> Drawing:
    """``uprights`` has a column more than the maze, and ``levels`` a row more: the outer wall."""
    width, height = levels.width, uprights.height
    check_size(width, height)
    right = b"".join(row[1:-1] + b"\0" for row in uprights.rows())
    below = levels.pixels[width:-width] + bytes(width)
    # The edge of a filled cell is no wall of its own.
    right = without(right, in_any([filled, filled[1:] + b"\0"]))
    below = without(below, in_any([filled, filled[width:] + bytes(width)]))
    walls = WALL_RIGHT * int.from_bytes(right) + WALL_BELOW * int.from_bytes(below)
    maze = Maze(width, height, where(filled, [PAPER]), walls.to_bytes(width * height))

    sides = [
        ([(x, 0) for x in range(width)], levels.row(0)),
        ([(x, height - 1) for x in range(width)], levels.row(height)),
        ([(0, y) for y in range(height)], uprights.pixels[:: width + 1]),
        ([(width - 1, y) for y in range(height)], uprights.pixels[width :: width + 1]),
    ]
    gaps = [
        (x, y)
        for cells, wall in sides
        for (x, y), stretch in zip(cells, wall, strict=True)
        if stretch == PAPER and not filled[y * width + x]
    ]
    return Drawing(maze, gaps=gaps)


def is_table(maze: Maze) -> bool:
    """Whether nearly every line is drawn, as on squared paper or a shogi board."""
    places = 2 * maze.width * maze.height - maze.width - maze.height
    return int.from_bytes(maze.walls).bit_count() >= 0.85 * places
