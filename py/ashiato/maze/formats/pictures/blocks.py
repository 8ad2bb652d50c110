"""A picture in which each cell is a block of ink or of paper."""

import math

from ashiato.core.messages import Message
from ashiato.maze.formats.ends import Drawing, in_outer_wall
from ashiato.maze.formats.pictures.bitmap import INK, PAPER, Bitmap, count_disputed, in_most, where
from ashiato.maze.formats.pictures.spacing import Axis, fit_axis, is_plausible, squared
from ashiato.maze.model import Maze, check_size

_LEAST_PITCH = 2.5
_FINE_PITCH = 8
_SLACK = 0.06
_MOST_UNCLEAR = 0.08
_LARGEST_SPARSE_MAP = 64
_QR_CORNER = bytes(max(abs(x), abs(y)) == 2 for y in range(-3, 4) for x in range(-3, 4))
"""The costs of the 7 × 7 target in three corners of a QR code."""


def whole_scale(bitmap: Bitmap) -> int:
    """The largest number that divides every place where the picture changes."""
    scale = math.gcd(bitmap.width, bitmap.height, *_changes(bitmap))
    return math.gcd(scale, *_changes(bitmap.transposed())) if scale > 1 else 1


def _changes(bitmap: Bitmap) -> list[int]:
    rows = bitmap.rows()
    return [y for y in range(1, len(rows)) if rows[y] != rows[y - 1]]


def read_whole_pixels(bitmap: Bitmap, scale: int) -> Drawing:
    cells = b"".join(row[::scale] for row in bitmap.rows()[::scale])
    note = Message("maze.read.scale", scale=scale) if scale > 1 else Message("maze.read.pixels")
    return as_drawing(Bitmap(bitmap.width // scale, bitmap.height // scale, cells), [note])


def read(bitmap: Bitmap) -> Drawing | None:
    """Blocks of any size, whose edges may be blurred."""
    across, down = _fit(bitmap), _fit(bitmap.transposed())
    if not across or not down:
        return None
    across, down = squared(across, down)
    if not is_plausible(across, down):
        return None
    # In a small cell, every pixel but the middle one may be blurred.
    reach = max(0.0, min(0.3, 0.5 - 1.5 / min(across.pitch, down.pitch)))
    samples = [
        bitmap.sample(across.at(0.5 + dx * reach), down.at(0.5 + dy * reach))
        for dx, dy in [(-1, -1), (1, 1), (1, -1), (-1, 1), (0, 0)]
    ]
    unclear = count_disputed(samples)
    if unclear > _MOST_UNCLEAR * across.cells * down.cells:
        return None
    cells = Bitmap(across.cells, down.cells, in_most(*samples[:3]))
    if min(across.pitch, down.pitch) < _FINE_PITCH and not _is_intricate(cells):
        return None
    notes = [scale_note(across.pitch)]
    if unclear:
        notes.append(Message("maze.read.unclear", count=unclear))
    return as_drawing(cells, notes)


def _is_intricate(cells: Bitmap) -> bool:
    """A fine grid fits almost anything. If it is the true one, most rows differ from the last."""
    return all(5 * len(_changes(way)) >= 3 * way.height for way in (cells, cells.transposed()))


def _fit(bitmap: Bitmap) -> Axis | None:
    edges = (edge for stroke in bitmap.strokes() for edge in stroke)
    inner_edges = (edge for edge in edges if 1 < edge < bitmap.width - 1)
    return fit_axis(inner_edges, 0, bitmap.width, _LEAST_PITCH, _SLACK)


def scale_note(pitch: float) -> Message:
    return Message("maze.read.scale", scale=f"{round(pitch, 1):g}")


def as_drawing(cells: Bitmap, notes: list[Message]) -> Drawing:
    check_size(cells.width, cells.height)
    costs = where(cells.pixels, [PAPER])
    maze = Maze(cells.width, cells.height, costs, bytes(len(costs)))
    return in_outer_wall(Drawing(maze, notes=notes), must_start=False)


def is_like_writing(bitmap: Bitmap) -> bool:
    """Lines of text have blank rows between them, which a large map hardly has."""
    blank_rows = sum(INK not in row for row in bitmap.rows())
    is_large = max(bitmap.width, bitmap.height) > _LARGEST_SPARSE_MAP
    return is_large and 6 * blank_rows > bitmap.height


def is_qr_code(maze: Maze) -> bool:
    code = Bitmap(maze.width, maze.height, where(maze.costs, [0])).trimmed()
    if code.width != code.height or code.width < 21:
        return False
    ends = [range(7), range(code.width - 7, code.width)]
    corners = [where(code.cropped(xs, ys).pixels, [PAPER]) for xs in ends for ys in ends]
    return corners.count(_QR_CORNER) == 3
