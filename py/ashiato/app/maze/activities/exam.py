"""The exam's backtracking, to watch and to read its answers off."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Literal

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.containers import SHOWN_ITEMS, stack_of
from ashiato.app.maze.facts import MazeFacts
from ashiato.app.maze.scene import MOST_FIGURES, UNSEEN, VISITED, MazeScene, cell_list
from ashiato.app.player import Player
from ashiato.app.protocol import controls
from ashiato.app.protocol.blocks import (
    Chip,
    Chips,
    Code,
    Container,
    Counter,
    Note,
    Sentence,
    counters,
)
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Field
from ashiato.app.protocol.shape import Block
from ashiato.app.trace_views import Traced, Views, source
from ashiato.core.display.listings import Listing
from ashiato.core.errors import InputError
from ashiato.core.files.tables import Row
from ashiato.core.files.text import half_width
from ashiato.core.geometry import Point
from ashiato.core.jobs import BATCH, Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import Timeline
from ashiato.maze.graph import Graph
from ashiato.maze.lessons import exam
from ashiato.maze.lessons.exam import ExamReplay
from ashiato.maze.listings import exam_listing
from ashiato.maze.model import Maze
from ashiato.maze.routes import each_route
from ashiato.maze.tables import exam_rows

_SHOWN_VISITS = 60
_LOOKAHEAD = 20_000
"""How many moves past the one on show are searched for visits to the selected cell."""

_LINES = {
    None: "begin",
    exam.FORWARD: "forward",
    exam.DEAD_END: "dead_end",
    exam.GOAL: "goal",
    exam.BACK: "back",
}
_MARK_VISITED = bytes([UNSEEN, VISITED]) + bytes(254)


class _Visits:
    """The moves that land on one cell, as far as its future has looked."""

    def __init__(self, graph: Graph, cell: int) -> None:
        self.cell = cell
        self.moves = [0] if cell == graph.start else []
        self.searched = 0
        self.future = Future("visits", self._find(graph))

    def _find(self, graph: Graph) -> Job[None]:
        for self.searched, (_, cell) in enumerate(exam.backtrack(graph), 1):
            if cell == self.cell:
                self.moves.append(self.searched)
            if self.searched % BATCH == 0:
                yield None


class Exam(MazeActivity, Traced[Maze, MazeFacts]):
    name = "exam"
    code_task = "exam"
    uses: ClassVar[Sequence[str]] = ("seed", "beside")
    verb = WATCH
    twin = "questions"
    has_exam_axes = has_questions = True
    player: Player[ExamReplay]

    def begin(self) -> None:
        graph = self.facts.graph
        self.player = Player(
            lambda: Timeline(exam.backtrack(graph), ExamReplay(graph)), is_always_on=True
        )
        self._mark: int | None = None
        """The move that the user counts from."""
        self._visits: _Visits | None = None

    @property
    def replay(self) -> ExamReplay:
        return self.player.timeline.replay

    def waits_for(self) -> Iterator[Future[Any]]:
        if self._visits and self._visits.searched < self.replay.move + _LOOKAHEAD:
            yield self._visits.future
        if self.verb == WATCH:
            yield self.facts.count

    def tap(self, point: Point) -> None:
        super().tap(point)
        self._visits = None if self.selected is None else _Visits(self.facts.graph, self.selected)

    @callback
    def seek_next(self, what: Literal["route", "dead_end"]) -> None:
        def say_there_is_none() -> None:
            code = "maze.exam.cut" if self.player.timeline.full else f"maze.exam.no_more_{what}"
            self.workspace.outbox.tell(Message(code))

        kind = exam.GOAL if what == "route" else exam.DEAD_END
        self.player.go_to_next(lambda step: step[0] == kind, say_there_is_none)

    @callback
    def go_to_move(self, value: str) -> None:
        number = re.fullmatch(r"\s*([0-9]{1,30})\s*", half_width(value))
        if not number:
            raise InputError("answer_number")
        self.player.seek(int(number[1]))

    @callback
    def toggle_mark(self) -> None:
        self._mark = None if self._mark == self.replay.move else self.replay.move

    def answer(self) -> list[Message]:
        said = self.facts.said_of_count
        return [said] if said else []

    def options(self) -> list[Block]:
        jumps = [
            Button(Message("maze.exam.next_route"), action(self.seek_next, what="route")),
            Button(Message("maze.exam.next_dead_end"), action(self.seek_next, what="dead_end")),
        ]
        for button in jumps:
            button.then = "look"
        go_to = action(self.go_to_move, value="")
        move = Field(
            "move", Message("maze.exam.move_number"), Message("maze.exam.go_to_move"), go_to
        )
        move.is_primary = False
        mark = Button(
            Message("maze.exam.mark"), action(self.toggle_mark), tip=Message("maze.exam.mark_tip")
        )
        return [controls.Row(jumps), controls.Row([move, mark])]

    def scene(self) -> MazeScene:
        replay, scene = self.replay, super().scene()
        scene.marks = bytes(map(bool, replay.visits)).translate(_MARK_VISITED)
        scene.path, scene.focus = cell_list(replay.stack), replay.stack[-1]
        scene.touched = self.selected
        scene.legend = ["footprints", "current", "visited"]
        if len(replay.visits) <= MOST_FIGURES:
            scene.figures = [str(visits or "") for visits in replay.visits]
            scene.legend.append("visits")
        return scene

    def panel(self) -> list[Block]:
        return [*self.trace_blocks(), *self.trace_panel(*self._views())]

    def tray(self) -> list[Block]:
        return [self.stack_on_show(), *self.trace_tray(*self._views())]

    def _views(self) -> tuple[Code, Views]:
        line = "end" if self.player.is_at_end else _LINES[self.replay.last_kind]
        views: Views = {"python": lambda: source(exam_listing(), line)}
        return Code(Message("maze.exam.code"), line), views

    def python(self) -> Listing:
        return exam_listing()

    def stack_on_show(self) -> Container:
        replay = self.replay
        gone = self.name_of(replay.left) if replay.last_kind == exam.BACK else ""
        top = list(replay.stack[-SHOWN_ITEMS:])
        return stack_of(self, Message("container.stack"), top, len(replay.stack), gone)

    def trace_blocks(self) -> list[Block]:
        replay = self.replay
        step = _LINES[replay.last_kind]
        if self.player.is_at_end:
            step = "end" if replay.routes else "end_none"
        said = Message(
            f"maze.exam.step.{step}",
            move=replay.move,
            cell=self.name_of(replay.stack[-1]),
            source=self.name_of(replay.left),
            routes=replay.routes,
        )
        figures = counters(move=replay.move, stack=len(replay.stack), routes=replay.routes)
        if self._mark is not None:
            since = Message("maze.exam.since", move=self._mark)
            figures.items.append(Counter(since, f"{replay.move - self._mark:,}"))
        return [
            Sentence(said),
            figures,
            *([self._routes_found()] if replay.routes else []),
            self._visit_list(self._visits)
            if self._visits
            else Note(Message("maze.exam.select_hint")),
        ]

    def _routes_found(self) -> Chips:
        first = self.replay.routes - len(self.replay.found_at) + 1
        found = [
            Chip(
                Message("maze.exam.route_chip", number=number, move=move),
                action=action(self.player.seek, step=move),
            )
            for number, move in enumerate(self.replay.found_at, first)
        ]
        return Chips(Message("maze.exam.routes"), found, grows=True)

    def _visit_list(self, visits: _Visits) -> Chips:
        now, mark = self.replay.move, self._mark
        so_far = bisect_right(visits.moves, now)
        count = Message("maze.exam.so_far", count=self.replay.visits[visits.cell])
        if mark is not None and visits.searched >= max(now, mark):
            since = abs(so_far - bisect_right(visits.moves, mark))
            count = Message("maze.exam.visits_since", count=since, move=mark)
        first = max(0, so_far - _SHOWN_VISITS // 2)
        items = [
            Chip(
                f"{move:,}", "", "later" if move > now else "", action(self.player.seek, step=move)
            )
            for move in visits.moves[first : first + _SHOWN_VISITS]
        ]
        if first:
            items.insert(0, Chip("…", style="later"))
        if not visits.future.is_over or first + _SHOWN_VISITS < len(visits.moves):
            items.append(Chip("…", style="later"))
        title = Message("maze.exam.visits", cell=self.name_of(visits.cell))
        return Chips(title, items, count, grows=True)

    def route_on_show(self) -> Job[bytes]:
        """At the start there are no footprints to speak of, so it is the exam's first route."""
        if len(self.replay.stack) > 1:
            return cell_list(self.replay.stack)
        for route in each_route(self.facts.graph):
            if route:
                return cell_list(route)
            yield None
        return b""

    def table(self) -> Iterator[Row]:
        yield from exam_rows(exam.trace_exam(self.puzzle))
