"""Drawing a maze, with its best route and its number of routes in view."""

from typing import Any

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.scene import MazeScene
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Future
from ashiato.core.messages import Message
from ashiato.core.settings import ON
from ashiato.core.spec import MAKE


class Draw(MazeActivity):
    name = "draw"
    verb = MAKE
    uses = ("diagonal",)

    def begin(self) -> None:
        self._finding = self.facts.cheapest(self.settings["diagonal"] == ON)

    def waits_for(self) -> list[Future[Any]]:
        return [self._finding.future, self.facts.count]

    def answer(self) -> list[Message]:
        return self._finding.said

    def details(self) -> list[Block]:
        return self.count_detail()

    def options(self) -> list[Block]:
        return [self.about()]

    def scene(self) -> MazeScene:
        return self.scene_of(self._finding)
