"""A program's variables as boards of a sliding puzzle."""

from collections.abc import Iterator, Mapping
from itertools import islice

from ashiato.app.code.panel import Drawable
from ashiato.app.code.program import HIDDEN
from ashiato.app.protocol.blocks import Boards
from ashiato.app.protocol.controls import Option
from ashiato.app.tiles.scene import small_board
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.programs.drawing.boards import Speller, Tiles
from ashiato.programs.drawing.history import ValueHistory
from ashiato.programs.drawing.moments import WRITTEN
from ashiato.programs.runs.changes import Ref, Value
from ashiato.programs.runs.inputs import Given
from ashiato.programs.runs.machine import Machine

_SHOWN = "shown"
_SHOWN_BOARDS = 4
_SAMPLE = 300


class OnTiles:
    """The canvas shows the board that was assigned last. Containers go beside it."""

    def __init__(self, history: ValueHistory, given: Given, width: int) -> None:
        """If the input has no tiles, no variable is found to be a board."""
        self._history, self._width, self._blank = history, width, given.blank
        self._speller = Speller(given.tiles, given.blank)
        self._labels = dict(zip(given.tiles, given.labels or given.tiles, strict=True))
        self._styles: dict[str, str] = {}
        self._hidden: set[str] = set()
        self.layers: dict[str, _Follower] = {}

    def read(self) -> Job[None]:
        for name in self._history.variables:
            if any(self._speller.held_by(self._history, name, _SAMPLE)):
                self._styles[name] = "board"
                if self._history.is_constant(name):  # The start or the goal.
                    self._hidden.add(name)
            elif any(self._speller.held_in(self._history, name, _SAMPLE)):
                self._styles[name] = "boards"
            yield None

    def choose(self, corrections: Mapping[str, str]) -> None:
        self._hidden -= {name for name in corrections if corrections[name] == _SHOWN}
        self._hidden |= {name for name in corrections if corrections[name] == HIDDEN}
        follower = _Follower(self._speller)
        names = [name for name, style in self._styles.items() if style == "board"]
        self.layers = {name: follower for name in names if name not in self._hidden}

    def entries(self, machine: Machine) -> Iterator[Drawable]:
        choices = [Option(_SHOWN, Message("code.shown"))]
        for name, style in self._styles.items():
            if name in self._hidden:
                yield Drawable(name, "", choices, HIDDEN)
            else:
                shown = [self._contents(machine, name)] if style == "boards" else []
                yield Drawable(name, style, choices, _SHOWN, shown)

    def _contents(self, machine: Machine, name: str) -> Boards:
        """A list from its front, and the others from what was added last."""
        contents = machine.contents(machine.last_value_of(name))
        items = islice(
            contents if isinstance(contents, list) else reversed(contents), _SHOWN_BOARDS
        )
        boards = filter(None, (self._board(machine, item) for item in items))
        title = Message("code.boards", name=name, count=len(contents))
        return Boards(
            title, [small_board(self._width, tiles, blank=self._blank) for tiles in boards]
        )

    def _board(self, machine: Machine, item: Value) -> list[str]:
        return [self._labels[tile] for tile in self._speller.board_in(machine, item)]

    def board_on_show(self, machine: Machine) -> list[str]:
        order = list(machine.latest)
        names = [name for name in self.layers if name.partition(".")[0] in order]
        for name in sorted(names, key=lambda name: -order.index(name.partition(".")[0])):
            if tiles := self._board(machine, machine.last_value_of(name)):
                return tiles
        return []


class _Follower:
    """Tells which cells differ each time that the board on show changes."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._board: Tiles = ()

    def bound(self, machine: Machine, value: Value) -> list[tuple[int, int]]:
        before = self._board
        self._board = self._speller.board_in(machine, value) or before
        return [
            (cell, WRITTEN)
            for cell, tile in enumerate(self._board)
            if before[cell : cell + 1] != (tile,)
        ]

    def changed(
        self, machine: Machine, path: list[tuple[Ref, Value]], items: list[Value]
    ) -> list[tuple[int, int]]:
        return self.bound(machine, path[0][0])
