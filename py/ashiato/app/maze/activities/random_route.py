"""One of the routes, all equally likely."""

from random import Random

from ashiato.app.maze.activities.all_routes import FromTheCount
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.protocol.blocks import Headline
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze.graph import Route


class RandomRoute(FromTheCount[Route]):
    name = "random"
    uses = ("seed",)

    def work_out(self) -> Job[Route]:
        return self.facts.census.draw(Random(int(self.settings["seed"])))

    def scene(self) -> MazeScene:
        scene = super().scene()
        scene.path, scene.legend = cell_list(self.view.result or ()), ["route"]
        return scene

    def blocks(self, found: Route) -> list[Block]:
        another = Button(Message("maze.random.another"), action(self.workspace.next_seed))
        return [Headline(Message("maze.random.route", moves=len(found) - 1)), Row([another])]

    def route_on_show(self) -> Job[bytes]:
        return cell_list((yield from self.wait_for_the_view()))
