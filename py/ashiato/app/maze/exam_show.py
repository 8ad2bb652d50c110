"""The exam's backtracking, to watch and to answer its questions from."""

from bisect import bisect_right
from itertools import islice

from ashiato.app import panel
from ashiato.app.maze.canvas import MOST_FIGURES, overlay
from ashiato.app.player import Sections
from ashiato.core.jobs import BATCH, Job
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.maze.graph import Graph
from ashiato.maze.lessons import exam
from ashiato.maze.lessons.exam import ExamReplay
from ashiato.maze.replay import UNSEEN, VISITED

_SHOWN_CHIPS = 14
_SHOWN_VISITS = 60
_LOOKAHEAD = 20_000
"""How many moves past the one on show are searched for visits to the selected cell."""

_STEPS = {
    None: ("begin", [1, 2]),
    exam.FORWARD: ("forward", [2, 6]),
    exam.DEAD_END: ("dead_end", [2, 6]),
    exam.GOAL: ("goal", [3]),
    exam.BACK: ("back", [7]),
}
_MARK_VISITED = bytes([UNSEEN, VISITED]) + bytes(254)


class ExamShow:
    first_step = 0

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.timeline = Timeline(exam.backtrack(graph), ExamReplay(graph))
        self.mark: int | None = None
        """The move that the user counts from."""
        self.selected: int | None = None
        self._visits: list[int] = []
        self._searched = 0
        self._trace = exam.backtrack(graph)
        self._has_all_visits = False

    def select(self, cell: int | None) -> None:
        self.selected = cell
        self._visits = [0] if cell == self.graph.start else []
        self._searched = 0
        self._trace = exam.backtrack(self.graph)
        self._has_all_visits = False

    @property
    def lacks_visits(self) -> bool:
        is_behind = self._searched < self.timeline.position + _LOOKAHEAD // 2
        return self.selected is not None and is_behind and not self._has_all_visits

    def find_visits(self) -> Job[None]:
        """The moves that land on the selected cell, up to well past the move on show."""
        while not self._has_all_visits and self._searched < self.timeline.position + _LOOKAHEAD:
            steps = list(islice(self._trace, BATCH))
            for move, (_, cell) in enumerate(steps, self._searched + 1):
                if cell == self.selected:
                    self._visits.append(move)
            self._searched += len(steps)
            self._has_all_visits = len(steps) < BATCH
            yield None

    def frame(self) -> Sections:
        replay = self.timeline.replay
        step, lit = _STEPS[replay.last_kind]
        if self.timeline.complete and replay.move == self.timeline.recorded:
            step, lit = ("end" if replay.routes else "end_none"), [8]
        said = Message(
            f"maze.exam.step.{step}",
            move=replay.move,
            cell=self._name(replay.stack[-1]),
            source=self._name(replay.left),
            routes=replay.routes,
        )
        stack = [panel.chip(self._name(cell)) for cell in replay.stack[: -_SHOWN_CHIPS - 1 : -1]]
        blocks = [
            panel.sentence(said),
            self._counters(),
            panel.chips(Message("maze.frontier.dfs"), stack, len(replay.stack)),
            self._routes_found(),
            self._visit_list(),
            panel.code(Message("maze.exam.code"), lit),
        ]
        is_small = self.graph.size <= MOST_FIGURES
        canvas = overlay(
            ["footprints", "current", "visited", *["visits"] * is_small],
            bytes(map(bool, replay.visits)).translate(_MARK_VISITED),
            replay.stack,
            current=replay.stack[-1],
            touched=-1 if self.selected is None else self.selected,
            figures=[str(visits or "") for visits in replay.visits] if is_small else (),
        )
        return canvas | {"panel": blocks}

    def _counters(self) -> panel.Block:
        replay = self.timeline.replay
        block = panel.counters(move=replay.move, stack=len(replay.stack), routes=replay.routes)
        if self.mark is not None:
            label = Message("maze.exam.since", move=self.mark)
            block["items"].append([label, f"{replay.move - self.mark:,}"])
        return block

    def _routes_found(self) -> panel.Block:
        replay = self.timeline.replay
        first = replay.routes - len(replay.found_at) + 1
        found = [
            panel.chip(
                Message("maze.exam.route_chip", number=number, move=move),
                style="plain",
                does=panel.action("seek", step=move),
            )
            for number, move in enumerate(replay.found_at, first)
        ]
        return panel.chips(Message("maze.exam.routes"), found, None, grows=True)

    def _visit_list(self) -> panel.Block:
        if self.selected is None:
            return panel.note(Message("maze.exam.select_hint"))
        move = self.timeline.replay.move
        so_far = bisect_right(self._visits, move)
        title = Message("maze.exam.visits", cell=self._name(self.selected))
        count: panel.Text = Message(
            "maze.exam.so_far", count=self.timeline.replay.visits[self.selected]
        )
        if self.mark is not None and self._searched >= max(move, self.mark):
            since = abs(so_far - bisect_right(self._visits, self.mark))
            count = Message("maze.exam.visits_since", count=since, move=self.mark)
        first = max(0, so_far - _SHOWN_VISITS // 2)
        items = [
            panel.chip(
                f"{visit:,}",
                style="plain" if visit <= move else "later",
                does=panel.action("seek", step=visit),
            )
            for visit in self._visits[first : first + _SHOWN_VISITS]
        ]
        if first:
            items.insert(0, panel.chip("…", style="later"))
        if not self._has_all_visits or first + _SHOWN_VISITS < len(self._visits):
            items.append(panel.chip("…", style="later"))
        return panel.chips(title, items, count, grows=True)

    def _name(self, cell: int) -> str:
        x, y = exam.exam_point(self.graph, cell)
        return f"({x},{y})"
