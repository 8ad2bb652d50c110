"""Changing a shogi board: its tools, its size and its rules."""

import re
from dataclasses import replace

from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Number, Row, Select, options
from ashiato.app.protocol.sections import RailTool
from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import ERASE, Tool
from ashiato.app.tools import PRINT, RESIZE, Tools
from ashiato.core.errors import InputError
from ashiato.core.messages import Message
from ashiato.core.spec import CODE, MAKE, TRY
from ashiato.silver import model
from ashiato.silver.model import Board
from ashiato.silver.pieces import CUSTOM, PIECES, parse_piece, piece_name

_KEYS = {
    "s": Tool("walker"),
    "k": Tool("king"),
    "f": Tool("friend"),
    "Delete": ERASE,
    "Backspace": ERASE,
}


class SilverTools(Tools[Board]):
    rail = tuple(
        RailTool(name, Message(f"silver.tool.{name}"), Message(f"silver.tip.{name}"))
        for name in ("look", "friend", "king", "walker", "erase")
    )
    keys = _KEYS

    def options(self, verb: str) -> list[Block]:
        if verb == TRY:
            return []
        board = self.puzzle
        piece = piece_name(board.steps)
        pieces = options([*PIECES, CUSTOM] if piece == CUSTOM else PIECES, "silver.piece")
        rules = [
            Number(
                "moves", Message("silver.moves"), str(board.moves), action(self.set_moves, value="")
            ),
            Select(
                "piece",
                Message("silver.piece"),
                piece,
                action(self.set_piece, value=""),
                pieces,
                False,
            ),
            Button(Message("silver.steps.title"), icon="steps", style="icon", opens="steps-dialog"),
        ]
        if verb == CODE:  # A program's input has only a silver.
            return [Row(rules[:1])]
        tip = Message("silver.tip.clear")
        clear = Button(Message("silver.clear"), action(self.clear), icon="clear", tip=tip)
        return [Row(rules), Row([RESIZE, clear, PRINT])] if verb == MAKE else [Row(rules)]

    @callback
    def clear(self) -> None:
        self.workspace.edit(replace(self.puzzle, friends=frozenset()))

    @callback
    def resize(self, width: int, height: int) -> bool:
        before = self.puzzle
        self.workspace.edit(model.resize(before, width, height))
        lost = len(before.friends) - len(self.puzzle.friends)
        said = [Message("silver.resize.lost_friends", count=lost)] if lost else []
        if before.king and not self.puzzle.king:
            said.insert(0, Message("silver.resize.lost_king"))
        if said:
            self.workspace.outbox.tell(*said, can_undo=True)
        return True

    @callback
    def set_moves(self, value: str) -> None:
        if not re.fullmatch("-?[0-9]{1,30}", value):
            raise InputError("whole_number")
        self.workspace.edit(replace(self.puzzle, moves=int(value)))

    @callback
    def set_piece(self, value: str) -> None:
        self.workspace.edit(replace(self.puzzle, steps=parse_piece(value)))

    @callback
    def toggle_step(self, dx: int, dy: int) -> None:
        self.workspace.edit(replace(self.puzzle, steps=self.puzzle.steps ^ {(dx, dy)}))
