"""What each of the shogi board's tools does with a stroke."""

from collections.abc import Callable

from ashiato.app.strokes import ERASE, LOOK, Spot, Stroke, Tool, point_under
from ashiato.core.geometry import Point, cells_between
from ashiato.silver import model
from ashiato.silver.model import Board


def begin_stroke(
    board: Board, spot: Spot, tool: Tool, select: Callable[[Point], None]
) -> Stroke[Board] | None:
    point = point_under(spot)
    piece = model.piece_at(board, point)

    def on_tap(board: Board) -> Board:
        if tool.name == LOOK.name:
            select(point)
        return model.remove(board, point) if tool.name == piece else board

    if tool.name == ERASE.name:
        return Sweep(spot, model.remove)
    if piece:
        return Carry(spot, piece, point, on_tap)
    if tool.name == "friend":
        return Sweep(spot, _add_friend)
    return None if tool.name == LOOK.name else Carry(spot, tool.name, None, on_tap)


class Carry(Stroke[Board]):
    """Carries a piece over vacant squares. ``origin`` is None for one that is being put down."""

    def __init__(
        self, spot: Spot, piece: str, origin: Point | None, on_tap: Callable[[Board], Board]
    ) -> None:
        super().__init__(spot)
        self.piece = piece
        self.point = origin
        self.on_tap = on_tap
        self.is_tap = origin is not None

    def drag(self, puzzle: Board, spot: Spot) -> Board:
        point = point_under(spot)
        self.is_tap &= point == self.point
        if not model.is_vacant(puzzle, point):
            return puzzle
        lifted = model.remove(puzzle, self.point) if self.point else puzzle
        self.point = point
        return model.put(lifted, self.piece, point)

    def release(self, puzzle: Board) -> Board:
        return self.on_tap(puzzle) if self.is_tap else puzzle


class Sweep(Stroke[Board]):
    """Does the same to each square that it passes over."""

    def __init__(self, spot: Spot, change: Callable[[Board, Point], Board]) -> None:
        super().__init__(spot)
        self.change = change

    def drag(self, puzzle: Board, spot: Spot) -> Board:
        for point in cells_between(point_under(self.spot), point_under(spot)):
            puzzle = self.change(puzzle, point)
        self.spot = spot
        return puzzle


def _add_friend(board: Board, point: Point) -> Board:
    return model.put(board, "friend", point) if model.is_vacant(board, point) else board
