"""Getting a shogi board and changing it."""

from collections.abc import Callable
from dataclasses import replace

from ashiato.app.callbacks import callback
from ashiato.app.classroom import Classroom
from ashiato.app.controller import Notice
from ashiato.app.settings import COMMON_SETTINGS, SEEDS, Setting
from ashiato.app.silver.examples import EXAMPLES
from ashiato.app.strokes import Spot, Stroke, cells_between, point_under
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.core.reading import Reading, Source
from ashiato.silver import links, model
from ashiato.silver.formats import format_board, parse_board, read_board
from ashiato.silver.model import Board
from ashiato.silver.pieces import parse_piece

TABLE_VIEWS = ("count", "before", "after")
STILL_VIEWS = ("split", "moves", "walker", "king")
CHANCE_VIEWS = ("walk", "win", "simulate")

SETTINGS = {
    **COMMON_SETTINGS,
    "view": Setting("v", "count", (*TABLE_VIEWS, *STILL_VIEWS, *CHANCE_VIEWS)),
    "seed": Setting("n", "0", SEEDS),
}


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


class SilverEditor(Classroom[Board]):
    kind = links.KIND
    settings_spec = SETTINGS
    example_names = tuple(EXAMPLES)

    def pack(self, puzzle: Board) -> bytes:
        return links.pack(puzzle)

    def unpack(self, data: bytes) -> Board:
        return links.unpack(data)

    def read(self, source: Source, choice: str) -> Reading[Board]:
        return read_board(str(source), walker=choice)

    def write(self) -> str:
        return format_board(self.puzzle)

    def example(self, name: str) -> tuple[Board, dict[str, str]]:
        return parse_board(EXAMPLES[name]), {}

    def home(self) -> Point:
        return self.puzzle.walker

    def begin_stroke(self, spot: Spot, tool: str, value: int) -> Stroke[Board]:
        point = point_under(spot)
        piece = model.piece_at(self.puzzle, point)

        def on_tap(board: Board) -> Board:
            if tool == "look":
                self.select(*point)
            return model.remove(board, point) if tool == piece else board

        if tool == "erase":
            return Sweep(spot, model.remove)
        if piece:
            return Carry(spot, piece, point, on_tap)
        if tool == "look":
            return Sweep(spot, lambda board, _: board)
        return Sweep(spot, _add_friend) if tool == "friend" else Carry(spot, tool, None, on_tap)

    def cursor_section(self) -> dict[str, object]:
        piece = model.piece_at(self.puzzle, self.cursor) or "empty"
        said = Message(f"silver.cell.{piece}", square=model.square_name(self.puzzle, self.cursor))
        return {"point": self.cursor, "text": [said]}

    @callback
    def clear(self) -> None:
        self.edit(replace(self.puzzle, friends=frozenset()))

    @callback
    def resize(self, width: int, height: int) -> bool:
        before = self.puzzle
        self.edit(model.resize(before, width, height))
        lost = len(before.friends) - len(self.puzzle.friends)
        said = [Message("silver.resize.lost_friends", count=lost)] if lost else []
        if before.king and not self.puzzle.king:
            said.insert(0, Message("silver.resize.lost_king"))
        if said:
            self.notify(Notice(said, can_undo=True))
        return True

    @callback
    def set_moves(self, moves: int) -> bool:
        self.edit(replace(self.puzzle, moves=moves))
        return True

    @callback
    def set_piece(self, name: str) -> None:
        self.edit(replace(self.puzzle, steps=parse_piece(name)))

    @callback
    def toggle_step(self, dx: int, dy: int) -> None:
        self.edit(replace(self.puzzle, steps=self.puzzle.steps ^ {(dx, dy)}))
