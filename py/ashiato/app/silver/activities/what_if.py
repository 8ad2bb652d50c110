"""The chance with a piece on each other square. They appear as they are worked out."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ashiato.app.protocol.blocks import Note
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.core.display.numbers import compact_percent, percent
from ashiato.core.files.tables import Row
from ashiato.core.geometry import cell_at, point_of
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import MAKE
from ashiato.core.timeline import marking_time
from ashiato.silver import what_if
from ashiato.silver.reports import what_if_rows


class WhatIfWalker(SilverActivity):
    name = "walker"
    verb = MAKE
    is_for_looking = True

    def fill(self) -> Job[None]:
        return what_if.fill_walker_chances(self.puzzle, self.chances)

    def begin(self) -> None:
        self.chances: what_if.Chances = {}
        self._filling = Future("view", self.fill())
        self._figures = [""] * (self.puzzle.width * self.puzzle.height)
        self._heat = bytearray(len(self._figures))
        self._painted = 0

    def waits_for(self) -> list[Future[Any]]:
        return [self.facts.solve, self._filling]

    def scene(self) -> SilverScene:
        if self._painted < len(self.chances):
            self._paint()
        scene = board_scene(self.puzzle)
        scene.legend = [*scene.legend, "chance"]
        scene.heat, scene.figures, scene.selected = bytes(self._heat), self._figures, self.selected
        return scene

    def _paint(self) -> None:
        self._painted = len(self.chances)
        best = max(self.chances.values()) or Fraction(1)
        for point, chance in self.chances.items():
            square = cell_at(self.puzzle, point)
            self._heat[square] = 1 + 254 * chance // best if chance else 0
            self._figures[square] = self._figures[square] or compact_percent(chance)

    def panel(self) -> list[Block]:
        square = self.selected
        if square is None or (point := point_of(self.puzzle, square)) not in self.chances:
            return [Note(Message("silver.what_if.hint"))]
        name, chance = self.name_of(square), percent(self.chances[point])
        return [Note(Message(f"silver.what_if.{self.name}", square=name, percent=chance))]

    def table(self) -> Iterator[Row | None]:
        yield from marking_time(self._filling.wait())
        yield from what_if_rows(self.puzzle, self.chances)


class WhatIfKing(WhatIfWalker):
    name = "king"

    def fill(self) -> Job[None]:
        return what_if.fill_king_chances(self.puzzle, self.chances)
