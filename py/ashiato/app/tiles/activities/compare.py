"""How many boards each textbook search examines. The figures rise as they run."""

from collections.abc import Iterator
from typing import Any

from ashiato.app.protocol.blocks import Note, Table
from ashiato.app.protocol.shape import Block, Text
from ashiato.app.tiles.activities.base import TilesActivity
from ashiato.app.tiles.activities.breadth_first import most_boards
from ashiato.core.files.tables import Row
from ashiato.core.jobs import BATCH, Future, Job, scaled
from ashiato.core.messages import Message
from ashiato.core.search.events import FOUND, TAKE
from ashiato.core.spec import WATCH
from ashiato.core.timeline import marking_time
from ashiato.tiles.problem import TEXTBOOK_SEARCHES, textbook_search


class Compare(TilesActivity):
    name = "compare"
    verb = WATCH

    def begin(self) -> None:
        self._examined = dict.fromkeys(TEXTBOOK_SEARCHES, 0)
        self._results: dict[str, Message] = {}
        self._race = Future("view", self._run_all())

    def _run_all(self) -> Job[None]:
        for index, name in enumerate(TEXTBOOK_SEARCHES):
            count = len(TEXTBOOK_SEARCHES)
            self._results[name] = yield from scaled(
                self._run(name), index / count, (index + 1) / count
            )

    def _run(self, name: str) -> Job[Message]:
        limit = most_boards(self.facts.graph)
        for event in textbook_search(self.facts.graph, name):
            if event.kind == FOUND:
                return Message("tiles.compare.found", moves=event.cost)
            if event.kind == TAKE:
                if self._examined[name] == limit:
                    return Message("tiles.compare.stopped")
                self._examined[name] += 1
                if self._examined[name] % (BATCH // 16) == 0:
                    yield self._examined[name] / limit
        return Message("tiles.compare.dry")

    def waits_for(self) -> list[Future[Any]]:
        return [self.facts.solve, self._race, self.facts.improve]

    def options(self) -> list[Block]:
        return [self.goal_and_about()]

    def panel(self) -> list[Block]:
        rows: list[list[Text]] = [
            [Message(f"tiles.search.{name}"), f"{examined:,}", self._results.get(name, "…")]
            for name, examined in self._examined.items()
        ]
        head = [Message(f"tiles.compare.{name}") for name in ("search", "examined", "result")]
        return [
            Table(Message("tiles.activity.compare"), head, rows),
            Note(Message("tiles.compare.note")),
        ]

    def table(self) -> Iterator[Row | None]:
        yield from marking_time(self._race.wait())
        yield "search", "examined"
        yield from self._examined.items()
