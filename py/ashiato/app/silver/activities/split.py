"""The winning walks, by the move of the capture."""

from collections.abc import Iterator
from typing import Any

from ashiato.app.protocol.blocks import Chart, Note, Range, Table, heights, number
from ashiato.app.protocol.shape import Block, Text
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.core.files.tables import Row
from ashiato.core.jobs import Future
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import marking_time
from ashiato.silver.counting import split_job
from ashiato.silver.reports import split_rows

_TABLE_DIGITS = 12


class Split(SilverActivity):
    name = "split"
    verb = WATCH

    def begin(self) -> None:
        self._captures = Future("view", split_job(self.puzzle))

    def waits_for(self) -> list[Future[Any]]:
        return [self.facts.solve, self._captures]

    def details(self) -> list[Block]:
        return super().details()[:1]

    def options(self) -> list[Block]:
        return []

    def panel(self) -> list[Block]:
        captures = self._captures.result
        if not captures:
            return [Note(Message("silver.split.none"))] if self._captures.is_over else []
        rows: list[list[Text]] = []
        for capture in captures:
            figures = (capture.first_arrivals, capture.safe_afterwards, capture.walks)
            rows.append([str(capture.move), *(number(each, _TABLE_DIGITS) for each in figures)])
        products = [capture.walks for capture in captures]
        title, moves = Message("silver.split.chart"), Range("1", str(self.puzzle.moves))
        head = [Message(f"silver.split.{name}") for name in ("move", "first", "after", "product")]
        return [
            Chart(title, moves, Range("", number(max(products))), bars=heights(products)),
            Table(title, head, rows),
            Note(Message("silver.split.sum", walks=number(sum(products)))),
        ]

    def table(self) -> Iterator[Row | None]:
        yield from split_rows((yield from marking_time(self._captures.wait())))
