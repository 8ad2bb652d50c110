"""The best solution known, move by move.

A shorter one takes its place, unless the user is in the middle of it, or came by a link to it.
"""

from collections.abc import Iterator
from typing import Any

from ashiato.app.player import Player
from ashiato.app.protocol import controls
from ashiato.app.protocol.blocks import Sentence
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.shape import Block
from ashiato.app.tiles.activities.base import TilesActivity
from ashiato.app.tiles.moves import Moves
from ashiato.core.errors import InputError
from ashiato.core.files.tables import Row
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import marking_time
from ashiato.tiles.model import Path
from ashiato.tiles.sliding import Tiles
from ashiato.tiles.tables import solution_rows


class Solution(TilesActivity):
    name = "solution"
    verb = WATCH
    is_for_looking = False
    player: Player[Any]

    def begin(self) -> None:
        self._held: Path | None = None
        self._moves = Moves(self.facts.graph, [])
        self.player = Player(None, lambda: len(self.path_on_show() or ()))
        self.player.on_move.append(self._hold)

    def _hold(self) -> None:
        self._held = None if self.player.target is None else self.path_on_show()

    def go_to(self, step: int, track: str) -> None:
        """A link without moves means the solver's last word, which is the same everywhere."""
        self._held = self.facts.graph.solution_in(track)
        self.player.go_to(step)

    def track(self) -> str:
        may_differ = self._held is not None or not self.facts.improve.is_over
        return self.moves.letters if may_differ else ""

    def path_on_show(self) -> Path | None:
        return self.facts.solver.path if self._held is None else self._held

    @property
    def moves(self) -> Moves:
        if (path := self.path_on_show() or []) != self._moves.path:
            self._moves = Moves(self.facts.graph, path)
        return self._moves

    def tiles(self) -> Tiles:
        return self.moves.tiles_after(self.step or 0)

    def answer(self) -> list[Message]:
        said, solution = super().answer(), self.facts.solver.solution()
        if self.step is None and solution.optimal and solution.moves:
            said[0] = Message("tiles.answer.from_here", moves=solution.moves)
        if said and len(self.moves.path) > (solution.moves or 0):
            said.append(Message("tiles.answer.outdated", moves=len(self.moves.path)))
        return said

    def options(self) -> list[Block]:
        if self.step is not None:
            return []
        watch = self.watch_button(Message("tiles.watch"))
        copy = controls.Button(
            Message("tiles.copy_moves"), action(self.copy_moves), "copy-moves", "copy"
        )
        copy.style, copy.then = "icon", "copy"
        watch.is_enabled = copy.is_enabled = bool(self.moves.path)
        return [self.goal_and_about(), controls.Row([watch, copy])]

    @callback
    def copy_moves(self) -> str | None:
        return self.moves.letters or None

    def panel(self) -> list[Block]:
        moves, move = self.moves, self.step
        if not moves.path:
            return []
        blocks = moves.blocks(move, lambda each: action(self.player.seek, step=each))
        if move is None:
            return blocks
        left = len(moves.path) - move
        code = "tiles.step.begin" if not move else "tiles.step.move" if left else "tiles.step.end"
        said = Message(code, move=move, left=left, **(moves.describe(move) if move else {}))
        return [Sentence(said), *blocks]

    def table(self) -> Iterator[Row | None]:
        if self.path_on_show() is None:
            yield from marking_time(self.facts.solve.wait())
        path = self.path_on_show()
        if path is None:
            raise InputError("nothing_to_save", why=Message("tiles.answer.none"))
        yield from solution_rows(self.facts.graph, path)
