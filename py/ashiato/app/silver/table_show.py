"""The counting, move by move: the number of walks on each square."""

import copy
from collections.abc import Callable, Iterator, Sequence
from typing import Self

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.app.silver.canvas import heat_levels, overlay
from ashiato.core.geometry import point_of
from ashiato.core.messages import Message
from ashiato.core.numbers import compact
from ashiato.core.tables import Row
from ashiato.core.timeline import Timeline
from ashiato.silver.counting import Rules, Table, tables, without
from ashiato.silver.model import Board, square_name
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


class TableShow:
    """``view`` is "count" for all safe walks, or "before" or "after" the capture."""

    first_step = 0

    def __init__(self, board: Board, view: str, selected: Callable[[], int | None]) -> None:
        self.board = board
        self.rules = rules = Rules(board)
        self.view = view if rules.king is not None else "count"
        self.selected = selected
        origin = rules.king if rules.king is not None and view == "after" else rules.walker
        self._origin, self._stop_at = origin, rules.king if view == "before" else None
        replay = _TableReplay(rules, self._origin, self._stop_at)
        self.timeline = Timeline(iter(range(board.moves)), replay, chunk=1)

    def frame(self) -> Sections:
        move, table = self.timeline.position, self.timeline.replay.table
        safe, every = (panel.number(walks, 40) for walks in (sum(table), self.rules.choices**move))
        total = panel.note(Message("silver.table.total", safe=safe, walks=every))
        on_king = 0 if self.rules.king is None else table[self.rules.king]
        said = Message(
            f"silver.table.{self.view}" if move else "silver.table.begin",
            move=move,
            arrivals=panel.number(on_king),
        )
        selected = self.selected()
        sources = [] if selected is None else self._sources(selected)
        blocks = [panel.sentence(said), total, *self._explain(selected, sources)]
        figures = [compact(walks) if walks else "" for walks in table]
        canvas = overlay(
            ["walks"], heat=heat_levels(table), figures=figures, selected=selected, sources=sources
        )
        return canvas | {"panel": blocks}

    def _sources(self, square: int) -> list[int]:
        previous = self.timeline.replay.previous
        return [source for source in self.rules.sources[square] if previous[source]]

    def _explain(self, square: int | None, sources: list[int]) -> list[panel.Block]:
        if square is None:
            return [panel.note(Message("silver.table.hint"))]
        replay = self.timeline.replay
        walks = panel.number(replay.table[square])
        code = "silver.table.sum" if sources else "silver.table.no_sum"
        terms = [
            panel.chip(panel.number(replay.previous[source]), self._name(source), "plain")
            for source in sources
        ]
        blocks = [panel.note(Message(code, square=self._name(square), walks=walks))]
        if terms:
            blocks.append(panel.chips(Message("silver.table.terms"), terms, None, grows=True))
        return blocks

    def _name(self, square: int) -> Message:
        return square_name(self.board, point_of(self.board, square))

    def rows(self) -> Iterator[Row]:
        return count_rows(self.board, tables(self.rules, self._origin, self._stop_at))
