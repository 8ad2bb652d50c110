"""Walk the maze yourself."""

from dataclasses import replace
from typing import Any

from ashiato.app.game import Game, compare_with_best
from ashiato.app.maze.activities.base import MazeActivity, diagonal_check
from ashiato.app.maze.facts import MazeFacts
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.protocol.blocks import Sentence
from ashiato.app.protocol.controls import Fold
from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import Gesture, Spot, Stroke, Tool, point_under
from ashiato.core.geometry import Point, cell_at, cells_between, is_inside, point_of, points_of
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.maze.by_hand import Trail, trail_through
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze
from ashiato.maze.searching.solving import describe_cost, is_weighted, path_cost, solve_job


class Walking(Stroke[Trail]):
    """Walks towards the pointer as far as the walls allow. A press on the trail goes back there."""

    def __init__(self, spot: Spot, graph: Graph) -> None:
        super().__init__(spot)
        self.graph = graph
        self.is_press = True

    def drag(self, trail: Trail, spot: Spot) -> Trail:
        graph, point = self.graph, point_under(spot)
        is_press, self.is_press = self.is_press, False
        if not is_inside(graph, point):
            return trail
        cell = cell_at(graph, point)
        if (is_press and cell in trail) or cell in graph.neighbours(trail[-1]):
            return _step(graph, trail, cell)
        for point_on_the_way in list(cells_between(point_of(graph, trail[-1]), point))[1:]:
            if cell_at(graph, point_on_the_way) not in graph.neighbours(trail[-1]):
                break
            trail = _step(graph, trail, cell_at(graph, point_on_the_way))
        return trail


def _step(graph: Graph, trail: Trail, cell: int) -> Trail:
    if graph.is_goal(trail[-1]):
        return trail
    if cell in trail:
        return trail[: trail.index(cell) + 1]
    # Neither arrow keys nor a finger can go straight across a corner, so cut it for them.
    if len(trail) > 1 and cell in (from_before := dict(graph.moves(trail[-2]))):
        way_round = from_before[trail[-1]] + dict(graph.moves(trail[-1]))[cell]
        if from_before[cell] < way_round:
            return (*trail[:-1], cell)
    return (*trail, cell)


class Walk(MazeActivity, Game[Maze, MazeFacts]):
    name = "walk"
    uses = ("diagonal",)
    moves_by_arrows = True

    def begin(self) -> None:
        self._best = self.facts.cheapest(self.is_diagonal)
        self._graph = self._best.graph
        self._trail: Trail = (self._graph.start,)
        self._draft: Trail = self._trail

    @property
    def is_over(self) -> bool:
        return self._graph.is_goal(self._trail[-1])

    def solving(self) -> list[Future[Any]]:
        return [self._best.future]

    def grab(self, spot: Spot, tool: Tool) -> Gesture[Trail]:
        return Gesture(Walking(spot, self._graph), self._trail, self._preview, self._go_on)

    def _preview(self, trail: Trail) -> None:
        self._draft = trail

    def _go_on(self, trail: Trail) -> None:
        if trail != self._trail:
            self.hint = None
        self._trail = self._draft = trail

    def home(self) -> Point:
        return point_of(self.puzzle, self._draft[-1])

    def arrow(self, dx: int, dy: int) -> None:
        x, y = self.home()
        cell = cell_at(self.puzzle, (x + dx, y + dy))
        if is_inside(self.puzzle, (x + dx, y + dy)) and cell in self._graph.neighbours(
            self._trail[-1]
        ):
            self._go_on(_step(self._graph, self._trail, cell))

    def take_back(self) -> None:
        if not self.is_over:
            self._go_on(self._trail[:-1] or self._trail)

    def progress(self) -> list[int]:
        return list(self._trail[1:])

    def resume(self, progress: list[int]) -> None:
        self._go_on(trail_through(self._graph, progress))

    def find_hint(self) -> Job[int | None]:
        from_here = replace(self.puzzle, start=self.home())
        onward = yield from solve_job(from_here, diagonal=self.is_diagonal)
        return cell_at(self.puzzle, onward.path[1]) if onward.solvable else None

    def _cost(self) -> float:
        return path_cost(self.puzzle, points_of(self.puzzle, self._draft))

    def _excess(self) -> float | None:
        """How much dearer a finished walk is than the best, once that is known."""
        best = self._best.solution
        return round(self._cost() - (best.cost or 0), 6) if self.is_over and best else None

    def answer(self) -> list[Message]:
        measure = "cost" if is_weighted(self.puzzle, self.is_diagonal) else "moves"
        code = f"maze.play.done_{measure}" if self.is_over else f"play.so_far_{measure}"
        said = [Message(code, count=len(self._draft) - 1, cost=describe_cost(self._cost()))]
        if self.shows_answer:
            said += self._best.said[:1]
        if (excess := self._excess()) is not None:
            said.append(compare_with_best(describe_cost(excess) if excess else 0))
        return said

    def options(self) -> list[Block]:
        return [Fold(Message("page.more_options"), [diagonal_check(self)])]

    def panel(self) -> list[Block]:
        said = Message("maze.play.how_diagonal" if self.is_diagonal else "maze.play.how")
        if self.hint and self.hint.is_over:
            cell = self.hint.result
            said = (
                Message("maze.count.none")
                if cell is None
                else Message("maze.play.hint", cell=self.name_of(cell))
            )
        return [Sentence(said), self.buttons()]

    def scene(self) -> MazeScene:
        scene = super().scene()
        scene.path, scene.focus = cell_list(self._draft), self._draft[-1]
        scene.touched = self.hint.result if self.hint else None
        scene.legend = ["footprints"]
        if self.shows_answer and self._best.path and self._excess() != 0:
            scene.detour, scene.legend = self._best.path, ["footprints", "best"]
        return scene
