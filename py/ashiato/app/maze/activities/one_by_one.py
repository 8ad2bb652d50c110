"""The list of all routes, to page through: step N is route N."""

from ashiato.app.maze.activities.all_routes import AllRoutes
from ashiato.app.maze.scene import CELL_BYTES, MazeScene, cell_list
from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Headline
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.timeline import Latest, Timeline
from ashiato.maze.routes import each_route

_MOST_ROUTES = 1_000_000
_MOST_RECORDED_CELLS = 100_000_000


class OneByOne(AllRoutes):
    name = "list"
    player: Player[Latest]

    def begin(self) -> None:
        super().begin()
        self._most = min(_MOST_ROUTES, _MOST_RECORDED_CELLS // len(self.puzzle.costs))
        self.player = Player(self._make_timeline, self._length, first=1, is_always_on=True)

    def _make_timeline(self) -> Timeline[Latest]:
        graph = self.facts.graph
        routes = (cell_list(route) if route else None for route in each_route(graph))
        return Timeline(routes, Latest(b""), self._most, max(1, min(64, 50_000 // graph.size)))

    def _length(self) -> int | None:
        tally = self.facts.count.result
        return tally.routes if tally and (tally.routes or 0) <= self._most else None

    @property
    def _route(self) -> bytes:
        route: bytes = self.player.timeline.replay.step
        return route

    def scene(self) -> MazeScene:
        scene = super().scene()
        scene.path, scene.legend = self._route, ["route"]
        return scene

    def panel(self) -> list[Block]:
        moves = len(self._route) // CELL_BYTES - 1
        said = Message("maze.list.route", number=self.player.timeline.position, moves=moves)
        return [Headline(said)] if self._route else []

    def route_on_show(self) -> Job[bytes]:
        for future in self.player.futures():
            yield from future.wait()
        return self._route
