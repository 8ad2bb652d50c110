"""Arranging the start and the goal by hand."""

from dataclasses import replace

from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import Spot, Stroke, Tool
from ashiato.app.tiles.activities.base import TilesActivity
from ashiato.app.tiles.strokes import Handle
from ashiato.core.spec import MAKE
from ashiato.tiles.model import Puzzle
from ashiato.tiles.sliding import Tiles


class ArrangeStart(TilesActivity):
    name = "start"
    verb = MAKE

    def options(self) -> list[Block]:
        return [self.goal_and_about()]


class ArrangeGoal(TilesActivity):
    name = "goal"
    verb = MAKE

    def tiles(self) -> Tiles:
        return self.puzzle.goal

    def stroke(self, spot: Spot, tool: Tool) -> Stroke[Puzzle]:
        return Handle(spot, self.tiles(), lambda tiles: replace(self.puzzle, goal=tiles))

    def options(self) -> list[Block]:
        return [self.about()]
