"""What the sliding puzzle's activities have in common: the best solution known is their answer."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from ashiato.app.activity import Activity, Facts
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import ERASE, Spot, Stroke, Tool
from ashiato.app.tiles.scene import TilesScene, small_board, tiles_scene
from ashiato.app.tiles.strokes import Handle
from ashiato.core.geometry import Point, cell_at, point_of
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.tiles.model import BLANK, BoardGraph, Path, Puzzle
from ashiato.tiles.picture import puzzle_svg
from ashiato.tiles.sliding import Tiles, swap
from ashiato.tiles.solvability import mending_swap
from ashiato.tiles.solving import Solver, describe_solution
from ashiato.tiles.spec import TilesSpec


class TilesFacts(Facts[Puzzle]):
    spec: TilesSpec

    def begin(self, earlier: Self | None) -> None:
        self.graph = BoardGraph(self.puzzle)
        self.tables = self.spec.tables
        self.solver: Solver = Solver(self.graph, self.tables)
        if earlier:
            self.solver.learn_from(earlier.solver)
        self.solve = Future("solve", self.solver.find_any())
        self.improve = Future("improve", self.solver.improve())

    @cached_property
    def mending(self) -> tuple[int, int] | None:
        return None if self.solver.verdict.solvable else mending_swap(self.graph)

    def headline(self) -> list[Message]:
        is_known = self.solver.path is not None or not self.solver.verdict.solvable
        return [describe_solution(self.solver.solution())] if is_known else []


class TilesActivity(Activity[Puzzle, TilesFacts]):
    def tiles(self) -> Tiles:
        """The board on show."""
        return self.puzzle.start

    def waits_for(self) -> Iterable[Future[Any]]:
        return [self.facts.solve, self.facts.improve]

    def stroke(self, spot: Spot, tool: Tool) -> Stroke[Puzzle] | None:
        if tool == ERASE:
            return None
        return Handle(spot, self.tiles(), lambda tiles: replace(self.puzzle, start=tiles))

    def home(self) -> Point:
        return point_of(self.puzzle, self.tiles().index(BLANK))

    def describe(self, point: Point) -> list[Message]:
        tile = self.tiles()[cell_at(self.puzzle, point)]
        code = "tiles.cell.blank" if tile == BLANK else "tiles.cell.tile"
        return [Message(code, row=point[1] + 1, column=point[0] + 1, tile=tile)]

    def answer(self) -> list[Message]:
        solver, headline = self.facts.solver, self.facts.headline()
        if solver.is_settled:
            return [*headline, solver.verdict.reason]
        bound = Message("tiles.answer.bound", bound=solver.lower_bound)
        examined = Message("tiles.answer.examined", count=solver.examined)
        return [*headline, bound, examined] if headline else []

    def details(self) -> list[Block]:
        facts = self.facts
        if facts.mending and self.step is None:
            one, other = (self.puzzle.start[cell] for cell in facts.mending)
            return [
                Row(
                    [Button(Message("tiles.mend", one=one, other=other), action(self.mend), "mend")]
                )
            ]
        if facts.improve.is_over and not facts.solver.is_settled:
            return [Row([Button(Message("tiles.search_on"), action(self.search_on), "search-on")])]
        return []

    @callback
    def mend(self) -> None:
        if pair := self.facts.mending:
            self.workspace.edit(replace(self.puzzle, start=swap(self.puzzle.start, *pair)))

    @callback
    def search_on(self) -> None:
        self.facts.improve = Future("improve", self.facts.solver.improve(until_proved=True))

    def givens(self) -> list[Block]:
        return [Row([small_board(self.puzzle.width, self.puzzle.goal, Message("tiles.goal"))])]

    def goal_and_about(self) -> Row:
        return self.goal_and(self.about())

    def goal_and(self, text: Block) -> Row:
        goal = small_board(self.puzzle.width, self.puzzle.goal, Message("tiles.goal"))
        return Row([goal, text])

    def scene(self) -> TilesScene:
        return tiles_scene(self.puzzle, self.tiles())

    def path_on_show(self) -> Path | None:
        return self.facts.solver.path

    def solved_picture(self, language: str) -> Job[str]:
        if self.path_on_show() is None:
            yield from self.facts.solve.wait()
        return puzzle_svg(self.puzzle, self.path_on_show())
