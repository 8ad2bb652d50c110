"""A search, step by step."""

from collections.abc import Iterator
from typing import Any, Literal

from ashiato.app.activity import WATCH
from ashiato.app.maze.activities.base import WithMethod
from ashiato.app.maze.scene import Marks, MazeScene, cell_list
from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Chip, Chips, Code, Hint, Note, Sentence, counters
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Job, Task
from ashiato.core.messages import Message
from ashiato.core.search.algorithms import RANKINGS, search
from ashiato.core.search.events import ADD, FOUND, IMPROVE, MEET, Event
from ashiato.core.search.replay import SearchReplay, record
from ashiato.core.tables import Row
from ashiato.core.timeline import Timeline
from ashiato.maze.solving import format_cost
from ashiato.maze.tables import search_rows

_SHOWN_CELLS = 14


class Search(WithMethod):
    name = "search"
    verb = WATCH
    player: Player[SearchReplay[int]]

    def begin(self) -> None:
        self.finding = finding = self.facts.finding(self.method)
        self.algorithm = finding.method.algorithm
        self.family = "best" if self.algorithm in RANKINGS else self.algorithm
        self._marks = Marks(len(self.puzzle.costs))
        self.player = Player(
            lambda: Timeline(*record(search(finding.graph, self.algorithm))),
            lambda: finding.solution.steps if finding.solution else None,
        )

    def waits_for(self) -> list[Task[Any]]:
        return [self.finding.task, self.facts.count]

    def answer(self) -> list[Message]:
        return self.finding.said

    def details(self) -> list[Block]:
        return self.count_detail() if self.step is None else []

    def options(self) -> list[Block]:
        method = self.algorithm_select("algorithm", self.algorithm)
        if self.step is not None:
            return [method]
        about = Hint(Message(f"maze.about.{self.algorithm}"))
        return [method, about, self.watch_button(Message("maze.watch")), self.more_options()]

    def scene(self) -> MazeScene:
        replay = self.player.replay
        if replay is None:
            return self.scene_of(self.finding)
        scene = super().scene()
        scene.marks, scene.path = self._marks.of(replay), cell_list(replay.route())
        scene.focus = replay.current
        scene.touched = _just_found(replay) if self.selected is None else self.selected
        if replay.is_stack:
            scene.legend = ["stack", "visited", "current", "path"]
        else:
            goal_side = ["goal-side"] if replay.from_goals else []
            scene.legend = ["frontier", "visited", *goal_side, "current", "touched", "path"]
        return scene

    def panel(self) -> list[Block]:
        replay = self.player.replay
        if replay is None:
            return []
        waiting = [self._chip(replay, arrival) for arrival in replay.next_in_line(_SHOWN_CELLS)]
        frontier = len(replay.frontier)
        return [
            Sentence(self._describe_step(replay)),
            *([] if self.selected is None else [Note(self._describe_cell(replay, self.selected))]),
            counters(examined=replay.examined, frontier=frontier, largest=replay.largest_frontier),
            Chips(Message(f"maze.frontier.{self.family}"), waiting, f"{frontier:,}"),
            Code(Message(f"maze.code.{self.family}", rank=self._rank_name), replay.last_event.line),
        ]

    def _describe_step(self, replay: SearchReplay[int]) -> Message:
        event = replay.last_event
        return Message(
            "maze.step.found" if event.kind == FOUND else f"maze.step.{self.family}.{event.line}",
            cell=self.name_of(event.state),
            source="" if event.source is None else self.name_of(event.source),
            moves=len(replay.route()) - 1 if event.kind in (FOUND, MEET) else event.cost,
            cost=self._cost(event.cost),
            rank=self._rank_name,
            value=self._working(event),
            end=Message("maze.end.goal" if event.state in replay.from_goals else "maze.end.start"),
        )

    def _describe_cell(self, replay: SearchReplay[int], cell: int) -> Message:
        name, examined = self.name_of(cell), replay.order[: replay.examined]
        if cell in examined:
            return Message("maze.inspect.examined", cell=name, number=examined.index(cell) + 1)
        code = "maze.inspect.waits" if cell in replay.frontier else "maze.inspect.unseen"
        return Message(code if self.puzzle.costs[cell] else "maze.quiz.not.wall", cell=name)

    def _chip(self, replay: SearchReplay[int], arrival: Event[int]) -> Chip:
        cell = arrival.state
        style: Literal["", "new", "other"] = "other" if cell in replay.from_goals else ""
        rank = self._cost(arrival.rank[0]) if arrival.rank else ""
        return Chip(self.name_of(cell), rank, "new" if cell == _just_found(replay) else style)

    @property
    def _rank_name(self) -> Message | str:
        return Message(f"maze.rank.{self.algorithm}") if self.family == "best" else ""

    def _working(self, event: Event[int]) -> str:
        """The rank, with the sum behind it where there is one."""
        match [self._cost(part) for part in event.rank]:
            case [total, estimate]:
                return f"{self._cost(event.cost)} + {estimate} = {total}"
            case parts:
                return "".join(parts)

    def _cost(self, units: int) -> str:
        return format_cost(units / self.finding.graph.unit)

    def route_on_show(self) -> Job[bytes]:
        yield from self.finding.task.wait()
        return self.finding.path

    def table(self) -> Iterator[Row]:
        yield from search_rows(self.finding.graph, self.algorithm)


def _just_found(replay: SearchReplay[int]) -> int | None:
    event = replay.last_event
    return event.state if event.line in (ADD, IMPROVE, MEET) else None
