"""The counting, move by move: the number of walks on each square."""

import copy
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self

from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Chip, Chips, Note, Sentence, number
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.core.display.numbers import compact
from ashiato.core.files.tables import Row
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import Timeline
from ashiato.silver.counting import Rules, Table, tables, without
from ashiato.silver.reports import count_rows


class _TableReplay:
    """A step is only a move's number: its table is quicker to work out again than to store."""

    def __init__(self, rules: Rules, origin: int, stop_at: int | None) -> None:
        self.rules = rules
        self.stop_at = stop_at
        self.previous: Table = [0] * rules.size
        self.table = rules.one_walk_on(origin)

    def apply(self, steps: Sequence[int]) -> None:
        for _ in steps:
            self.previous = without(self.table, self.stop_at)
            self.table = self.rules.advance(self.previous)

    def copy(self) -> Self:
        return copy.copy(self)

    def sources_of(self, square: int) -> list[int]:
        return [source for source in self.rules.sources[square] if self.previous[source]]


class CountAll(SilverActivity):
    name = "count"
    verb = WATCH
    player: Player[_TableReplay]

    def ends(self) -> tuple[int, int | None]:
        """Where the walks begin, and where they stop."""
        return self.rules.walker, None

    def begin(self) -> None:
        moves = self.puzzle.moves
        self.player = Player(
            lambda: Timeline(iter(range(moves)), _TableReplay(self.rules, *self.ends()), chunk=1),
            lambda: moves,
        )
        self._last_table = Future("view", self._count_to_the_end())

    def _count_to_the_end(self) -> Job[_TableReplay]:
        replay = _TableReplay(self.rules, *self.ends())
        for move in range(self.puzzle.moves):
            replay.apply([move])
            yield move / self.puzzle.moves
        return replay

    @property
    def _shows_last_sum(self) -> bool:
        """Before playing, a selected square is explained by the last move's table."""
        return self.step is None and self.selected is not None

    def waits_for(self) -> Iterator[Future[Any]]:
        yield from super().waits_for()
        if self._shows_last_sum:
            yield self._last_table

    @property
    def _replay(self) -> _TableReplay | None:
        return self._last_table.result if self._shows_last_sum else self.player.replay

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.puzzle)

    def options(self) -> list[Block]:
        return (
            [self.about(), self.watch_button(Message("silver.watch"))] if self.step is None else []
        )

    def details(self) -> list[Block]:
        return super().details() if self.step is None else []

    def scene(self) -> SilverScene:
        replay = self._replay
        if replay is None:
            return super().scene()
        scene, largest = board_scene(self.puzzle), max(replay.table) or 1
        scene.legend = [*scene.legend, "walks"]
        scene.heat = bytes(1 + 254 * walks // largest if walks else 0 for walks in replay.table)
        scene.figures = [compact(walks) if walks else "" for walks in replay.table]
        if self.selected is not None:
            scene.selected, scene.sources = self.selected, replay.sources_of(self.selected)
        return scene

    def panel(self) -> list[Block]:
        replay = self._replay
        if replay is None:
            return []
        if self._shows_last_sum:
            after = Message("silver.table.last", move=self.puzzle.moves)
            return [Sentence(after), *self._explain_sum(replay)]
        move, king = self.player.timeline.position, self.rules.king
        step = "begin" if not move else "count" if king is None else self.name
        arrivals = number(0 if king is None else replay.table[king])
        safe, every = number(sum(replay.table), 40), number(self.rules.choices**move, 40)
        return [
            Sentence(Message(f"silver.table.{step}", move=move, arrivals=arrivals)),
            Note(Message("silver.table.total", safe=safe, walks=every)),
            *self._explain_sum(replay),
        ]

    def _explain_sum(self, replay: _TableReplay) -> list[Block]:
        square = self.selected
        if square is None:
            return [Note(Message("silver.table.hint"))]
        name, walks = self.name_of(square), number(replay.table[square])
        terms = [
            Chip(number(replay.previous[source]), self.name_of(source))
            for source in replay.sources_of(square)
        ]
        if not terms:
            return [Note(Message("silver.table.no_sum", square=name, walks=walks))]
        said = Message("silver.table.sum", square=name, walks=walks)
        return [Note(said), Chips(Message("silver.table.terms"), terms, grows=True)]

    def table(self) -> Iterator[Row]:
        yield from count_rows(self.puzzle, tables(self.rules, *self.ends()))


class CountBefore(CountAll):
    name = "before"

    def ends(self) -> tuple[int, int | None]:
        return self.rules.walker, self.rules.king


class CountAfter(CountAll):
    name = "after"

    def ends(self) -> tuple[int, int | None]:
        return self.rules.walker if self.rules.king is None else self.rules.king, None
