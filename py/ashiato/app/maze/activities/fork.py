"""Where two routes part: the place to block, to make the solution unique."""

from typing import Any

from ashiato.app.maze.activities.all_routes import AllRoutes
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.protocol.blocks import Note
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.maze import routes


class Fork(AllRoutes):
    name = "fork"

    def begin(self) -> None:
        super().begin()
        self._fork = Future("view", self._find())

    def _find(self) -> Job[routes.Fork | None]:
        return (yield from routes.find_fork(self.facts.graph))

    def waits_for(self) -> list[Future[Any]]:
        return [self.cheapest.future, self._fork, self.facts.count]

    def scene(self) -> MazeScene:
        fork = self._fork.result
        if fork is None:
            return self.scene_of(self.cheapest)
        scene = super().scene()
        scene.path, scene.detour = cell_list(fork.route), cell_list(fork.detour)
        scene.focus, scene.legend = fork.detour[0], ["route", "detour", "fork"]
        return scene

    def panel(self) -> list[Block]:
        fork = self._fork.result
        if fork is None:
            return [Note(Message("maze.fork.none"))] if self._fork.is_over else []
        origin, end = fork.detour[0], fork.detour[-1]
        code = "maze.fork.rejoins" if end in fork.route else "maze.fork.other_goal"
        return [Note(Message(code, origin=self.name_of(origin), end=self.name_of(end)))]

    def route_on_show(self) -> Job[bytes]:
        fork = yield from self._fork.wait()
        return cell_list(fork.route) if fork else (yield from super().route_on_show())
