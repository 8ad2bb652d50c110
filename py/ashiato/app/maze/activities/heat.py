"""The share of all routes that pass through each cell."""

from collections.abc import Iterator
from typing import NamedTuple

from ashiato.app.maze.activities.all_routes import FromTheCount
from ashiato.app.maze.scene import MOST_FIGURES, MazeScene
from ashiato.app.protocol.blocks import Note
from ashiato.app.protocol.shape import Block
from ashiato.core.display.numbers import short_percent
from ashiato.core.files.tables import Row
from ashiato.core.jobs import BATCH, Job
from ashiato.core.messages import Message
from ashiato.maze.tables import usage_rows


class _Map(NamedTuple):
    total: int
    usage: dict[int, int]
    heat: bytes
    figures: list[str]


class Heat(FromTheCount[_Map]):
    name = "heat"
    is_for_looking = True

    def work_out(self) -> Job[_Map]:
        census, size = self.facts.census, len(self.puzzle.costs)
        total = yield from census.total()
        usage = yield from census.usage()
        heat = bytearray(size)
        figures = [""] * size if size <= MOST_FIGURES else []
        for index, (cell, count) in enumerate(usage.items()):
            heat[cell] = 1 + 254 * count // total
            if figures:
                figures[cell] = short_percent(count, total)
            if index % BATCH == 0:
                yield None
        return _Map(total, usage, bytes(heat), figures)

    def scene(self) -> MazeScene:
        scene = super().scene()
        if found := self.view.result:
            scene.heat, scene.legend, scene.touched = found.heat, ["heat"], self.selected
            scene.figures, scene.figures_at = found.figures, "middle"
        return scene

    def blocks(self, found: _Map) -> list[Block]:
        if self.selected is None:
            return [Note(Message("maze.heat.hint"))]
        cell, count = self.name_of(self.selected), found.usage.get(self.selected, 0)
        share = short_percent(count, found.total)
        return [
            Note(Message("maze.heat.cell", cell=cell, count=count, total=found.total, share=share))
        ]

    def table(self) -> Iterator[Row | None]:
        found = yield from self.wait_for_the_view()
        yield from usage_rows(self.facts.graph, found.usage)
