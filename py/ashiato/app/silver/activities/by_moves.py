"""The chance for every shorter walk, by which to choose the number of moves."""

from collections.abc import Iterator
from typing import Any

from ashiato.app.protocol.blocks import Chart, Range, Table, heights
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.core.display.numbers import percent
from ashiato.core.files.tables import Row
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import MAKE
from ashiato.core.timeline import marking_time
from ashiato.silver.reports import by_moves_rows


class ByMoves(SilverActivity):
    name = "moves"
    verb = MAKE

    def begin(self) -> None:
        self._blocks = Future("view", self._make_blocks())

    def _make_blocks(self) -> Job[list[Block]]:
        chances = (yield from self.facts.solve.wait()).odds.by_moves
        rows = []
        for moves, chance in enumerate(chances):
            rows.append([str(moves), f"{percent(chance)}%"])
            yield None
        peak = chances.index(max(chances))
        title, lengths = Message("silver.moves.chart"), Range("0", str(self.puzzle.moves))
        return [
            Chart(title, lengths, Range("", rows[peak][1]), line=heights(chances), lit=peak),
            Table(title, [Message("silver.moves"), Message("silver.chance")], rows, lit=peak),
        ]

    def waits_for(self) -> list[Future[Any]]:
        return [self.facts.solve, self._blocks]

    def details(self) -> list[Block]:
        return super().details()[:1]

    def options(self) -> list[Block]:
        return []

    def panel(self) -> list[Block]:
        return self._blocks.result or []

    def table(self) -> Iterator[Row | None]:
        solved = yield from marking_time(self.facts.solve.wait())
        yield from by_moves_rows(solved.odds)
